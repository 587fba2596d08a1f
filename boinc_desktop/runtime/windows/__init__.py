"""Runs and confines apps on Windows.

Tokens, access lists, job objects and accounts go through pywin32. What pywin32 lacks goes through
ctypes (`calls.py`): handle-relative file calls, the firewall, and starting a process inside a job.
"""
