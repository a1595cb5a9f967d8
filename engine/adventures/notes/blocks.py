"""markdown-it's block rules for what GMs' tools write. Each box holds a page of its own, parsed in turn."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, fence, lheading

from ...core.refusal import Refusal
from .comments import marks_in, unmarked
from .words import ALOUD_CALLOUTS, ALOUD_CLASSES, FOR_THE_GM, GM_ONLY, NUMBERED_SCENE, PARTS

# The parser counts a list and its item as two levels.
MAX_NESTED_LISTS = 16
MAX_DEPTH = 2 * MAX_NESTED_LISTS + 1
# A line such as “Enemies:” stands in for a heading, below all real ones.
LABEL_LEVEL = 7

_CALLOUT = re.compile(r"((?:\x01\d++\x02|[\s*_])*+)\\?\[\\?! *+([^\[\]\\\n]{1,80}+)\\?\](?!\()([+-]?)(.*)")
_BOX = re.compile(
    r"<(?P<tag>div|details|aside|section|blockquote)\b(?P<attributes>[^<>]*+)>"
    r"""|\{\{(?P<curly>(?:"[^"{}]*+"|[^\s{}"])*+)""",
    re.IGNORECASE,
)
_CLASS = re.compile(r"""\bclass\s*+=\s*+(?:["']([^"']*+)|([\w-]++))""", re.IGNORECASE)
_LAYOUT = re.compile(r"wide|page|phb|columns?|center|(?:front|inside|part|back)cover|.*[:=].*|#.*|")
_SUMMARY = re.compile(r"\s*+<summary[^<>]*+>(.{0,300}?)</summary>", re.IGNORECASE | re.DOTALL)
_PAGE = re.compile(r"\\{1,2}(?:page(?:break(?:Num)?)?|column(?:break)?)(?: ?\{.*\})?")
_NOTHING = re.compile(
    rf"{_PAGE.pattern}|:++|(?:\}}\}}\s*+|</?(?:div|section)\b[^<>]*+>\s*+)++|\{{\{{[^\s{{}}]*+(?:\}}\}})?"
    r"|\{\{(?:pageNumber|footnote)\b[^{}]*+\}\}|\{[^{}\s]*+\}|\[[^\[\]]++\]: *+<?data:\S*+|\^[\w-]++"
)
_DEFINITION = re.compile(r"""\[([^\[\]^][^\[\]]*+)\]: *+<?([^\s<>]*[./#][^\s<>]*+)>?(?: ++["'(].*)?""")
_LABEL = re.compile(
    rf"([*_]*+)((?:{'|'.join(PARTS.values())})|act (?:[123]|i{{1,3}})(?=[\W_]*+$))"
    r"(?:\1\s*+(?:[:：]|$)|[:：]\1)(.*)",
    re.IGNORECASE,
)
_SCENE = re.compile(rf"[*_]*+{NUMBERED_SCENE}[*_]*+(?: *+\\?[:.)–—-].{{0,70}}(?<![.,;]))?", re.IGNORECASE)
_LONGEST_RULED_LINE = 2000


def add_block_rules(md: MarkdownIt) -> None:
    ends = ["paragraph", "list"]
    md.block.ruler.at("blockquote", _quotation, {"alt": ends})
    md.block.ruler.at("fence", _fence, {"alt": ends})
    md.block.ruler.at("lheading", _underlined)
    for rule in (_box, _callout, _nothing, _label):
        md.block.ruler.before("table", rule.__name__, rule, {"alt": ["paragraph", "blockquote"]})


def too_deep(line: int) -> Refusal:
    return Refusal(
        f"Line {line}: lists and quotations are nested too deeply; the most is {MAX_NESTED_LISTS} lists."
    )


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].rstrip()


def _is_outside(state: StateBlock, number: int) -> bool:
    return state.sCount[number] < state.blkIndent and not state.isEmpty(number)


def _parse(state: StateBlock, text: str, line: int, *, is_quoted: bool = False) -> None:
    """Add the tokens of some text that begins on this line."""
    env, first = state.env, len(state.tokens)
    inner = {**env, "depth": env["depth"] + state.level, "line": env["line"] + line, "is_quoted": is_quoted}
    if inner["depth"] > MAX_DEPTH or env["calls"] > MAX_DEPTH:
        raise too_deep(env["number_of"](inner["line"]))
    inner["calls"] += 1
    state.md.block.parse(text, state.md, inner, state.tokens)
    for token in state.tokens[first:]:
        token.map = token.map and [token.map[0] + line, token.map[1] + line]


def _push(state: StateBlock, kind: str, text: str, lines: tuple[int, int], info: str, **meta: object) -> None:
    token = state.push(f"{kind}_open", "", 1)
    token.map, token.info, token.meta = list(lines), info, meta
    _parse(state, text, lines[0], is_quoted=kind == "quotation")
    state.push(f"{kind}_close", "", -1)
    state.line = lines[1]


def _quotation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line with no “>” is the GM's, unless it plainly finishes a sentence."""
    if silent or not _line(state, start).startswith(">"):
        return _line(state, start).startswith(">")
    lines: list[str] = []
    for number in range(start, end):
        line = _line(state, number)
        runs_on = line[:1].islower() and lines and (lines[-1][-1:].isalpha() or lines[-1].endswith(","))
        if _is_outside(state, number) or not (line.startswith(">") or runs_on):
            break
        lines.append(line.removeprefix(">").removeprefix(" "))
    _push(state, "quotation", "\n".join(lines), (start, start + len(lines)), "")
    return True


def _callout(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Obsidian's `[!type] Title`. It runs to the end of its quotation or, outside one, of its paragraph."""
    if not (found := _CALLOUT.match(_line(state, start))) or silent:
        return bool(found)
    last = start + 1
    while last < end and not _is_outside(state, last) and not _CALLOUT.match(_line(state, last)):
        if state.isEmpty(last) and not state.env["is_quoted"]:
            break
        last += 1
    kind, _, options = found[2].casefold().partition("|")
    kind, title = kind.strip(), found[1].strip("*_ ") + found[4].strip()
    is_aloud = kind in ALOUD_CALLOUTS and not (GM_ONLY.search(options) or FOR_THE_GM.search(title))
    text = "\n" + state.getLines(start + 1, last, state.blkIndent, False)
    _push(state, "box", text, (start, last), kind, title=title, is_aloud=is_aloud, is_folded=found[3] == "-")
    return True


def _names_of(box: re.Match[str]) -> list[str]:
    """What kind of box it is. One that only lays out the page has no names."""
    if box["tag"]:
        classes = _CLASS.search(box["attributes"])
        names = [*(classes[1] or classes[2] or "" if classes else "").split(), box["tag"]]
    else:
        names = re.sub('"[^"]*+"', "", box["curly"]).split(",")
    names = [one for one in map(str.casefold, names) if one not in ("div", "section")]
    is_secret = GM_ONLY.search((box["attributes"] or box["curly"] or "").replace("_", " "))
    return [one for one in names if not _LAYOUT.fullmatch(one)] + ["secret"] * bool(is_secret)


def _box(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Homebrewery's `{{note … }}`, or an HTML block. One that is never closed ends with its page."""
    line = _line(state, start)
    if not line.startswith(("<", "{{", "}}", "\x01")):
        return False
    if not (box := next((one for one in _BOX.finditer(line) if _names_of(one)), None)):
        return False
    names = _names_of(box)
    is_aloud = bool(ALOUD_CLASSES.intersection(names)) and "secret" not in names
    if not box["tag"] and "}}" in line[box.end() :] and not (is_aloud or names[0] in ("note", "monster")):
        return False
    if silent:
        return True
    edges = re.compile(
        rf"(<{box['tag']}\b)|</{box['tag']}\s*+>" if box["tag"] else r"(\{\{)|\}\}", re.IGNORECASE
    )
    lines, depth, after = [line[box.end() :]], 1, ""
    while True:
        for edge in edges.finditer(lines[-1]):
            if not (depth := depth + (1 if edge[1] else -1)):
                lines[-1], after = lines[-1][: edge.start()], lines[-1][edge.end() :]
                break
        last = start + len(lines)
        # Or else each level would scan the rest of the page before the refusal came.
        if depth > 4 * MAX_DEPTH:
            raise too_deep(state.env["number_of"](state.env["line"] + last - 1))
        if not depth or last >= end or _line(state, last).startswith("\\page"):
            break
        lines.append(state.getLines(last, last + 1, state.blkIndent, False))
    text, title = "\n".join(lines), ""
    if summary := _SUMMARY.match(text):
        text, title = "\n" * summary[0].count("\n") + text[summary.end() :], summary[1]
    _parse(state, line[: box.start()], start)
    if "pagenumber" not in names:
        meta = {"title": title, "is_aloud": is_aloud and not depth, "is_unclosed": bool(depth)}
        _push(state, "box", text, (start, last), names[0], **meta)
    _parse(state, after, last - 1)
    state.line = last
    return True


def _underlined(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The stock rule tries every other on each line of every paragraph, so it is asked only near a rule."""
    for number in range(start + 1, end):
        if not (line := _line(state, number)):
            break
        if not line.strip("=-"):
            return lheading(state, start, end, silent)
    return False


def _fence(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Obsidian's admonitions are fences that hold Markdown."""
    if not fence(state, start, end, silent):
        return False
    if not silent and (token := state.tokens[-1]).info.startswith("ad-"):
        state.tokens.pop()
        settings = re.match(r"(?:(?:title:(.*)|(?:collapse|icon|color):.*)\n)*+", token.content)
        assert settings
        text = "\n" * (1 + settings[0].count("\n")) + token.content[settings.end() :]
        _push(
            state, "box", text, (start, state.line), token.info[3:].strip(), title=(settings[1] or "").strip()
        )
    return True


def _nothing(state: StateBlock, start: int, _: int, silent: bool) -> bool:
    """A page break or the like, a link's definition, or comments alone. Comments do not end a paragraph."""
    line = _line(state, start)
    bare = unmarked(line).strip()
    if len(bare) > _LONGEST_RULED_LINE or (silent and not bare):
        return False
    definition = _DEFINITION.fullmatch(bare)
    if bare and not (is_nothing := _NOTHING.fullmatch(bare)) and not definition:
        return False
    if not silent:
        token = state.push("remark", "", 0)
        token.content = marks_in(line)
        token.content += f"{definition[1]}: <{definition[2]}>" if definition and not is_nothing else ""
        token.map, state.line = [start, start + 1], start + 1
    return True


def _label(state: StateBlock, start: int, _: int, silent: bool) -> bool:
    """Plain text's headings: `Scene 1: The chapel`, `NPCs`, or `Enemies:` with its list on the same line."""
    if state.env["calls"] or state.sCount[start] or (state.level and not silent):
        return False
    line = _line(state, start)
    bare = unmarked(line).strip()
    label = _LABEL.fullmatch(bare)
    if not (label or _SCENE.fullmatch(bare)):
        return False
    if start + 1 < state.lineMax and re.fullmatch("===+|---+", _line(state, start + 1)):
        return False
    if not silent:
        token = state.push("heading", f"h{LABEL_LEVEL}", 0)
        token.content, token.map = line, [start, start + 1]
        if label and label[3].strip():
            token.content, token.meta = label[2], {"rest": label[3].strip()}
            rest = state.push("paragraph", "p", 0)
            rest.content, rest.map = label[3].strip() + marks_in(line), token.map
        state.line = start + 1
    return True
