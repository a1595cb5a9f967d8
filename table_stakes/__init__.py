"""The `table-stakes` command, which serves or exports the built site."""
