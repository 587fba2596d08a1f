"""Simulated volunteers who work for the real scheduler and validator, on a virtual clock."""
