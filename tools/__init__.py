"""Benchmarks and the pictures of the manual. None of it is shipped."""
