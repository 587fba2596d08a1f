"""The manager's connections to cores, and what it reads through them."""
