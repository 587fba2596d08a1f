"""The GUI RPC server."""
