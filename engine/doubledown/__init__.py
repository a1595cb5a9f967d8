"""Double Down: heroes, enemies, d20 rolls and action scenes."""
