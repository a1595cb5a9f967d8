"""What a piece of text is: a name or a sentence, marked up, or in quotes.

Quoted text is sealed into one opaque word while its line is taken apart, so that no pattern
can mistake what it holds for a bullet, a label or a level.
"""

import re

BULLETS = re.compile(
    r"""(?x)^\s*+(?:(?:
        [◆✦♦❖🔶🔷🔸🔹]\ufe0f?(?=\s*+(?:[^\W\d]|[*`\x02])) | [-‐‑–—−+](?!\d) | [*oØü~](?=\s) | \[[ xX]\](?=\s)
      | (?![◆✦♦❖◇✧])[>•‣⁃∙·⋅・§»★☆☐☑\u2190-\u21ff\u25a0-\u25ff\u2713-\u27bf\uf000-\uf8ff]\ufe0f?
      | (?:\d{1,3}|\(?(?:[a-z]|[ivx]{2,4}))[.)](?=\s++[^\s\d]) | [A-Z]\)(?=\s) )\s*+)*+"""
)
# Control characters are refused first, so no input can forge a seal.
_SEALED = re.compile("\x02x([0-9a-f]++)x\x03")
_QUOTED = re.compile(r'(?<![\w"])(?:"(?:[^"\n]++|"")*+"|“[^“”\n]*+”)(?!\w)')
_MARKDOWN = re.compile(
    r"\\([^\w\s]|_)|\[([^\[\]]*+)\]\([^()]*+\)|\[\[([^\[\]]*+)\]\]"
    r"|[*`]|(?<!\w)_++|(?<!_)_++(?!\w)|</?(?:b|i|u|em|strong)>|\\$"
)


def says_nothing(text: str) -> bool:
    return text.strip("()-–—. ").lower() in ("", "none", "no tags", "n/a")


def is_sentence(text: str) -> bool:
    is_name = " " in text and text.istitle()
    return not is_name and (text.endswith((".", "!", "?", "…", "。")) or text.count(" ") > 6)


def trails_off(text: str) -> bool:
    """“Large giant” does. “Bog Troll” and “bog troll” do not."""
    return text[:1].isupper() and text.rpartition(" ")[2][:1].islower()


def unmarked(text: str) -> str:
    text = _MARKDOWN.sub(lambda mark: "".join(mark.groups("")), text)
    return " ".join(text.replace("&nbsp;", " ").replace("&amp;", "&").split())


def quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def sealed(text: str) -> str:
    return _QUOTED.sub(lambda match: f"\x02x{match[0].encode().hex()}x\x03", text)


def unsealed(text: str) -> str:
    return _SEALED.sub(lambda match: bytes.fromhex(match[1]).decode(), text)


def meant(text: str) -> str:
    """What sealed text stands for. Quotes count only around the whole of it."""
    return unsealed(text)[1:-1].replace('""', '"') if _SEALED.fullmatch(text) else unsealed(text)
