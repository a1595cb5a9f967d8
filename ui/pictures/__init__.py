"""Faces, pictures and handouts."""
