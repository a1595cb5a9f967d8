"""One file's Markdown, and the changes that it needs to stand among others."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from ...core.refusal import Refusal

MAX_CELLS = 100_000

_LINE_END = re.compile(r"\r\r\n|\r\n|\r")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n((?:[^\n:]+:.*\n(?:.*\n){0,200}?)??)---[ \t]*(?:\n|\Z)")
_TITLE_KEY = re.compile(r"""^title:[ \t]*(["']?)(.+?)\1[ \t]*$""", re.MULTILINE | re.IGNORECASE)
_FILE_NAME = re.compile(r"`=\s*this\.file\.name\s*`")
_NOTION_ID = re.compile(r" ?[0-9a-f]{32}(?:_all)?$| [0-9a-f]{4}-[0-9a-f]{4}$")
# After the name of a related page, Notion puts its address in brackets.
_NOTION_ADDRESS = re.compile(r" \((?=[^()\s]*[0-9a-f]{32})[^()\s]++\)")
_ENDING = re.compile(r"\.(?:md|markdown|mdown|txt|text|csv|tsv|zip)$", re.IGNORECASE)
_LINK = (
    r"(?:\[\[(?P<page>[^\[\]|#\n\\]++)(?P<part>#[^\[\]|\n\\]*+)?(?:\\?\|(?P<label>[^\[\]\n]*+))?\]\]"
    r"|\[(?P<words>[^\[\]\n]++)\]\(<?(?P<address>(?:[^()<>\n]|\([^()\n]*+\))++)>?\))"
)
_LISTED_LINK = re.compile(rf"^[ \t>|#]*+(?:[-*+]|\d+[.)])?[ \t|]*+(?:\[.\] )?[*_!]*+{_LINK}", re.MULTILINE)
# Fences and comments come first, so that nothing inside them is touched. Each may run to the page's end.
_PIECES = re.compile(
    r"^ {0,3}(?P<fence>`{3,}+(?=[^`\n]*$)|~{3,}+)(?s:.*?)(?:^ {0,3}(?P=fence)[`~]*[ \t]*$|(?P<in_fence>\Z))"
    r"|`[^`\n]++`"
    r"|%%(?s:.*?)(?:%%|(?P<in_comment>\Z))"
    r"|<!--(?s:.*?)(?:-->|(?P<in_html>\Z))"
    r"|^ {0,3}(?P<hashes>#{1,6})(?=[ \t\u00a0](?P<name>.*))"
    r"|(?:\A|(?<=\n\n))(?P<underlined>\w[^\n%<]{0,80}(?<!\.))\n(?P<rule>=+|--+)[ \t]*$"
    r"|(?P<opens>\{\{|<div\b)|(?P<closes>\}\}|</div>)"
    r"|\[\^(?P<note>[^\[\]\s]++)\]"
    rf"|(?<!!){_LINK}",
    re.MULTILINE,
)
_CLOSERS = {"{{": "}}", "<div": "</div>"}
_FIGHT = re.compile(r"^(?:#+ |\*\*)?enemies\W*$|^```encounter", re.MULTILINE | re.IGNORECASE)
_NUMBERED = re.compile(r"\W*(?:(?:scene|room|area|encounter) )?[a-z]?\d+\b", re.IGNORECASE)


class NotesFile(NamedTuple):
    """`name` is its file's. `title` is its own, if it gives one, and is not in `body`."""

    name: str
    title: str
    body: str = ""
    front_matter: str = ""


def name_of(path: str) -> str:
    """Without its folders, its ending, or the id that Notion adds."""
    return _NOTION_ID.sub("", stem_of(path)).strip() or "Untitled"


def stem_of(path: str) -> str:
    return _ENDING.sub("", path.rpartition("/")[2])


def read_page(name: str, text: str) -> NotesFile:
    text = _FILE_NAME.sub(lambda _: as_text(name), _tidied(text)) + "\n"
    front = _FRONT_MATTER.match(text)
    matter, body = (front[1], text[front.end() :]) if front else ("", text)
    body, titled = body.strip("\n"), _TITLE_KEY.search(matter)
    title = as_text(titled[2] if titled else name)
    tops = [one for one in _headings(body) if _level(one) == 1]
    if tops and not body[: tops[0].start()].strip():
        own, end = _heading_name(tops[0]), max(tops[0].end(), tops[0].end("name"))
        # Notion cuts a long title short in the file's name. A comment that the heading opens must stay whole.
        is_title = len(tops) == 1 or own.casefold().startswith(name.casefold())
        if own and is_title and not re.search("%%|<!--", own):
            title, body = own, body[end:].strip("\n")
    return NotesFile(name, title, body, matter)


def listed_names(page: NotesFile) -> list[str]:
    """The pages that it lists, as a table of contents would. A mention in a sentence does not count."""
    return [_target(link) for link in _LISTED_LINK.finditer(page.body)]


def has_own_scenes(page: NotesFile) -> bool:
    """Whether its headings are scenes, and not parts of one: they are numbered, or hold the fights."""
    headings = list(_headings(page.body))
    top = min(map(_level, headings), default=0)
    tops = [one for one in headings if _level(one) == top]
    if len(tops) < 2 or any(_FIGHT.match(_heading_name(one)) for one in tops):
        return False
    numbered = sum(bool(_NUMBERED.match(_heading_name(one))) for one in tops)
    fights = len(_FIGHT.findall(page.body, tops[0].start()))
    return numbered > 1 or fights > 1 or (fights == 1 and top < max(map(_level, headings)))


def placed(page: NotesFile, level: int, number: int, title_of: Callable[[str], str | None]) -> str:
    """Its text, with its highest headings at `level`, and its links leading to the other pages' titles.

    Whatever it leaves open is closed, or else the next page's secrets could be taken for text to read aloud.
    """
    shift = level - min(map(_level, _headings(page.body)), default=level)
    closers: list[str] = []

    def rewritten(piece: re.Match[str]) -> str:
        for group, closer in (("in_fence", piece["fence"]), ("in_comment", "%%"), ("in_html", "-->")):
            closers.extend([closer] if piece[group] is not None else [])
        if piece["opens"]:
            closers.append(_CLOSERS[piece["opens"]])
        elif closers and closers[-1] == piece["closes"]:
            closers.pop()
        elif piece["hashes"] or piece["rule"]:
            return f"{'#' * min(6, _level(piece) + shift)} {piece['underlined'] or ''}".rstrip()
        elif piece["note"]:
            return f"[^{number}-{piece['note']}]"
        elif (piece["page"] or piece["address"]) and (title := title_of(_target(piece))):
            return _link(piece, title)
        return piece[0]

    body = _PIECES.sub(rewritten, page.body)
    hidden = page.front_matter and f"%%\n{page.front_matter.replace('%%', '% %')}%%"
    return "\n\n".join(filter(None, ["\n".join([body, *reversed(closers)]), hidden]))


def read_table(path: str, text: str) -> tuple[str, list[list[str]]]:
    """Any titles above its header, and its rows, which are all as wide as the widest."""
    text = re.sub(r"\Asep=.\n", "", _tidied(text))
    separator = max(",;\t|", key=re.sub(r'"[^"]*"', "", text[:5000]).count)
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator))
    except csv.Error as error:
        raise Refusal(
            f"{path} has a cell that is too long, or a quotation mark that is not closed."
        ) from error
    rows = [[" ".join(cell.split()) for cell in row] for row in rows if "".join(row).strip()]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    if len(used) * len(rows) > MAX_CELLS:
        raise Refusal(f"{path} has {len(used) * len(rows):,} cells; the most is {MAX_CELLS:,}.")
    start = next((at for at, row in enumerate(rows) if sum(map(bool, row)) > 1), 0)
    titles = "\n\n".join(as_text("".join(row)) for row in rows[:start])
    return titles, [[row[at] if at < len(row) else "" for at in used] for row in rows[start:]]


