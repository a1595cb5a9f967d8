"""OSR+ heroes, and what they spend and recover."""
