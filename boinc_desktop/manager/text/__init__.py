"""The text that the volunteer reads: formatted figures, states and translations."""
