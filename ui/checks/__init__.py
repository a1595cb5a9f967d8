"""Scene checks and one-hero checks, for either game."""
