"""The OSR+ table and its sheets."""
