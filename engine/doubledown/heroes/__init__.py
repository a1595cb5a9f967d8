"""Making, growing and resting heroes, and reading them from pastes and files."""
