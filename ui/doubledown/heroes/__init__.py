"""Heroes between rolls: making, growing, resting and leaving."""
