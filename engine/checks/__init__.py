"""The OSR+ scene check, for the party of either game."""
