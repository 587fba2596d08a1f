"""Files and their owners on Linux and macOS."""
