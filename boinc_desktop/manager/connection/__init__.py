"""The manager's links to cores, and what it reads through them."""
