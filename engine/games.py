"""The games. This is the only list of them."""

from typing import Any

from .core.refusal import Refusal
from .doubledown.game import DoubleDownGame
from .osrplus.game import OsrPlusGame
from .plugin import Game

GAMES: dict[str, Game[Any]] = {game.kind: game for game in (DoubleDownGame(), OsrPlusGame())}


def game_called(kind: str) -> Game[Any]:
    if kind not in GAMES:
        raise Refusal(f"The game must be one of: {', '.join(GAMES)}.", "game")
    return GAMES[kind]
