"""Measures a core from outside, beside the stock client. See docs/dev/benchmarks.md."""
