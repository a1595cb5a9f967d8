"""markdown-it's inline rules for what GMs' tools write, and a name in and out of Markdown.

The tokens that they add:

| Token | Holds |
|---|---|
| `comment` | Its number among the page's comments, in `meta`, or else its text |
| `wiki` | A link's label, and its `target` in `meta` |
| `picture` | Its name, and its `target` in `meta` |
| `tag`, `end_tag` | The name of an HTML tag or `{{`, and in `meta` whether it `is_secret` |
| `mark_open`, `mark_close` | Nothing: they surround a highlight |
"""

import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from .comments import MARK, unmarked
from .words import GM_ONLY

# Some of the stock rules look ahead to the end of the text, so longer text is parsed a piece at a time.
LONGEST_PIECE = 6000

_TAGS = (
    "a|abbr|article|aside|b|big|blockquote|br|caption|center|cite|code|col|dd|del|details|div|dl|dt|em|figcaption"
    "|figure|font|footer|h[1-6]|header|hr|i|iframe|img|ins|kbd|li|link|mark|meta|ol|p|pre|q|s|section|small|span"
    "|strike|strong|sub|summary|sup|table|tbody|td|tfoot|th|thead|tr|u|ul|html|head|body|svg|audio|video|source"
)
_BREAKS = re.compile("br|hr|li|tr|d[dlt]|[ou]l|(p|div|h[1-6]|table|blockquote|summary)")
_MARKUP = re.compile(r"[\\`*_\[<&~={}|^\x01\n]|::")
_BOLD_NAME = re.compile(r"(\*\*|__)(.{1,200}?)\1\s*+(?:[:：,–—]|\\?-)?(.*)")
# What comes first only passes over escapes, links and brackets.
_PARTING = re.compile(r"\\.|\[[^\]]*+\](?:\([^)]*+\))?|([:：](?!//)|\s\\?[-–]\s|—)|(, | \()")
_SPECIAL = r"[\\`*\[\]<>~{}|^\u00a0]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)|%(?=%)|=(?==)|:(?=:)|^\s|\s$"


def _text(state: StateInline, text: str) -> None:
    state.push("text", "", 0).content = text


def _comment(state: StateInline, found: re.Match[str]) -> None:
    state.push("comment", "", 0).meta = {"number": int(found[1])}


def _spoiler(state: StateInline, found: re.Match[str]) -> None:
    state.push("comment", "", 0).content = unmarked(found[1])


def _picture(state: StateInline, label: str, target: str) -> None:
    token = state.push("picture", "", 0)
    token.content, token.meta = picture_name(label, target), {"target": target}


def _wiki(state: StateInline, found: re.Match[str]) -> None:
    target, _, label = unmarked(found[2]).replace("\\|", "|").partition("|")
    label = label.rpartition("|")[2].strip()
    if found[1]:
        _picture(state, "", target)
        return
    page, _, part = target.partition("#")
    token = state.push("wiki", "", 0)
    token.content = plain(label) or page.rpartition("/")[2].strip().removesuffix(".md") or part.strip("^ ")
    token.meta = {"target": target.strip()}


def _loose_link(state: StateInline, found: re.Match[str]) -> None:
    """One with spaces in its target, or whose definition may be in another scene."""
    target = found[3][1:-1]
    if found[1]:
        _picture(state, found[2], target)
    else:
        token = state.push("wiki", "", 0)
        token.content, token.meta = plain(found[2]), {"target": target}


def _html(state: StateInline, found: re.Match[str]) -> None:
    name, attributes = found[2].lower(), found[3]
    if name == "img":
        said = {key: "".join(value) for key, *value in re.findall(_ATTRIBUTE, attributes)}
        _picture(state, said.get("alt", ""), said.get("src", ""))
        return
    token = state.push("end_tag" if found[1] else "tag", name, 0)
    is_secret = name in ("s", "del", "strike", "details", "aside") or GM_ONLY.search(
        re.sub(r"""href=\S++|_""", " ", attributes)
    )
    token.meta = {"is_secret": bool(is_secret)}
    if breaks := _BREAKS.fullmatch(name):
        token.content = "\n\n" if breaks[1] else "\n" * (not found[1])
    elif name in ("td", "th"):
        token.content = " "


def _curly(state: StateInline, found: re.Match[str]) -> None:
    token = state.push("end_tag" if found[0] == "}}" else "tag", "{{", 0)
    token.meta = {"is_secret": bool(GM_ONLY.search(found[0]) or "monster" in found[0])}


def _highlight(state: StateInline, found: re.Match[str]) -> None:
    end = state.posMax
    state.push("mark_open", "mark", 1)
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.posMax = end
    state.push("mark_close", "mark", -1)


