"""The table, its cards, and what steers a scene."""
