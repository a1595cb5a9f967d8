"""What the readers of pasted heroes and enemies share, in any game. It is imported on first use."""
