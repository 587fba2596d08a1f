"""The pages that the side bar switches between. `shell.registry` lists them."""
