"""The screens of each game. This is the only list of them."""

from ui.doubledown.screens import DoubleDownScreens
from ui.kit.pages import GameScreens
from ui.osrplus.screens import OsrPlusScreens

SCREENS: dict[str, GameScreens] = {"doubledown": DoubleDownScreens(), "osrplus": OsrPlusScreens()}
