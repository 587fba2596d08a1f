"""File operations that survive a power cut, or other processes working on the same file."""
