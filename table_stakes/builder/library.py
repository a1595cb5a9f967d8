"""Runs inside Pyodide at build time: finds which modules the app needs, and compiles them into one zip."""

import sys
from importlib import import_module

# Imported only on first use: by codecs, by tracebacks, and by PyScript's own package.
LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "gbk", "latin_1", "mac_roman", "utf_8_sig")),
    *(f"encodings.cp{page}" for page in (932, 949, 950, 1250, 1251, 1252, 1253, 1254, 1257)),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "_colorize",
    "asyncio",
    "base64",
    "html",
)
# It has a command line and a syntax tree, which we have no use for.
ONLY_AS_IMPORTED = ("markdown_it",)
EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def import_all(packages: list[str]) -> None:
    """Import every module of these packages. Only the browser's own modules are stood in for."""
    import pkgutil
    from types import SimpleNamespace

    browser = SimpleNamespace(document=None, window=SimpleNamespace(tableStakes=None))
    sys.modules["pyscript"] = browser  # type: ignore[assignment]
    for name in LATE_IMPORTS:
        import_module(name)
    waiting = list(packages)
    while waiting:
        module = import_module(waiting.pop())
        inside = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
        waiting += [info.name for info in inside]


def trimmed_library(ours: list[str], borrowed: list[str]) -> bytes:
    sys.path.insert(0, "/source")
    import_all(ours)
    stock = next(path for path in sys.path if path.endswith(".zip"))
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    needed = {file.removeprefix(f"{stock}/") for file in files if file.startswith(stock)}

    import io
    import zipfile
    from pathlib import Path

    with zipfile.ZipFile(stock) as archive:
        sources = {name: archive.read(name) for name in needed}
    for package in (*ours, *borrowed):
        for file in Path("/source", package).rglob("*.py"):
            if package not in ONLY_AS_IMPORTED or str(file) in files:
                sources[file.relative_to("/source").as_posix()] = file.read_bytes()
    # Stored, not deflated: the host compresses it better, and no start has to inflate it.
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, source in sorted(sources.items()):
            bytecode = _compiled(name, source, is_ours=name.partition("/")[0] in ours)
            archive.writestr(zipfile.ZipInfo(f"{name}c", EARLIEST_ZIP_DATE), bytecode)
    return packed.getvalue()


def _compiled(name: str, source: bytes, *, is_ours: bool) -> bytes:
    """Ours keep their docstrings, since a dataclass without one is slow to make its own."""
    import ast
    import marshal
    from importlib.util import MAGIC_NUMBER

    tree = ast.parse(source, name)
    # Each annotated function carries a second one that works out its annotations, which nothing reads.
    for node in ast.walk(tree) if is_ours else ():
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return unchecked_header + marshal.dumps(code)
