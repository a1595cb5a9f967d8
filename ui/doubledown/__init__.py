"""The Double Down table and its sheets."""
