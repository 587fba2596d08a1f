"""GUI RPC operations, a module to a topic (`client/gui_rpc_server_ops.cpp`).

`session.operations` lists the modules.
"""
