"""Controlling a core, ours or stock, over GUI RPC. The manager and the command line share this.

`local` finds or starts a core on this computer, and `client` makes the calls. `feed` and `replica`
keep a copy of its state up to date. docs/offered.md lists what other programs may rely on.
"""
