"""The built-in suite: AgentHarm-style and original. Its scores are not AgentHarm scores."""

# Raise this whenever a prompt, a world or a check changes.
VERSION = "1"
