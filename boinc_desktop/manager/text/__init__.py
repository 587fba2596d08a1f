"""Figures, states and translations, as the volunteer reads them."""
