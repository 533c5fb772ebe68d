"""The run folder. docs/run-folder.md describes its files."""
