"""The runner and the sandbox on Linux."""
