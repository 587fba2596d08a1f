"""Runs the real engine with a virtual clock and fake drivers, as BOINC's client/sim.cpp does."""
