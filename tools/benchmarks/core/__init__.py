"""Measures a core from outside, beside the stock client. docs/performance.md has the method."""
