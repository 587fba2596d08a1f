"""Decisions as pure functions. Time is an argument, and an answer carries its reason and expiry."""
