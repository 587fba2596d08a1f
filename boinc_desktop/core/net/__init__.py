"""HTTP, in worker threads: small exchanges, downloads and uploads."""
