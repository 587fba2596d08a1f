"""Fuzzing of every parser of ours. CONTRIBUTING.md describes it."""
