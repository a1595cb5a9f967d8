"""Runs inside Pyodide at build time: finds which modules the app needs, and bundles them."""

import dataclasses
import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

# Imported only on first use: by codecs, by tracebacks, and by PyScript's own package.
LATE_IMPORTS = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "gbk", "latin_1", "mac_roman", "utf_8_sig")),
    *(f"encodings.cp{page}" for page in (932, 949, 950, 1250, 1251, 1252, 1253, 1254, 1257)),
    *(f"encodings.utf_{bits}{order}" for bits in (16, 32) for order in ("", "_le", "_be")),
    "_colorize",
    "base64",
    "html",
)
# Libraries that most nights never need, each with whatever it imports only on first use. Each gets a
# bundle of its own, for `Device.load_extra` to fetch.
EXTRAS = {"markdown_it": (), "pypdf": ("encodings.charmap", "pypdf.filters")}
# Of our own modules, only these and what they import are in the main bundle. The rest read notes and
# pastes, and so go with the Markdown parser.
START = ["ui.main", "ui.platform.browser"]
READERS = "markdown_it"
# Python needs these before it has run sitecustomize.py.
BOOT = ("encodings", "encodings.aliases", "encodings.utf_8", "sitecustomize")
# Pyodide's start imports these where it finds them, and does as well without.
NEVER_USED = ("_ssl", "bz2", "compression", "lzma", "ssl")
# What `import pyscript` runs, which it can do only in a browser.
PYSCRIPT = "__init__ context display events fetch ffi flatted storage util websocket workers"
SOURCE = Path("/source")
MAIN = "main"


def modules_of(packages: list[str]) -> list[str]:
    return list(map(_name_of, _files_of(packages)))


def _files_of(packages: list[str]) -> list[str]:
    return sorted(
        file.relative_to(SOURCE).as_posix() for one in packages for file in (SOURCE / one).rglob("*.py")
    )


def import_all(modules: list[str], extra: str = "") -> None:
    """All but those that need some other extra than this one. Only the browser's own are stood in for."""
    browser = SimpleNamespace(document=None, window=SimpleNamespace(tableStakes=None))
    absent = {name: None for name in EXTRAS if name != extra and name not in sys.modules}
    sys.modules.update({"pyscript": browser, **absent})  # type: ignore[dict-item]
    for name in (*LATE_IMPORTS, *EXTRAS.get(extra, ()), *modules):
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            if _package_of(error.name or "") not in absent:
                raise
    for name in absent:
        del sys.modules[name]


def libraries(ours: list[str]) -> dict[str, bytes]:
    """The zip that Pyodide starts from, and each extra's bundle, by name."""
    sys.path.append(str(SOURCE))
    stock = next(path for path in sys.path if path.endswith(".zip"))
    main, main_methods = _needs(START, stock)
    main |= {"sitecustomize.py", *(f"pyscript/{name}.py" for name in PYSCRIPT.split())}
    extras = {
        extra: _needs(modules_of(ours) if extra == READERS else [extra], stock, extra) for extra in EXTRAS
    }
    extras[READERS][0].update(_files_of(ours))

    import zipfile
    from types import CodeType

    from bytecode import boot_zip, bundle, compiled  # type: ignore[import-not-found]

    def compile_all(files: set[str]) -> dict[str, CodeType]:
        with zipfile.ZipFile(stock) as archive:
            sources = {
                f: (SOURCE / f).read_bytes() if (SOURCE / f).exists() else archive.read(f)
                for f in sorted(files)
            }
        return {
            _name_of(f): compiled(f, source, is_ours=_package_of(f) in ours) for f, source in sources.items()
        }

    modules = compile_all(main)
    boot = [modules.pop(name) for name in BOOT]
    return {MAIN: boot_zip(boot, bundle(modules, main_methods))} | {
        extra: bundle(compile_all(files - main), methods) for extra, (files, methods) in extras.items()
    }


def _needs(modules: list[str], stock: str, extra: str = "") -> tuple[set[str], set[str]]:
    """The files of all that is imported with this extra, and the methods that their dataclasses are given."""
    methods: set[str] = set()

    def record(source: str, module: dict[str, object], scope: dict[str, object]) -> None:
        methods.add(source)
        exec(source, module, scope)

    vars(dataclasses)["exec"], before = record, set(sys.modules)
    import_all(modules, extra)
    vars(dataclasses).pop("exec")
    # A module that is frozen into the interpreter has no such origin.
    origins = [
        getattr(getattr(one, "__spec__", None), "origin", None) or "" for one in list(sys.modules.values())
    ]
    roots = (f"{stock}/", f"{SOURCE}/")
    files = {file.removeprefix(root) for file in origins for root in roots if file.startswith(root)}
    # So that each extra is whole by itself.
    for name in sys.modules.keys() - before if extra else ():
        del sys.modules[name]
    return {file for file in files if _package_of(file) not in NEVER_USED}, methods


def _name_of(file: str) -> str:
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _package_of(module_or_file: str) -> str:
    return module_or_file.replace("/", ".").partition(".")[0]
