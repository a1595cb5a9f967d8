"""The state of a Double Down campaign, and what can be read off it."""
