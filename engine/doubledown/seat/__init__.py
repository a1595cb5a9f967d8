"""What a player sees of the table, and what they can do at it."""
