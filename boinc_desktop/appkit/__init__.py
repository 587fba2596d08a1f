"""What science apps build on. Standard library only."""
