"""Clocks, places and conditions, in any game."""
