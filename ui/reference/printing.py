"""Choosing what to put on paper."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.pictures.gallery import Look
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import set_to, show
from ui.kit.markup import Child, Markup, h, join
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import icon_button, primary, row_button, switch
from ui.kit.widgets.faces import face
from ui.kit.widgets.inputs import toggled
from ui.kit.widgets.layout import rows


@screen("print")
@dataclass(frozen=True)
class PrintPage(Page):
    left_out: tuple[str, ...] = ()

    def draw(self, view: View) -> Content:
        papers = {name: paper for name, paper in view.game.papers(view.campaign).items() if paper}
        left_out = self.field(lambda f: f.left_out)
        chosen = [
            h("section.part", h("h2.label", name), paper)
            for name, paper in papers.items()
            if name not in self.left_out
        ]
        switches = [
            switch(name, "", set_to(left_out, toggled(self.left_out, name)), on=name not in self.left_out)
            for name in papers
        ]
        others = [
            row_button(one.label, one.detail, show(one.page), one.icon)
            for one in view.game.other_papers(view.campaign)
        ]
        body = join(h("div.no-print.narrow", rows(switches), bool(others) and rows(others)), chosen)
        return Content("Print", body, primary("Print", print_now() if chosen else None, icon="printer"))


def hero_papers(each: Iterable[Markup]) -> Markup:
    sheets = join(each)
    return sheets and h("div.paper.sheets", sheets)


def hero_paper(name: str, look: Look, *content: Child) -> Markup:
    """It is handed to the player, so its notes are blank: the GM's own stay off it."""
    return h("article.card.hero", h("h3", face(look), name), content, h("p.notes", h("b", "Notes")))


@action(Host)
def print_now(host: Host) -> None:
    host.device.print_page()


def print_button() -> Markup:
    return icon_button("printer", "Print", show(PrintPage()))
