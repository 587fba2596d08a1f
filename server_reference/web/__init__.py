"""The web server: accounts, the upload handler and the status page."""
