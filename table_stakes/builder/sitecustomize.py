"""The first module that Python runs in the browser. All later ones are imported from bundles.

A bundle is the bytecode of many modules in one xz stream: smaller than a gzipped zip of them, and quicker
to import from. Each record in it is its length in four bytes, and a marshalled name, file and code.
"""

import gc
import marshal
import sys
from _frozen_importlib import ModuleSpec
from _lzma import LZMADecompressor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType

# A file and its code, by module name. Those with no file are the methods that `dataclasses` writes for a
# class, by their source: compiling them would be half of a start.
_waiting: dict[str, tuple[str, bytes]] = {}


def add_bundle(packed: bytes) -> None:
    """A record at a time, which keeps the snapshot small."""
    stream = LZMADecompressor()
    while size := int.from_bytes(stream.decompress(packed, 4)):
        name, file, code = marshal.loads(stream.decompress(packed := b"", size))
        _waiting[name] = file, code


def _run_methods(source: str, module: dict[str, object], scope: dict[str, object]) -> None:
    exec(marshal.loads(_waiting[source][1]) if source in _waiting else source, module, scope)


class BundleImporter:
    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        file = _waiting[name][0]
        spec = ModuleSpec(name, self, origin=file, is_package=file.endswith("/__init__.py"))  # type: ignore[arg-type]
        spec.has_location = True
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        pass

    def exec_module(self, module: "ModuleType") -> None:
        name = module.__name__
        exec(marshal.loads(_waiting[name][1]), vars(module))
        del _waiting[name]
        if name == "dataclasses":
            vars(module)["exec"] = _run_methods


if __name__ == "sitecustomize":
    # Until `ui.main.warm` has run. A start makes next to no garbage.
    gc.disable()
    add_bundle(sys.modules[__name__].__loader__.get_data("main.xz"))  # type: ignore[union-attr]
    # Ahead of the path, where PyScript writes its own source for us to compile again.
    sys.meta_path.insert(0, BundleImporter())
