"""Attaching to a project or an account manager, at the first start or later."""
