"""What a GM prepares: scenes in order, and the people in them. It knows no game."""
