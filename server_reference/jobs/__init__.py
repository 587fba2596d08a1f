"""Apps, their versions, and submitting and collecting jobs."""
