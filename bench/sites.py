"""The two sites that are compared, and a server that compresses as a real host would."""

import gzip
import io
import shutil
from functools import cache
from pathlib import Path
from typing import BinaryIO

from table_stakes.builder.site import PYODIDE, PYSCRIPT
from table_stakes.server import SiteHandler

# Named like a release, so that it is cached as ours is.
_FOLDER = "app-000000000000"
_EMPTY_PAGE = f"""<!doctype html>
<script type="module" src="{_FOLDER}/pyscript/core.js"></script>
<script type="py" config='{{"interpreter": "./{_FOLDER}/pyodide/pyodide.mjs"}}'>
import js
js.performance.mark("table-stakes:ready")
</script>
"""


def write_baseline(site: Path) -> Path:
    """An empty page on the untouched PyScript and Pyodide."""
    shutil.copytree(PYODIDE, site / _FOLDER / "pyodide")
    shutil.copytree(PYSCRIPT / "dist", site / _FOLDER / "pyscript")
    (site / "index.html").write_text(_EMPTY_PAGE)
    return site


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 9)


def gzipped_size(site: Path) -> int:
    return sum(len(gzipped(file)) for file in site.rglob("*") if file.is_file())


class Compressing(SiteHandler):
    def send_head(self) -> BinaryIO | None:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            return super().send_head()
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(str(file)))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(gzipped(file))))
        self.end_headers()
        return io.BytesIO(gzipped(file))
