"""The wizard that attaches to a project or an account manager, at the first start or later."""
