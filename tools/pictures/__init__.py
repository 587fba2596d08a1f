"""Screenshots of the manager, for the manual and for checking its layout."""
