"""The screensaver's settings: each one's key and default."""

START_AFTER = "saver_start_minutes", 0  # 0 is never
BLANK_AFTER = "saver_blank_minutes", 20  # 0 is never
SHOW_ACCOUNT = "saver_show_account", False
