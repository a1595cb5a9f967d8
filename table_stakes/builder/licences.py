"""licenses.txt: the credits, and the licence of everything that the site carries."""

import json
from importlib.metadata import distribution
from itertools import starmap

from .tools import MODULES, ROOT, STATIC

# Build tools, types, and what only Node needs. Nothing of theirs reaches the site.
_NOT_SHIPPED = (
    "esbuild",
    "@esbuild/",
    "@types/",
    "@iconify/types",
    "undici-types",
    "ws",
    "@mixmark-io/domino",
)
# Their terms are in static/licenses.
_CREDITED = ("pyodide", "@iconify-json/game-icons")
_PYTHON = {
    "MarkupSafe": "BSD-3-Clause",
    "markdown-it-py": "MIT",
    "mdit-py-plugins": "MIT",
    "mdurl": "MIT",
    "pypdf": "BSD-3-Clause",
}


def licences() -> str:
    kept = sorted((STATIC / "licenses").glob("*.txt"))
    sections = [file.read_text("utf-8") for file in kept] + [
        *starmap(_python, _PYTHON.items()),
        *map(_npm, _shipped()),
    ]
    return f"\n\n{'=' * 78}\n\n".join(section.strip() for section in sections) + "\n"


def _shipped() -> list[str]:
    locked = json.loads((ROOT / "package-lock.json").read_text("utf-8"))["packages"]
    names = [
        path.removeprefix("node_modules/") for path, facts in locked.items() if path and not facts.get("dev")
    ]
    return [name for name in names if not name.startswith(_NOT_SHIPPED)]


def _npm(name: str) -> str:
    facts = json.loads((MODULES / name / "package.json").read_text("utf-8"))
    files = [file for file in sorted((MODULES / name).iterdir()) if file.name.upper().startswith("LICEN")]
    texts = [file.read_text("utf-8") for file in files]
    if not texts and name not in _CREDITED:
        # A package that only names its licence gets the standard text.
        standard = (STATIC / "licenses" / "standard" / f"{facts['license']}.txt").read_text("utf-8")
        texts = [f"Copyright (c) {facts['author'].partition(' <')[0]}", standard]
    return "\n\n".join(
        [f"{name.rpartition('node_modules/')[2]} {facts['version']} ({facts['license']})", *texts]
    )


def _python(name: str, licence: str) -> str:
    package = distribution(name)
    texts = [file.read_text("utf-8") for file in package.files or () if file.name.startswith("LICENSE")]
    return "\n\n".join([f"{name} {package.version} ({licence})", *texts])
