"""Where the program of `--agent-cmd` runs: contained on this machine, or in a container."""
