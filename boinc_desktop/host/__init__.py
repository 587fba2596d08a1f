"""What this computer is and what it is doing: the probes, and our files and services on it.

The modules here work on every system, and take what differs from `linux/`, `macos/` or `windows/`.
`probe` says how a probe answers. `host_info` and `gpus/` describe the hardware, and `sampler` takes
the readings that change. Nothing here decides anything.
"""