def table_of(rows: Sequence[Sequence[str]]) -> str:
    header, *lines = (f"| {' | '.join(map(as_text, row))} |" for row in rows)
    return "\n".join([header, "|" + " --- |" * len(rows[0]), *lines])


def as_text(words: str) -> str:
    """Escaped, so that a name or a cell is never markup."""
    return re.sub(r"[\\`*_\[\]<|]|([%{}=])(?=\1)|^[#>]", r"\\\g<0>", " ".join(words.split()))


def _tidied(text: str) -> str:
    """Old Windows programs end a file with Ctrl-Z."""
    return _NOTION_ADDRESS.sub("", _LINE_END.sub("\n", text)).rstrip("\x1a")


def _headings(body: str) -> Iterator[re.Match[str]]:
    return (piece for piece in _PIECES.finditer(body) if piece["hashes"] or piece["rule"])


def _level(heading: re.Match[str]) -> int:
    return len(heading["hashes"]) if heading["hashes"] else 1 if "=" in heading["rule"] else 2


def _heading_name(heading: re.Match[str]) -> str:
    return (heading["name"] or heading["underlined"] or "").strip()


def _target(link: re.Match[str]) -> str:
    address = link["page"] or unquote(link["address"].partition("#")[0])
    return "" if "://" in address else name_of(address.strip()).casefold()


def _link(link: re.Match[str], title: str) -> str:
    """Its words stay as they were, since they may be read aloud."""
    words = link["words"] or link["label"] or link["page"].rpartition("/")[2]
    if link["part"] or link["page"] == title or re.search(r"[\[\]|#\\%<]", title):
        return link[0]
    line = link.string[link.string.rfind("\n", 0, link.start()) + 1 :][:8]
    bar = "\\|" if line.lstrip(" >").startswith("|") else "|"
    return f"[[{title}]]" if words == title else f"[[{title}{bar}{words}]]"
