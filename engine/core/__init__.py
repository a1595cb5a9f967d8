"""What every rule is written with. It knows no game and no file format."""
