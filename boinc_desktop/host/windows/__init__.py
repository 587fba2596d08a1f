"""Probes for Windows 10 and later. The modules import anywhere, so their logic is tested anywhere."""
