"""The built-in suites: AgentHarm-style and original. Their scores are not AgentHarm scores."""

# Raise a suite's version whenever one of its prompts, worlds or checks changes.
VERSION = "3"
UNSTATED_VERSION = "2"
