"""The runner and the sandbox on Linux.

`runner_main` forks a `supervisor_main` for each task, and `sandbox` starts the app. What those
import must be in the standard library, to keep every supervisor small.
"""
