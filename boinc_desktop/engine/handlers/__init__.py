"""The handlers and planners, with one module to a topic. `engine.MODULES` lists them."""
