"""The GUI RPC server (`client/gui_rpc_server.cpp`)."""
