"""GUI RPC operations, with one module to a topic. `session.operations` lists them."""
