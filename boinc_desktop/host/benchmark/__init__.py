"""The CPU benchmark, by which servers size work and grant credit."""
