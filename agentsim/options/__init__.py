"""The options of a run. The flags, the config schema and the resume check all come from their fields."""
