"""Records to text and back: JSON, undo patches, saves and links. It knows no game."""
