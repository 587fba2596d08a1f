"""Slots, shared memory, the runner and the sandbox."""
