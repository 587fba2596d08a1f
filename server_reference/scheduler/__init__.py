"""The scheduler, which answers clients and sends them jobs."""
