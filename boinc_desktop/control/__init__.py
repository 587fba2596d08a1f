"""A GUI RPC client and a replica of a core's state."""
