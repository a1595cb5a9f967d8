"""Imported before the memory snapshot is taken, so that later starts skip all this work.

Nothing here may touch the browser, a campaign or a random seed.
"""

from importlib import import_module

from engine import samples, saves

from .pages import find_route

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

# The readers for a save are built when the first one is read.
saves.join(*saves.split(samples.dragon_fight()))
