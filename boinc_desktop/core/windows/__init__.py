"""The core as a Windows service, and what the installer asks of it."""
