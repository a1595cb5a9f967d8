"""A prepared scene's encounter: its Markdown, its forecast, and putting it on the table."""
