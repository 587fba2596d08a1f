"""The stock client's data directory: reading it, and taking it over."""
