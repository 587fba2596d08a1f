"""The Qt manager: window and tray."""
