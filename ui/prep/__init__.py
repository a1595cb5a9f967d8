"""Between fights: the enemy library, encounters and the forecast."""
