"""One episode is put into words here, for the viewer, the page, `view --plain` and `play`."""
