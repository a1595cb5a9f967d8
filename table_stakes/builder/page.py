"""index.html and seat.html, with their icons, configuration and release filled in."""

import html
import json
import re
import tomllib
from pathlib import Path

from .tools import MODULES, ROOT, STATIC


def page(release: Path) -> str:
    config = json.dumps(tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8")))
    modules = sorted([*release.glob("pyodide/*.js"), *release.glob("pyscript/*-*.js")])
    preloads = [f'<link rel="modulepreload" href="static/{m.parent.name}/{m.name}">' for m in modules]
    text = (ROOT / "index.html").read_text("utf-8")
    text = re.sub(r' *<p id="unbuilt".*\n', "", text)
    text = text.replace('"pyscript.toml"', f'"{html.escape(config)}"')
    text = text.replace("<!-- preloads -->", "\n  ".join(preloads)).replace("<!-- sprite -->", _sprite())
    return text.replace("static/", f"{release.name}/")


def seat_page(release: Path) -> str:
    text = (ROOT / "seat.html").read_text("utf-8").replace("<!-- sprite -->", _sprite())
    return text.replace("static/", f"{release.name}/")


def _sprite() -> str:
    names = (STATIC / "icons" / "sprite.txt").read_text("utf-8").split()
    return f'<svg class="sprite" aria-hidden="true">{"".join(map(_symbol, names))}</svg>'


def _symbol(name: str) -> str:
    """One of our own icons, or else Lucide's."""
    ours = STATIC / "icons" / f"{name}.svg"
    source = (ours if ours.exists() else MODULES / "lucide-static" / "icons" / ours.name).read_text("utf-8")
    (shapes,) = re.findall(r"<svg[^>]*>(.*)</svg>", source, re.DOTALL)
    return f'<symbol id="i-{name}" viewBox="0 0 24 24">{" ".join(shapes.split())}</symbol>'
