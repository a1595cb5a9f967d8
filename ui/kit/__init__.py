"""What pages are made with: markup, fields, intents and widgets. It knows no game."""
