"""What the volunteer can do from more than one place."""
