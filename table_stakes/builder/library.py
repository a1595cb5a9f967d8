"""Runs inside Pyodide at build time: finds which modules the app needs, and compiles them into zips."""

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
# Libraries that most nights never need. Each gets a zip of its own, for `Device.load_extra` to fetch,
# and is listed with whatever it imports only on first use.
EXTRAS: dict[str, tuple[str, ...]] = {"pypdf": ("encodings.charmap", "pypdf.filters")}
MAIN = "main"
# It cannot be imported outside a browser. Of any other library, only what is imported is kept.
BORROWED_WHOLE = "pyscript"
EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)


def import_all(packages: list[str], extra: str = "") -> None:
    """Import every module of these packages, but for those that need some other extra than this one."""
    import pkgutil
    from types import SimpleNamespace

    browser = SimpleNamespace(document=None, window=SimpleNamespace(tableStakes=None))
    absent = {name: None for name in EXTRAS if name != extra and name not in sys.modules}
    sys.modules.update({"pyscript": browser, **absent})  # type: ignore[dict-item]
    for name in (*LATE_IMPORTS, *EXTRAS.get(extra, ())):
        import_module(name)
    waiting = list(packages)
    while waiting:
        try:
            module = import_module(waiting.pop())
        except ModuleNotFoundError as error:
            if _package_of(error.name or "") not in absent:
                raise
        else:
            inside = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
            waiting += [info.name for info in inside]
    for name in absent:
        del sys.modules[name]


def trimmed_libraries(ours: list[str]) -> dict[str, bytes]:
    """The main zip and each extra's, by name."""
    sys.path.insert(0, "/source")
    stock = next(path for path in sys.path if path.endswith(".zip"))
    import_all(ours)
    at_start = dict(sys.modules)
    needs = {MAIN: _imported(stock)}
    for extra in EXTRAS:
        import_all(ours, extra)
        needs[extra] = _imported(stock)
        for name in sys.modules.keys() - at_start.keys():
            del sys.modules[name]

    import zipfile
    from pathlib import Path

    whole = (file for package in (*ours, BORROWED_WHOLE) for file in Path("/source", package).rglob("*.py"))
    needs[MAIN] |= {file.relative_to("/source").as_posix() for file in whole}
    users = {zipped: set(map(_package_of, names)) for zipped, names in needs.items()}
    sources: dict[str, dict[str, bytes]] = {zipped: {} for zipped in needs}
    with zipfile.ZipFile(stock) as archive:
        for name in set().union(*needs.values()):
            # Python looks for a package's modules in one place, so one that is shared goes in the main zip.
            home, *others = (zipped for zipped in needs if _package_of(name) in users[zipped])
            file = Path("/source", name)
            sources[MAIN if others else home][name] = (
                file.read_bytes() if file.exists() else archive.read(name)
            )
    return {zipped: _zipped(files, ours) for zipped, files in sources.items()}


def _package_of(module_or_file: str) -> str:
    return module_or_file.replace("/", ".").partition(".")[0]


def _imported(stock: str) -> set[str]:
    files = [getattr(module, "__file__", None) or "" for module in list(sys.modules.values())]
    roots = (f"{stock}/", "/source/")
    return {file.removeprefix(root) for file in files for root in roots if file.startswith(root)}


def _zipped(sources: dict[str, bytes], ours: list[str]) -> bytes:
    import io
    import zipfile

    # Stored, not deflated: the host compresses it better, and no start has to inflate it.
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, source in sorted(sources.items()):
            bytecode = _compiled(name, source, is_ours=_package_of(name) in ours)
            archive.writestr(zipfile.ZipInfo(f"{name}c", EARLIEST_ZIP_DATE), bytecode)
    return packed.getvalue()


def _compiled(name: str, source: bytes, *, is_ours: bool) -> bytes:
    """Our classes keep their docstrings, since a dataclass without one is slow to make its own."""
    import ast
    import marshal
    from importlib.util import MAGIC_NUMBER

    tree = ast.parse(source, name)
    # Each annotated function carries a second one that works out its annotations, which nothing reads.
    for node in ast.walk(tree) if is_ours or _package_of(name) in EXTRAS else ():
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.Module) and ast.get_docstring(node):
            node.body[0] = ast.copy_location(ast.Pass(), node.body[0])
    # Line numbers compress badly, so in code that is not ours a traceback names only the function.
    for node in () if is_ours else ast.walk(tree):
        if hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if is_ours else 2)
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    return unchecked_header + marshal.dumps(code)
