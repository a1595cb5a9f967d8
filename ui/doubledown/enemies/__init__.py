"""Enemies between fights: writing them, the library, encounters and the forecast."""
