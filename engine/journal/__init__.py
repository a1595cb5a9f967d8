"""The whole campaign, looked back on: nights, recaps, notes, records and search. It knows no game."""
