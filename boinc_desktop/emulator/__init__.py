"""The real engine with a virtual clock and fake drivers."""
