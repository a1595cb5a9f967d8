"""The loop, and what surrounds every page."""
