"""Enemies at the table, the library, and stat blocks as text."""
