"""Pictures of running tasks, in a window and as a screensaver. Imported when first shown."""
