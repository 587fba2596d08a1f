"""Shared libraries that are loaded by name."""


def why_not_loaded(error: OSError) -> str:
    """The loader's own words. In a bundle, PyInstaller puts advice for packagers in their place."""
    return str(error.__cause__ or error)
