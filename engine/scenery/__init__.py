"""Clocks, places and conditions, for any game whose state is a `Scenery`."""
