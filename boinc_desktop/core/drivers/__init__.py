"""Drivers perform the engine's effects and post what happened as events."""
