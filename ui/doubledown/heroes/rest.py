"""Short and long rests."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from engine.core.words import counted
from engine.doubledown.heroes.rest import Rest, short_rest
from engine.doubledown.table.hero import Hero, exhausted_tags
from engine.seats.requests import AskFor
from ui.kit.fields import Field, rows_of
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import choices, error, several
from ui.kit.widgets.layout import group, hint
from ui.kit.widgets.marks import diamonds

Length = Literal["short", "long"]
LENGTHS: dict[Length, str] = {"short": "Short", "long": "Long"}


@dataclass(frozen=True)
class Recovering:
    """The tags that one hero recovers."""

    id: int
    tags: tuple[int, ...]


@tall_sheet("doubledown.rest")
@dataclass(frozen=True)
class RestPage(Page):
    length: Length = "short"
    who: tuple[int, ...] = ()
    recovering: tuple[Recovering, ...] = ()

    def prefilled(self, view: View) -> Self:
        table = view.campaign.table
        usual = (
            Recovering(h.id, tuple(t.id for t in exhausted_tags(h)[: short_rest(h)[1]])) for h in table.party
        )
        return replace(self, who=tuple(holder.id for holder in table.holders), recovering=tuple(usual))

    def draw(self, view: View) -> Content:
        table, who, is_short = view.campaign.table, self.field(lambda f: f.who), self.length == "short"
        resting = [
            row
            for row in rows_of(self.field(lambda f: f.recovering))
            if is_short and row.value.id in self.who
        ]
        recovers = "half the stress and exhausted tags, rounded down" if is_short else "all stress and tags"
        body = join(
            group("How long", choices(self.field(lambda f: f.length), LENGTHS.items())),
            hint(f"A {self.length} rest recovers {recovers}."),
            group(
                "Who rests",
                several(who, [(one.id, one.name) for one in table.holders]) or hint("Add a hero first."),
            ),
            error(view, who),
            [_recovery(table.hero(row.value.id), row.part(lambda one: one.tags)) for row in resting],
        )
        worn = {tag.id for hero in table.party for tag in exhausted_tags(hero)}
        command = Rest(
            self.length, self.who, tuple(tag for row in resting for tag in row.value.tags if tag in worn)
        )
        take = primary(f"Take a {self.length} rest", send(command), icon="tent")
        return Content("Rest", body, join(_let_them_choose(view, command), take))


def _let_them_choose(view: View, rest: Rest) -> Markup:
    """Those with a seat and a choice of tags are asked. Everyone else rests at once."""
    table = view.campaign.table
    choosing = [one for one in rest.who if one in view.seated_heroes and short_rest(table.hero(one))[1]]
    if rest.length == "long" or not choosing:
        return EMPTY

    def part(*who: int) -> str:
        return Rest("short", who, tuple(tag for tag in rest.tags if table.tag(tag)[0].id in who)).text

    others = [one for one in rest.who if one not in choosing]
    ask = AskFor(tuple(map(part, choosing)), part(*others) if others else None)
    return button("Let players choose", send(ask), "primary.ask", icon="message-circle")


def _recovery(hero: Hero, tags: Field[tuple[int, ...]]) -> Markup:
    stress, allowed = short_rest(hero)
    title = f"{hero.name} recovers {stress} stress and {counted(allowed, 'tag')}"
    if not allowed:
        return hint(f"{title}.") if stress else EMPTY
    return group(
        title, several(tags, [(tag.id, f"{tag.label} {diamonds(tag.level)}") for tag in exhausted_tags(hero)])
    )
