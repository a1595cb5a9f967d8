"""The checkout, and the Node programs that the build runs."""

import json
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
STATIC = ROOT / "static"
MODULES = ROOT / "node_modules"


def run(program: str, *arguments: object) -> None:
    if not (found := shutil.which(program)):
        raise SystemExit(f"Building Table Stakes needs Node.js 20 or later, and `{program}` is not on PATH.")
    if subprocess.run([found, *map(str, arguments)], cwd=ROOT, check=False).returncode:
        raise SystemExit(f"The build stopped, because `{program} {arguments[0]}` failed.")


def bundle(
    source: Path, target: Path, *, module: bool = False, facts: object = None, syntax: str = "esnext"
) -> None:
    """Bundle a script or a style sheet. A script reads `facts` as `BUILD`."""
    options = {
        "entryPoints": [str(source)],
        "outfile": str(target),
        "bundle": True,
        "minify": True,
        "target": syntax,
        "charset": "utf8",
        "format": "esm" if module else "iife",
        "external": ["../pyodide/*"],
        "loader": {".woff2": "file"},
        "assetNames": "[name]",
        "define": {"BUILD": json.dumps(facts), "process.env.NODE_ENV": '"production"'},
    }
    run("node", "--eval", "require('esbuild').buildSync(JSON.parse(process.argv[1]))", json.dumps(options))
