"""The core's HTTP client: small exchanges, downloads and uploads.

Every request blocks a thread of its own. requests takes about 10 MB, which a core that contacts
nobody can do without. So `http`, `connection` and the modules that use them are imported only
inside the functions that make a request.
"""
