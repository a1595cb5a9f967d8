"""The screens of each game. This is the only list of them."""

from ui.doubledown.screens import DoubleDownScreens
from ui.doubledown.seat.screens import DoubleDownSeat
from ui.kit.pages import GameScreens
from ui.live.views import SeatScreens
from ui.osrplus.screens import OsrPlusScreens
from ui.osrplus.seat import OsrPlusSeat

SCREENS: dict[str, GameScreens] = {"doubledown": DoubleDownScreens(), "osrplus": OsrPlusScreens()}
SEATS: dict[str, SeatScreens] = {"doubledown": DoubleDownSeat(), "osrplus": OsrPlusSeat()}
