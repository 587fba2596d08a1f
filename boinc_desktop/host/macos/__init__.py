"""Probes for macOS. They have never run on a Mac; the parsers are tested on sample output."""
