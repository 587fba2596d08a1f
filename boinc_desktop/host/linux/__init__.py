"""The probes of Linux. Those that read /proc or /sys take a `root`, so tests can fake both."""
