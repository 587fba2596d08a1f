"""What Linux and macOS share: file calls, owners, starting programs, and the runner's sockets."""
