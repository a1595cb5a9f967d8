"""The two ways to keep a name exactly as it is: quotes in text, an apostrophe in a cell.

Quoted text is sealed into one opaque word while a line is taken apart, so that no pattern
can mistake what it holds for a bullet, a label or a level.
"""

import re

from .vocabulary import SUMMARY

# The reader refuses control characters first, so no input can forge a seal.
SEAL = "\x02"
_SEALED = re.compile("\x02x([0-9a-f]++)x\x03")
_QUOTED = re.compile(r'(?<![\w"])(?:"(?:[^"\n]++|"")*+"|“[^“”\n]*+”)(?!\w)')
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def sealed(text: str) -> str:
    return _QUOTED.sub(lambda match: f"\x02x{match[0].encode().hex()}x\x03", text)


def unsealed(text: str) -> str:
    return _SEALED.sub(lambda match: bytes.fromhex(match[1]).decode(), text)


def name_in_text(text: str) -> str:
    """The name that sealed text stands for. Quotes count only around the whole of it."""
    plain = unsealed(text)
    if not _SEALED.fullmatch(text):
        return plain
    return (plain[1:-1].replace('""', '"') if plain[0] == '"' else plain[1:-1]).strip()


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def tidy(text: str) -> str:
    """Text with single plain spaces and nothing invisible."""
    return " ".join(visible(text).split())


def guarded(name: str) -> str:
    """A name as a cell that a spreadsheet will not run and the reader will take as it is."""
    return "'" + name if _needs_guard(name) else name


def name_in_cell(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and _needs_guard(cell) else tidy(cell)


def _needs_guard(name: str) -> bool:
    core = name.lstrip("'")
    return core.startswith(_FORMULA_SIGNS) or tidy(core) != core or bool(SUMMARY.fullmatch(core))


def shown(text: str) -> str:
    """A short quotation for a message."""
    plain = tidy(unsealed(text))
    return f"“{plain[:40]}…”" if len(plain) > 40 else f"“{plain}”"
