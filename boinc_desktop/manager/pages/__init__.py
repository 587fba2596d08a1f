"""The pages that the side bar switches between."""
