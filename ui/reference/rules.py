"""The rules reference."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from ui.kit.intents import show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Finding, Page, View, tall_sheet
from ui.kit.terms import Glossary
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import fold, group, hint
from ui.reference.terms import TermPage, terms_in
from ui.reference.topics import UNOFFICIAL, Topic


@tall_sheet("rules", keeps="nothing")
@dataclass(frozen=True)
class RulesPage(Page):
    about: str = ""
    topic: int = 0

    def draw(self, view: View) -> Content:
        books = view.game.rulebooks()
        about = self.field(lambda f: f.about)._replace(
            value=self.about if self.about in books else next(iter(books), "")
        )
        first = next(terms_in(view.game.glossaries.get(about.value, {})), None)
        body = join(
            len(books) > 1
            and group("About", choices(about, [(key, title) for key, (title, _) in books.items()])),
            bool(books)
            and h("div.topics", _folds(books[about.value][1], self.topic), id=f"about-{about.value}"),
            hint(UNOFFICIAL),
        )
        words = first and button("Words", show(TermPage(first.word)), "quiet", icon="info")
        return Content("Rules", body, tools=join(words))


def rules_button(about: str = "") -> Markup:
    return icon_button("book-open", "Rules", show(RulesPage(about)))


def rule_findings(
    about: str, topics: Iterable[Topic], glossaries: Mapping[str, Glossary]
) -> Iterator[Finding]:
    for term in terms_in(glossaries[about]):
        yield Finding("Words", term.word, term.meaning, TermPage(term.word))
    for at, topic in enumerate(topics):
        words = " ".join(line for line in topic.lines if not isinstance(line, Markup))
        yield Finding("Rules", topic.title, words, RulesPage(about, at))


def _folds(topics: Sequence[tuple[str, Markup]], first: int) -> list[Markup]:
    """The one that was asked for is open, at the top."""
    ordered = sorted(enumerate(topics), key=lambda pair: pair[0] != first)
    return [fold(title, text, opened=at == first) for at, (title, text) in ordered]
