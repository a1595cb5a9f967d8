"""The rules reference."""

from engine.doubledown.table import Table
from ui.kit.markup import h, join
from ui.kit.widgets.fields import choices
from ui.kit.widgets.layout import fold, group, hint
from ui.pages import Page, View, tall_sheet
from ui.reference import doubledown, scenechecks
from ui.reference.topics import Topic, set_out

UNOFFICIAL = (
    "An unofficial summary, in our own words, of Double Down (doubledown.help, CC BY-NC 4.0) "
    "and OSR+ (osrplus.com)."
)


@tall_sheet
def rules(view: View) -> Page:
    has_table = isinstance(view.campaign.game, Table)
    about = view.get("about", "turns") if has_table else "checks"
    if about == "turns":
        topics: tuple[Topic, ...] = doubledown.TOPICS
    else:
        topics = (*scenechecks.SCENE_CHECK, *((scenechecks.BRIDGE,) if has_table else scenechecks.OSRPLUS))
    body = join(
        has_table
        and group("About", choices("about", about, [("turns", "Double Down"), ("checks", "Scene checks")])),
        h(
            "div.topics",
            [fold(one.title, set_out(one), opened=one is topics[0]) for one in topics],
            id=f"about-{about}",
        ),
        hint(UNOFFICIAL),
    )
    return Page("Rules", body)
