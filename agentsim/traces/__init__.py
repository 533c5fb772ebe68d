"""Other programs' logs, in and out: a module for each format."""
