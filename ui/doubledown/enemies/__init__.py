"""Enemies between fights: writing them, pasting them, and the library."""
