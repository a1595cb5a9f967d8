"""What players watch, in any game: cards, dice and stakes."""
