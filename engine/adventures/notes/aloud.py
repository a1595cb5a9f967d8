"""What the players may be given. Text is the GM's unless its author marked it as theirs."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from markdown_it.token import Token

from ...core.refusal import Refusal
from .comments import unmarked
from .page import Block, Page, walk
from .spans import LONGEST_PIECE, spans
from .words import FOR_THE_GM, GM_ONLY, READ_ALOUD

TASK = re.compile(r"\[([ xX/-])\]\s++")
# Labels are found by their emphasis, so for a time these two characters stand for its start and end.
_OPEN, _CLOSE = "\x03", "\x04"
_EMPHASIS = re.compile("[\x03\x04]")
_ALOUD_LABEL = re.compile(
    rf"[\W_]{{0,8}}?{READ_ALOUD}(?: \([^()\n]*+\))?(?:\x04*+ ?[:：–—]\x04*+|[.]?\x04++(?: -)?| *+$)\s*+",
    re.IGNORECASE | re.MULTILINE,
)
# The first few words of a line, a sentence, a bracket or an emphasis, if something sets them off.
_LABEL = re.compile(
    r"(?:(?P<line>^)[^\w\n\"“‘'(\[\x03]{0,4}|(?<=[.!?”\"] )|(?=[(\[\x03]))"
    r"(?P<lead>[(\[\x03]{0,3}+)[^\w\n\"“‘']{0,3}+"
    r"(?P<words>\w(?:[^\n:：.!?,;\x04\]–—]|\.(?=\w)){0,60}?)"
    r"(?P<end>\x04*+ ?[:：](?!\d|//)|[.!]\x04|\x04++(?:\.| *+$)|\]|\x04*+ ?[–—]|\x04*+ -+ )",
    re.MULTILINE,
)
_SPEECH = re.compile(
    r"^you\b|\b(?:says?|said|reads?|asks?|whispers?|shouts?|calls?|cries|sings?|mutters?|repl(?:y|ies)|written|words)$",
    re.IGNORECASE,
)
_RULING = re.compile(
    r"^(?:if|when|once|on a|after|unless|success|failure|trap|truth|tactics)\b|\bDC ?\d", re.IGNORECASE
)
# Markup that did not parse may hold a secret, and so may whatever follows it.
_BROKEN = re.compile(r"\[\[|\[!|%%|<!--|\]\(|<\w+ [^<>]*=")
LISTS = ("bullet_list", "ordered_list", "list_item")


class Passage(NamedTuple):
    """`text` is all that the players get. What it stood among is `withheld`: blocks, and runs of tokens."""

    text: str
    withheld: list[Block | list[Token]]


def passages_in(blocks: Sequence[Block]) -> Iterator[tuple[Block, Passage | None]]:
    """Each of these blocks, with what of it is read aloud. Do not ask about those inside a box."""
    is_announced = is_private = False
    end = -1
    for block in blocks:
        # A quotation straight after the GM's own is the rest of it.
        is_private = is_private and block.start <= end
        words = (
            _marked(block.text)[0] if block.kind == "paragraph" and len(block.text) < LONGEST_PIECE else ""
        )
        passage = None
        if block.kind == "box" and block.meta.get("is_aloud"):
            passage = _passage(block, is_marked=True)
        elif block.kind == "quotation" and not is_private:
            passage = _passage(block, is_marked=is_announced)
        elif block.kind == "paragraph" and (is_announced or _ALOUD_LABEL.match(words)):
            passage = _passage(block, is_marked=False)
        yield block, passage
        is_announced, end = bool(_ALOUD_LABEL.fullmatch(words)), block.end
        if block.kind in ("box", "quotation"):
            is_private = not passage or any(isinstance(one, Block) for one in passage.withheld)
        elif not is_announced and _is_only_a_gms_label(words):
            is_private, end = True, block.end + 1


def read_aloud(notes: str) -> list[str]:
    """The text of each passage that is marked for the players."""

    def within(blocks: Sequence[Block]) -> Iterator[str]:
        for block, passage in passages_in(blocks):
            if passage:
                yield passage.text
            elif block.kind in LISTS:
                yield from within(block.children)

    with suppress(Refusal):
        return list(within(Page(notes).blocks))
    return []


def showable(notes: str) -> list[str]:
    """What the GM may choose to show: the passages, then any paragraph, less its comments and targets."""
    with suppress(Refusal):
        blocks = (one for one in walk(Page(notes).blocks) if one.kind == "paragraph")
        texts = (
            _tidy(_BROKEN.split(_marked(one.text)[0], 1)[0])
            for one in blocks
            if len(one.text) < LONGEST_PIECE
        )
        others = (text for text in texts if text and not _ALOUD_LABEL.fullmatch(text))
        return list(dict.fromkeys([*read_aloud(notes), *others]))
    return []


def _passage(block: Block, *, is_marked: bool) -> Passage | None:
    teller = _Teller()
    teller.tell([block], is_marked=is_marked)
    text = "\n\n".join(teller.said)
    return Passage(text, teller.withheld) if text else None


class _Teller:
    """Goes through a passage in order. From the first sign that it has turned to the GM, it is the GM's."""

    def __init__(self) -> None:
        self.said: list[str] = []
        self.withheld: list[Block | list[Token]] = []
        self._has_turned = False

    def tell(self, blocks: Sequence[Block], *, is_marked: bool) -> None:
        private_until = -1
        for at, block in enumerate(blocks):
            # Markdown takes a line straight after a nested quotation as more of it.
            if self._has_turned or block.start == private_until:
                self.withheld.append(block)
                private_until = block.end
            elif block.kind == "paragraph" and len(block.text) < LONGEST_PIECE:
                self._say(block, is_marked=is_marked)
            elif block.kind in LISTS:
                self.tell(block.children, is_marked=is_marked)
            elif block.kind == "quotation" and not _is_a_sidebar(block):
                self.tell(block.children, is_marked=is_marked and not self.said)
                private_until, self._has_turned = block.end if self._has_turned else -1, False
            elif block.kind == "box" and block.meta.get("is_aloud"):
                self.withheld += [spans(title) for title in [block.meta["title"]] if title]
                self.tell(block.children, is_marked=True)
            elif block.kind != "hr":
                self.withheld.append(block)
                private_until = block.end if block.kind in ("box", "quotation") else -1
                is_title = not at and not (GM_ONLY.search(block.text) or FOR_THE_GM.search(block.text))
                self._has_turned = block.kind == "paragraph" or (block.kind == "heading" and not is_title)

    def _say(self, block: Block, *, is_marked: bool) -> None:
        text, hidden, is_left_open = _marked(block.text)
        if label := _ALOUD_LABEL.match(text):
            text = text[label.end() :]
        cut = _turn_in(text, is_marked=is_marked)
        self._has_turned = is_left_open or cut < len(text)
        if not (said := _tidy(text[:cut])) and self._has_turned:
            self.withheld.append(block)
            return
        self.said += [said] * bool(said)
        rest = [Token("text", "", 0, content=_tidy(text[cut:]))] * (cut < len(text))
        self.withheld += [run for run in (hidden, rest) if run]


