"""Events in, changed rows and effects out. No clock, no I/O."""
