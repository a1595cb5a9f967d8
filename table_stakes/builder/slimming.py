"""A copy of pypdf with only what reading a form needs."""

import shutil
from pathlib import Path

import pypdf

# They write PDFs, or read fonts, text, attachments and metadata. pypdf imports them all, and they are more
# than half of its size. tests/browser/test_heroes.py reads every kind of PDF without them.
UNUSED = (
    "_cmap.py",
    "_codecs/adobe_glyphs.py",
    "_codecs/core_font_metrics.py",
    "_page_labels.py",
    "_text_extraction/__init__.py",
    "_text_extraction/_layout_mode/__init__.py",
    "_text_extraction/_text_extractor.py",
    "_writer.py",
    "actions/__init__.py",
    "generic/_appearance_stream.py",
    "generic/_files.py",
    "generic/_font.py",
    "generic/_link.py",
    "generic/_viewerpref.py",
    "pagerange.py",
    "xmp.py",
)
# Any name can be imported from it.
HOLLOW_MODULE = """
def __getattr__(name):
    if name.startswith("__"):
        raise AttributeError(name)
    return type(name, (), {})
"""


def slimmed_pypdf(scratch: Path) -> Path:
    copy = scratch / "pypdf"
    shutil.copytree(Path(pypdf.__file__).parent, copy, ignore=shutil.ignore_patterns("__pycache__"))
    for name in UNUSED:
        # It fails if a new version has moved the file.
        (copy / name).unlink()
        (copy / name).write_text(HOLLOW_MODULE, "utf-8")
    return copy
