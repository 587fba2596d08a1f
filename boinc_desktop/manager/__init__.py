"""The Qt manager: a window and a tray icon that show and control cores over GUI RPC.

`launch` opens it and `main` wires it together. `shell` is the window, `pages` what it shows, and
`connection` the only way to a core. Every page is given a `Context`. BOINC's counterpart is the
BOINC Manager, in `clientgui/`.
"""
