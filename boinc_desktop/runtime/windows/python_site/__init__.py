"""The folder that is put on the path of a confined app's Python, for its `sitecustomize`."""
