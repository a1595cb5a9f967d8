"""The rules of both games, as pure Python. The public names are in `api`."""
