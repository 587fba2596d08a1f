"""The sample project, which folds model proteins."""
