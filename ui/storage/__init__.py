"""What is kept in the browser's storage. docs/saves.md lists the keys."""
