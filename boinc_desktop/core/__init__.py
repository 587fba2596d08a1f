"""The background core: wiring, event loop, store, drivers and the GUI RPC server."""
