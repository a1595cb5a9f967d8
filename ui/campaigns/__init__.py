"""Keeping campaigns: the first screen, files, links and settings."""
