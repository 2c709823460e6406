"""`aimy bench speed`. It stands above the other suites, as it also times the window."""
