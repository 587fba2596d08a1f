"""What `make bench`, `make bench-manager` and `make bench-server` run."""
