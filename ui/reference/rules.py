"""The rules reference."""

from dataclasses import dataclass

from ui.kit.intents import show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import icon_button
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import group, hint
from ui.reference.topics import UNOFFICIAL


@tall_sheet("rules", keeps="nothing")
@dataclass(frozen=True)
class RulesPage(Page):
    about: str = ""

    def draw(self, view: View) -> Content:
        books = view.game.rulebooks()
        about = self.field(lambda f: f.about)._replace(
            value=self.about if self.about in books else next(iter(books), "")
        )
        body = join(
            len(books) > 1
            and group("About", choices(about, [(key, title) for key, (title, _) in books.items()])),
            bool(books) and h("div.topics", books[about.value][1], id=f"about-{about.value}"),
            hint(UNOFFICIAL),
        )
        return Content("Rules", body)


def rules_button(about: str = "") -> Markup:
    return icon_button("book-open", "Rules", show(RulesPage(about)))
