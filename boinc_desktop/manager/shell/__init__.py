"""The window around the pages, the tray, and the process that holds them."""
