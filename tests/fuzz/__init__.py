"""Fuzzing of every parser of ours. docs/recovery.md describes it."""