_ATTRIBUTE = r"""\b(alt|src)=(?:"([^"]*+)"|'([^']*+)'|(\S++))"""
Rule = tuple[str, str, Callable[[StateInline, re.Match[str]], object]]
# Each has the characters that it may start with. The late ones yield to the stock rules.
_EARLY: tuple[Rule, ...] = (
    ("\x01", MARK.pattern, _comment),
    ("![\\", r"(!?)\\?\[\\?\[((?:[^\[\]\\]|\\[^\[\]]){1,500}+)\\?\]\\?\](?!\()", _wiki),
    ("<", rf"""(?i)<(/?)({_TAGS})(?=[\s/>])((?:"[^"<]*+"|'[^'<]*+'|[^<>]){{0,1000}}+)>""", _html),
    ("<", r"<%([^<>]{0,500})%>", _spoiler),
    ("{}", r"""\{\{(?:"[^"{}]*+"|[^\s{}"])*+ ?|\}\}""", _curly),
    ("|", r"\|\|([^|]{1,2000}+)\|\|", _spoiler),
    ("=", r"==(?=\S)([^=]{1,2000}+)==", _highlight),
    # An anchor or a style for what comes before, a block's id, and a value that only Obsidian can work out
    (
        "{^`",
        r"""\{(?:[#.][^\s{}]++|[\w-]++:[^\s{}][^{}]*+)\}|(?<= )\^[\w-]++(?=\n|\Z)"""
        r"""|`\$?= ?(?:this|dv)\.[^`]*+`""",
        lambda *_: None,
    ),
    (":", r"(?<=[\s\w*])::(?=\s)", lambda state, _: _text(state, ":" * (state.src[state.pos - 1] != " "))),
)
_LATE: tuple[Rule, ...] = (
    (
        "![",
        r"(!?)\[([^\[\]]{0,500}+)\](\((?:[^()]|\([^()]*+\)){0,1000}+\)|\[[^\[\]^]{0,200}+\])",
        _loose_link,
    ),
)


def _rule_of(rules: tuple[Rule, ...]) -> Callable[[StateInline, bool], bool]:
    by_start = {
        start: [(re.compile(pattern), make) for starts, pattern, make in rules if start in starts]
        for start in "".join(rule[0] for rule in rules)
    }

    def rule(state: StateInline, silent: bool) -> bool:
        for pattern, make in by_start.get(state.src[state.pos], ()):
            if found := pattern.match(state.src, state.pos, state.posMax):
                if not silent:
                    make(state, found)
                state.pos = found.end()
                return True
        return False

    return rule


class _Inline(MarkdownIt):
    """Every link is parsed, so that its target is never text. Whoever draws one decides if it is live."""

    def __init__(self) -> None:
        super().__init__("commonmark", {"html": False})
        self.enable("strikethrough").use(footnote_plugin, move_to_end=False, always_match_refs=True)
        self.inline.ruler.after("text", "early", _rule_of(_EARLY))
        self.inline.ruler.push("late", _rule_of(_LATE))
        for start in "\x01|":
            self.inline.add_terminator_char(start)

    def validateLink(self, url: str) -> bool:  # noqa: N802
        return True

    def normalizeLink(self, url: str) -> str:  # noqa: N802
        """The browser does this itself."""
        return url

    def normalizeLinkText(self, link: str) -> str:  # noqa: N802
        return link


_INLINE = _Inline()


def spans(text: str) -> list[Token]:
    """A footnote that is written in place becomes a comment, and an image a picture."""
    if not _MARKUP.search(text):
        return [Token("text", "", 0, content=text)]
    tokens: list[Token] = []
    for piece in re.findall(rf"(?s).{{1,{LONGEST_PIECE}}}(?:\n|\Z)|.{{1,{LONGEST_PIECE}}}", text):
        env: dict[str, dict[str, dict[int, dict[str, list[Token]]]]] = {}
        for token in _INLINE.inline.parse(piece, _INLINE, env, []):
            if token.type == "footnote_ref" and "label" not in token.meta:
                token.type, token.content = (
                    "comment",
                    words_of(env["footnotes"]["list"][token.meta["id"]]["tokens"]),
                )
            elif token.type == "image":
                target = str(token.attrs["src"])
                token.type, token.meta = "picture", {"target": target}
                token.content = picture_name(token.content, target)
            elif token.type in ("softbreak", "hardbreak"):
                token.content = "\n"
            tokens.append(token)
    return tokens


def file_named(target: str) -> str:
    """The name of a picture's file, in lower case. Nothing remote is ever fetched, so that has none."""
    path = unquote(unmarked(target)).strip(" <>").partition("?")[0].partition(' "')[0]
    return "" if ":" in path else path.replace("\\", "/").rpartition("/")[2].lower()


def picture_name(label: str, target: str) -> str:
    file = "" if target.startswith("data:") else unquote(target).partition("?")[0].rpartition("/")[2]
    return unmarked(label).partition("|")[0].strip() or unmarked(file).strip()


def words_of(tokens: list[Token]) -> str:
    return unmarked("".join(one.content for one in tokens if one.type not in ("comment", "picture")))


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """A name or a value as it reads, on one line."""
    return re.sub(
        r"\s*\n\s*", " ", words_of(spans(text.replace("\u00a0", " ").strip().removesuffix("\\")))
    ).strip()


def title_of(text: str) -> str:
    """A heading or a label, which may end in a colon, inside its emphasis or outside."""
    name = plain(text)
    return (
        name[:-1].rstrip() if re.search(r"(?<!\\)[:：][*_ ]{0,6}(?:\{#.*)?$", text.rstrip()[-200:]) else name
    )


def parted(text: str, *, commas: bool = False) -> tuple[str, str] | None:
    """The Markdown of a name and of what is said of it: `Name: line`, `Name - line` or `**Name** line`."""
    if bold := _BOLD_NAME.fullmatch(text):
        return bold[2], bold[3]
    for found in _PARTING.finditer(text[:400]):
        if found.start() and (found[1] or (commas and found[2])):
            return text[: found.start()], text[found.start() if found[2] == " (" else found.end() :]
    return None


def escaped(text: str, marks: str = "") -> str:
    """Text that any Markdown reads as it is. `marks` matches what would mean something where it is going."""

    def spelt(character: str) -> str:
        # After a backslash, some of our rules would still take these for markup.
        return f"\\{character}" if character in "`*_#.+" else f"&#{ord(character)};"

    return re.sub(
        f"{_SPECIAL}|{marks}" if marks else _SPECIAL, lambda found: "".join(map(spelt, found[0])), text
    )
