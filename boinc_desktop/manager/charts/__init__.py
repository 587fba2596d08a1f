"""Charts, painted directly."""
