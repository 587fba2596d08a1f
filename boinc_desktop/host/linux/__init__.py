"""The probes of Linux. Those that read /proc or /sys take the root to find them under."""
