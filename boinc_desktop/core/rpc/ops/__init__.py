"""GUI RPC operations by subject. The server finds those of every module here."""
