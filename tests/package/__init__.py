"""The Debian package, installed in systems of its own. See `make test-package`."""
