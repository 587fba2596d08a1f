class ProjectError(Exception):
    """What the operator asked for cannot be done. The message names the cause."""