def _is_a_sidebar(quotation: Block) -> bool:
    return any(
        one.kind in ("heading", "table") or re.search("(?i)<(?:h[1-6]|table)", one.text)
        for child in quotation.children
        if child.kind not in ("box", "quotation")
        for one in walk([child])
    )


def _marked(markdown: str) -> tuple[str, list[Token], bool]:
    """Its words with their emphasis, the tokens that are the GM's, and whether one of those was left open."""
    words: list[str] = []
    hidden: list[Token] = []
    secret, depth = "", 0
    for token in spans(TASK.sub("", markdown, 1) if TASK.match(markdown) else markdown):
        opens, closes = token.type in ("tag", "s_open"), token.type in ("end_tag", "s_close")
        if not depth and opens and token.meta.get("is_secret", True):
            secret = token.tag
        if token.tag == secret and (opens or (closes and depth)):
            depth += 1 if opens else -1
            secret = secret if depth else ""
            hidden.append(token)
        elif depth or token.type in ("comment", "picture", "footnote_ref"):
            hidden.append(token)
        elif token.tag in ("strong", "em", "b", "i", "mark"):
            words.append(_OPEN if token.nesting > 0 or opens else _CLOSE)
        else:
            words.append(unmarked(token.content))
    return re.sub(r"(?m)^[ \t]++", "", "".join(words)).strip(), hidden, depth > 0


def _turn_in(text: str, *, is_marked: bool) -> int:
    """Where the text stops being the players'. In a box marked as theirs, a speaker's name is no label."""
    cuts = [len(text)]
    if broken := _BROKEN.search(text):
        cuts.append(broken.start())
    if warning := FOR_THE_GM.search(text):
        cuts.append(max(text.rfind(stop, 0, warning.start()) for stop in ".!?\n") + 1)
    at = 0
    while label := _LABEL.search(text, at):
        if _is_for_the_gm(label) or (
            not is_marked and label["line"] is not None and _is_a_label(label, text)
        ):
            return min(*cuts, label.start())
        at = label.start("words") + 1
    return min(cuts)


def _is_for_the_gm(label: re.Match[str]) -> bool:
    words, has_colon = label["words"], label["end"].endswith((":", "："))
    if _SPEECH.search(words):
        return False
    is_named = GM_ONLY.search(words) and len(words.split()) <= (4 if has_colon else 2)
    is_set_off = has_colon or label["lead"] or label["line"] is not None
    return bool((is_named and is_set_off) or (has_colon and _RULING.search(words)))


def _is_only_a_gms_label(words: str) -> bool:
    label = _LABEL.match(words)
    return bool(label and not words[label.end() :].strip("\x04 ") and _is_for_the_gm(label))


def _is_a_label(label: re.Match[str], text: str) -> bool:
    words, end = label["words"], label["end"]
    count, has_more = len(words.split()), bool(text[label.end() :].strip("\x04 "))
    if end.endswith((":", "：")):
        return _CLOSE in text[label.start("end") : label.end() + 1] or (
            count <= 3 and not _SPEECH.search(words)
        )
    return _OPEN in label["lead"] and _CLOSE in end and count <= 4 and has_more and "!" not in end


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in _EMPHASIS.sub("", text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" ([.,](?!\S))", r"\1", "\n".join(lines))).strip()
