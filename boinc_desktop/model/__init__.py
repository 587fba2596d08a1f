"""Frozen records of what the core knows. No I/O."""
