"""Who is at the table, and what the players may see. It knows no game."""
