"""Notes as markdown-it tokens. Importing it takes time, so only what is loaded on demand imports these."""
