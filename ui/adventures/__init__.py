"""Preparing and running adventures, for any game. The Markdown parser is imported on first use."""
