"""The dialogs that open over the window."""
