"""The error that the server's Python API and commands report."""


class ProjectError(Exception):
    """What the operator asked for cannot be done. The message names the cause."""
