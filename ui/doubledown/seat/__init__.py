"""Double Down on a player's own phone."""
