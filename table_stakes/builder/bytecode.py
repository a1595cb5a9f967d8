"""Runs inside Pyodide at build time: compiles modules as small as they go, and packs them."""

import ast
import io
import lzma
import marshal
import zipfile
from collections.abc import Iterable, Mapping
from importlib.util import MAGIC_NUMBER
from types import CodeType

EARLIEST_ZIP_DATE = (1980, 1, 1, 0, 0, 0)
# Bytecode is not aligned, and the dictionary counts against the snapshot's memory.
_XZ = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "lc": 4, "dict_size": 1 << 22}]


def compiled(file: str, source: bytes | str, *, is_ours: bool = False) -> CodeType:
    """Only ours keep their asserts, and their line numbers for a traceback."""
    tree = ast.parse(source, file)
    for node in list(ast.walk(tree)):
        if is_ours:
            _strip(node)
        elif hasattr(node, "lineno"):
            vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
    return compile(
        ast.fix_missing_locations(tree), file, "exec", dont_inherit=True, optimize=0 if is_ours else 2
    )


def _strip(node: ast.AST) -> None:
    if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node):
        node.body[0] = ast.Pass()
    if isinstance(node, ast.ClassDef):
        # A dataclass with no docstring is slow to make its own.
        node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    # Each annotated function carries a second one that works out its annotations, which nothing reads.
    elif isinstance(node, ast.FunctionDef):
        node.returns = None
    elif isinstance(node, ast.arg):
        node.annotation = None


def bundle(modules: Mapping[str, CodeType], methods: Iterable[str]) -> bytes:
    """As `sitecustomize.add_bundle` reads it."""
    codes = [(name, code.co_filename, code) for name, code in sorted(modules.items())]
    codes += [(source, "", compiled("<string>", source)) for source in sorted(methods)]
    records = [marshal.dumps((name, file, marshal.dumps(code))) for name, file, code in codes]
    stream = b"".join(len(record).to_bytes(4) + record for record in (*records, b""))
    return lzma.compress(stream, check=lzma.CHECK_CRC32, filters=_XZ)


def boot_zip(modules: Iterable[CodeType], main: bytes) -> bytes:
    """What Pyodide takes for its standard library: the main bundle, and the modules that come before it."""
    unchecked_header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    files = {f"{code.co_filename}c": unchecked_header + marshal.dumps(code) for code in modules}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, content in sorted((files | {"main.xz": main}).items()):
            archive.writestr(zipfile.ZipInfo(name, EARLIEST_ZIP_DATE), content)
    return packed.getvalue()
