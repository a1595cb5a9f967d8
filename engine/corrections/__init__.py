"""Putting right a roll that is over, while the steps after it stay."""
