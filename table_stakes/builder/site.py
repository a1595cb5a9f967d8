"""Assembles the site: a page, a service worker, and one release folder named after its content."""

import base64
import hashlib
import json
import lzma
import shutil
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import markdown_it
import markupsafe
import mdit_py_plugins
import mdurl
import pypdf

from .emblems import write_emblems
from .licences import licences
from .page import page, seat_page
from .tools import HERE, MODULES, ROOT, STATIC, bundle, run

PYODIDE = MODULES / "pyodide"
PYSCRIPT = MODULES / "@pyscript" / "core"
PACKAGES = (ROOT / "engine", ROOT / "ui")
LIBRARY = "python-library.zip"
# Live play needs a network anyway, so a table that invites nobody never downloads these.
LIVE = ("seat.html", "seat.js", "seat-sw.js", "wire.js", "live.json")
# What a player's phone keeps for the week between.
SEAT = ("seat.html", "*/js/seat.js", "*/css/*", "*/icons/icon.svg")
# xz-decompress takes the size of the dictionary in memory.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 9, "pb": 0, "dict_size": 1 << 23}]


def build(target: Path) -> None:
    """Replace `target`, but only once the whole site is built."""
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch, "site")
        _write_release(site / "release")
        # Outside the release, so that an app that has not been updated yet still finds it.
        bundle(STATIC / "js" / "live" / "wire.js", site / "wire.js", module=True)
        finish(site, site / "release")
        shutil.rmtree(target, ignore_errors=True)
        shutil.copytree(site, target)


def finish(site: Path, release: Path) -> None:
    """Name the release, and write the files that point to it."""
    # The page counts too, because the service worker knows its page only by the release that it names.
    digest = hashlib.sha256(page(release).encode())
    for file in _files(release):
        digest.update(file.relative_to(release).as_posix().encode() + file.read_bytes())
    release = release.rename(site / f"app-{digest.hexdigest()[:12]}")
    manifest = (STATIC / "manifest.webmanifest").read_text("utf-8").replace("static/", f"{release.name}/")
    texts = {"index.html": page(release), "manifest.webmanifest": manifest, "licenses.txt": licences()}
    texts |= {"seat.html": seat_page(release), "live.json": '{"broker": false}\n'}
    for name, text in texts.items():
        (site / name).write_bytes(text.encode())
    kept = (
        file for file in _files(site) if file.name not in ("sw.js", *LIVE) and file.parent.name != "emblems"
    )
    files = [_precached(site, file) for file in kept]
    bundle(STATIC / "js" / "sw.js", site / "sw.js", facts={"files": files, "release": release.name})
    files = [_precached(site, file) for pattern in SEAT for file in sorted(site.glob(pattern))]
    bundle(STATIC / "js" / "seat-sw.js", site / "seat-sw.js", facts={"files": files, "release": release.name})


def compile_library(target: Path, packages: tuple[Path, ...] = PACKAGES) -> None:
    """Our packages with just the standard library that they need, and beside them each extra."""
    borrowed = (
        *(
            Path(one.__file__ or "").parent
            for one in (markupsafe, markdown_it, mdit_py_plugins, mdurl, pypdf)
        ),
        PYSCRIPT / "src" / "stdlib" / "pyscript",
    )
    paths = {"ours": list(map(str, packages)), "borrowed": list(map(str, borrowed)), "target": str(target)}
    run("node", HERE / "library.mjs", json.dumps(paths))


def _write_release(release: Path) -> None:
    pyodide = release / "pyodide"
    _write_pyodide(pyodide)
    # PyScript imports its error plugin even to turn it off.
    _copy(PYSCRIPT / "dist", release / "pyscript", "core.js", "core-*.js", "error-*.js")
    _copy(STATIC / "icons", release / "icons", "icon*")
    compile_library(pyodide / LIBRARY)
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_text("utf-8"))
    facts = {
        "lockFile": {"info": lock["info"], "packages": {}},
        "library": LIBRARY,
        "extras": {
            one.stem.removeprefix("extra-"): one.stat().st_size for one in sorted(pyodide.glob("extra-*.xz"))
        },
        "sizes": {
            name: _sizes(pyodide / name) for name in ("pyodide.asm.wasm.xz", "pyodide.asm.js.xz", LIBRARY)
        },
    }
    bundle(STATIC / "js" / "runtime.js", release / "js" / "runtime.js", module=True, facts=facts)
    bundle(STATIC / "js" / "wake.js", release / "js" / "wake.js", syntax="es2017")
    bundle(STATIC / "js" / "paste" / "markdown.js", release / "js" / "markdown.js", module=True)
    bundle(STATIC / "js" / "live" / "seat.js", release / "js" / "seat.js", syntax="es2020")
    bundle(STATIC / "css" / "app.css", release / "css" / "app.css")
    for name in ("intake", "scaling"):
        bundle(STATIC / "js" / "pictures" / f"{name}.js", release / "js" / f"{name}.js", module=True)
    _copy(STATIC / "pictures", release / "pictures", "*.svg")
    write_emblems(release)


def _write_pyodide(folder: Path) -> None:
    folder.mkdir(parents=True)
    # Not every host knows .mjs as a script, to serve and compress.
    shutil.copyfile(PYODIDE / "pyodide.mjs", folder / "pyodide.js")
    # As a classic script, so that it can also be run from its text on a first visit.
    module = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8").replace("import.meta.url", "location.href")
    script = (
        f'"use strict";(()=>{{{module.replace("export default ", "globalThis.createPyodideModule=")}\n}})();'
    )
    for name, content in (("js", script.encode()), ("wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes())):
        (folder / f"pyodide.asm.{name}.xz").write_bytes(
            lzma.compress(content, check=lzma.CHECK_CRC32, filters=_XZ)
        )


def _sizes(file: Path) -> dict[str, int]:
    return {"whole": len(content := file.read_bytes()), "sent": len(zlib.compress(content))}


def _copy(source: Path, target: Path, *patterns: str) -> None:
    target.mkdir(parents=True)
    for pattern in patterns:
        if not (found := list(source.glob(pattern))):
            raise SystemExit(f"{source / pattern} is missing. Run `make setup`.")
        for file in found:
            shutil.copyfile(file, target / file.name)


def _files(folder: Path) -> Iterator[Path]:
    return filter(Path.is_file, sorted(folder.rglob("*")))


def _precached(site: Path, file: Path) -> dict[str, str | None]:
    digest = hashlib.sha256(file.read_bytes())
    integrity = f"sha256-{base64.b64encode(digest.digest()).decode()}"
    return {
        "url": file.relative_to(site).as_posix(),
        # A file in the release folder needs none, and so can come from the browser's own cache.
        "revision": digest.hexdigest()[:12] if file.parent == site else None,
    } | ({} if file.suffix == ".html" else {"integrity": integrity})
