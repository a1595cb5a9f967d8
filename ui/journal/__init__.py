"""The journal: on screen, beside the table, and as Markdown."""
