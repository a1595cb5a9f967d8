"""What a player does without dice: move, choose in a rest, and name tags."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.fight.acting import Move, Pass
from engine.doubledown.heroes.rest import Rest, short_rest
from engine.doubledown.seat.commands import NameTag
from engine.doubledown.seat.view import PlayersTable
from engine.doubledown.table.hero import exhausted_tags
from ui.kit.intents import send
from ui.kit.markup import join
from ui.kit.pages import Content, View, sheet
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.inputs import choices, several, text_field, toggle
from ui.kit.widgets.layout import group, hint, rows
from ui.kit.widgets.marks import diamonds
from ui.seats.views import SeatPage, SeatView, seated


@sheet("seat.doubledown.move", keeps="nothing")
@dataclass(frozen=True)
class MovePage(SeatPage):
    takes_turn: bool = False

    def at_seat(self, view: SeatView) -> Content:
        table = view.campaign.state_of(PlayersTable)
        if reason := table.why_not_go(view.hero):
            raise Refusal(reason)
        scene, only = table.running_scene(), self.field(lambda f: f.takes_turn)
        if not scene.places:
            text = "Say where you go. Moving is free if you roll too; moving alone uses your turn."
            return Content(
                "Move", hint(text), button("Move, and end my turn", send(Pass(view.hero, moved=True)))
            )
        here = scene.whereabouts.get(view.hero)
        places = [
            chip(one.name, send(Move((view.hero,), one.id, self.takes_turn)), on=one is here)
            for one in scene.places
        ]
        ends = toggle(only, "And end my turn", "Moving is free if you roll too.")
        return Content("Move", join(rows(ends), group("Tap where you go", places)))


@sheet("seat.doubledown.rest", keeps="nothing")
@dataclass(frozen=True)
class SeatRestPage(SeatPage):
    tags: tuple[int, ...] = ()

    def prefilled(self, view: View) -> Self:
        return replace(self, tags=_called(seated(view)).tags)

    def at_seat(self, view: SeatView) -> Content:
        rest, hero = _called(view), view.campaign.table.hero(view.hero)
        (stress, allowed), worn = short_rest(hero), exhausted_tags(hero)
        options = [(tag.id, f"{tag.label} {diamonds(tag.level)}") for tag in worn]
        body = join(
            hint(f"The GM calls a rest. You recover {stress} stress and {counted(allowed, 'tag')}."),
            group("Which tags", several(self.field(lambda f: f.tags), options)),
        )
        command = replace(rest, tags=tuple(tag.id for tag in worn if tag.id in self.tags))
        return Content("A short rest", body, primary("Take the rest", send(command), icon="tent"))


def _called(view: SeatView) -> Rest:
    if not isinstance(view.asked, Rest):
        raise Refusal("The GM has not called a rest.")
    return view.asked


@sheet("seat.doubledown.name_tag", keeps="nothing")
@dataclass(frozen=True)
class NameTagPage(SeatPage):
    level: int | None = None
    name: str = ""

    def at_seat(self, view: SeatView) -> Content:
        blank = {tag.level: tag for tag in view.campaign.table.hero(view.hero).tags if not tag.name}
        if not blank:
            raise Refusal("Every tag has a name.")
        level = self.field(lambda f: f.level)._replace(
            value=self.level if self.level in blank else max(blank)
        )
        body = join(
            group("Level", choices(level, [(one, diamonds(one)) for one in sorted(blank, reverse=True)])),
            text_field(view, self.field(lambda f: f.name), "Name", "A trait, some gear or a power"),
        )
        command = NameTag(blank[level.value or 0].id, self.name.strip())
        return Content(
            "Name a tag", body, primary("Name it", send(command, "stay", (self, replace(self, name=""))))
        )
