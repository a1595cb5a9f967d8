"""Builds the site from a checkout. It needs Node, and is no part of the wheel."""
