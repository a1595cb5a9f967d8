"""A prepared scene's encounter, and its forecast."""
