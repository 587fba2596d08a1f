"""The widgets that pages and dialogs share, and the theme."""
