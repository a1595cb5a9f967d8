"""Rest, and a new game night."""

from dataclasses import dataclass, replace
from typing import Self

from engine.osrplus.rest import NewNight, TakeRest
from ui.campaigns.files import send_all
from ui.kit.intents import send
from ui.kit.markup import h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import error, several, toggle
from ui.kit.widgets.layout import group, hint, rows


def _night(view: View) -> str:
    if any(hero.kept for hero in view.campaign.roster.active):
        return "It restores all MP, and heals a wound or, with none, 1 HP."
    return "It heals one wound."


@sheet("osrplus.rest")
@dataclass(frozen=True)
class TakeRestPage(Page):
    who: tuple[int, ...] = ()
    overnight: bool = True

    def prefilled(self, view: View) -> Self:
        return replace(self, who=tuple(one.id for one in view.campaign.roster.active))

    def draw(self, view: View) -> Content:
        who, party = self.field(lambda f: f.who), [(one.id, one.name) for one in view.campaign.roster.active]
        body = join(
            hint("Any rest outside a scene check brings stances back."),
            group("Who rests", several(who, party) or hint("Add a hero first.")),
            error(view, who),
            toggle(self.field(lambda f: f.overnight), "A night's rest", _night(view)),
        )
        return Content(
            "Rest", body, primary("Take the rest", send(TakeRest(self.who, self.overnight)), icon="tent")
        )


@sheet("osrplus.new_night")
@dataclass(frozen=True)
class NewNightPage(Page):
    rests: bool = False
    backs_up: bool = True

    def draw(self, view: View) -> Content:
        body = join(
            h("p", "Every story tag and weakness tag is ready again. A used stance still needs a rest."),
            rows(
                toggle(
                    self.field(lambda f: f.rests),
                    "A night's rest for everyone",
                    f"Stances return. {_night(view)}",
                ),
                toggle(self.field(lambda f: f.backs_up), "Export a backup", "A file of the whole campaign."),
            ),
        )
        everyone = tuple(hero.id for hero in view.campaign.roster.active)
        commands = [NewNight(), *([TakeRest(everyone)] if self.rests and everyone else [])]
        return Content(
            "New game night",
            body,
            primary("Begin the night", send_all(commands, None, back_up=self.backs_up), icon="moon"),
        )
