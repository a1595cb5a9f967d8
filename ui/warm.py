"""Imported before the memory snapshot is taken, so that later starts skip all this work.

Nothing here may touch the browser, a campaign or a random seed.
"""

from importlib import import_module

from engine.doubledown.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.settling import Settle
from engine.formats.codec import reader
from engine.scenecheck.acts import RollAct
from engine.session import Session
from ui.pages import find_route

# What PyScript's own package imports.
for _module in ("base64", "html", "inspect", "json", "pathlib"):
    import_module(_module)

# The screens of a fight and of a scene check. Any other is imported when it is first opened.
import_module("ui.app")
for _route in (
    "campaigns.home.home",
    "checks.act.act",
    "doubledown.choice.choice",
    "doubledown.member.hero",
    "doubledown.table.table",
    "osrplus.table.table",
):
    find_route(_route)

# A type's reader is built when it is first needed.
for _type in (Session, Contest, RollAgainst, DoubleDown, Settle, RollAct):
    reader(_type)
