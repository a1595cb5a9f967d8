"""The emblems: a file for each, so that a table fetches only its own, and all in one for offline use."""

import json
from pathlib import Path

from engine.pictures.emblems import EMBLEMS

from .tools import MODULES


def write_emblems(release: Path) -> None:
    icons = json.loads((MODULES / "@iconify-json" / "game-icons" / "icons.json").read_text("utf-8"))["icons"]
    opening = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">'
    files = {f"{name}.svg": f"{opening}{icons[name]['body']}</svg>" for name in EMBLEMS}
    (release / "emblems").mkdir()
    for name, text in files.items():
        (release / "emblems" / name).write_text(text, "utf-8")
    (release / "emblems.json").write_text(json.dumps(files), "utf-8")
    with (release / "css" / "app.css").open("a", encoding="utf-8") as styles:
        styles.writelines(f".e-{name}{{--emblem:url(../emblems/{name}.svg)}}" for name in EMBLEMS)
