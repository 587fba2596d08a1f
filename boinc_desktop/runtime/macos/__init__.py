"""Running apps on macOS. This has never run on a Mac."""
