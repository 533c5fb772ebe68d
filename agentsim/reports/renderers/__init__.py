"""Each renderer draws a report in one medium, and decides nothing about what it says."""
