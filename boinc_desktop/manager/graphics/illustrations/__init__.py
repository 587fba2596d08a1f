"""The built-in picture of each area of science. None is drawn from an app's data."""
