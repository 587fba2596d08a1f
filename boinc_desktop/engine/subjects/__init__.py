"""One module per subject. The engine finds the handlers and planners of every module here."""
