"""An action scene: sides, turns and harm."""
