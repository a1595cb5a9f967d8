"""Tapping a word for its meaning, which is shown on the same page until the next tap."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from engine.core.refusal import Refusal
from ui.kit.actions import action
from ui.kit.frames import Frame
from ui.kit.intents import back, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.terms import Glossary, Term
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import group


@lru_cache(maxsize=128)
def term(one: Term, text: str = "") -> Markup:
    """A word within a line of text. It is a full-size target that takes no more room than the word does."""
    text = text or one.word.lower()
    return button(h("span", text), _explain(one.word), "term", name=f"Explain {text}")


@lru_cache(maxsize=32)
def term_button(one: Term) -> Markup:
    """For a word that is itself a button, and already picks something."""
    return icon_button("info", f"Explain {one.word}", _explain(one.word))


def meaning(view: View, front: Frame) -> Markup:
    if not front.word:
        return EMPTY
    shown, _ = _look_up(view, front.word)
    more = button(h("span", "More words"), show(TermPage(shown.word)), "term")
    return h(
        "div.margin-note",
        h("p", h("b.lead", shown.word, ". "), shown.meaning, " ", more, role="alert"),
        icon_button("x", "Dismiss", _explain("")),
    )


@sheet("rules.term", keeps="nothing")
@dataclass(frozen=True)
class TermPage(Page):
    """Every word of a rulebook. The sheet grows upwards, so a longer meaning moves none of them."""

    word: str

    def draw(self, view: View) -> Content:
        (shown, glossary), word = _look_up(view, self.word), self.field(lambda f: f.word)
        others = [
            group(heading, choices(word, [(one.word, one.word) for one in terms]), style="chips.words")
            for heading, terms in glossary.items()
        ]
        body = join(h("p.meaning", shown.meaning, aria_live="polite"), others)
        return Content(shown.word, body, primary("Got it", back()))


def terms_in(glossary: Glossary) -> Iterator[Term]:
    return (one for terms in glossary.values() for one in terms)


def _look_up(view: View, word: str) -> tuple[Term, Glossary]:
    for glossary in view.game.glossaries.values():
        for one in terms_in(glossary):
            if one.word == word:
                return one, glossary
    raise Refusal("This game has no such word.")


@action(Navigator)
def _explain(pages: Navigator, word: str) -> None:
    pages.explain(word)
