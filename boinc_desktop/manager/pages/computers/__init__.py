"""The Computers section: a row for each computer, and who may connect to one."""
