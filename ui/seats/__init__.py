"""Live play: seats on the players' own phones, drawn here and sent to them. It knows no game."""
