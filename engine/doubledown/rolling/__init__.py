"""A d20 roll: its picks, its odds, the double down, and the spend."""
