"""Picking a roll, the choice once the dice land, and the spend."""
