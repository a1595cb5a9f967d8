"""The line that coaches a first game. It is worked out from the campaign each time, and remembers nothing."""

from typing import NamedTuple

from ui.host import Host
from ui.kit.actions import action
from ui.kit.markup import EMPTY, Child, Markup, h
from ui.kit.pages import Page, View
from ui.kit.widgets.buttons import button


class Tip(NamedTuple):
    """What to notice and what to do next. The `is_last` one has nothing left to skip."""

    title: str
    text: Child
    is_last: bool = False


def guide(view: View, page: Page) -> Markup:
    """For the page that is in front."""
    is_guided = view.campaign_id and view.shelf.marks(view.campaign_id).guided
    return view.game.coaching(view, page) if is_guided else EMPTY


def coaching_line(tip: Tip | None) -> Markup:
    if not tip:
        return EMPTY
    label = "Finish" if tip.is_last else "Skip"
    return h(
        "div.margin-note.guide",
        h("p", h("b.lead", tip.title, ". "), tip.text, aria_live="polite"),
        button(label, _stop(), "plain" if tip.is_last else "quiet", name=f"{label} the guide"),
        role="group",
        aria_label="Guide",
    )


def control(label: str) -> Markup:
    """The name of something to tap."""
    return h("b.control", label)


@action(Host)
def _stop(host: Host) -> None:
    if host.campaign_id:
        host.shelf.mark(host.campaign_id, guided=False)
