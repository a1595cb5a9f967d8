"""Faces, pictures and handouts, in any game."""
