"""Making a hero by hand, on the GM's phone or at a player's seat."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.words import listed
from engine.doubledown.heroes.creation import (
    completed_tags,
    default_stats,
    departures,
    fitted,
    random_level,
)
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.heroes.reader.tag_list import read_tag_list
from engine.doubledown.table.hero import STARTING_TAGS
from engine.doubledown.table.state import Table
from engine.samples import mill, one_shot
from ui.doubledown.heroes.forms import (
    Levels,
    TagRow,
    TagRows,
    stat_picker,
    stat_steppers,
    tag_entries,
    tag_lines,
)
from ui.kit.fields import rows_of
from ui.kit.intents import become, send, set_to, set_to_face
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.dice import pad
from ui.kit.widgets.inputs import text_area, text_field, toggle
from ui.kit.widgets.layout import buttons, caution, fold, group, hint, section
from ui.kit.widgets.marks import tag, tags
from ui.seats.views import SeatView

# By name, each one's stats and list of tags.
READY = {**mill.PARTY, **{name: hero[:2] for name, hero in one_shot.PARTY.items()}}


@tall_sheet("doubledown.new_hero")
@dataclass(frozen=True)
class NewHeroPage(Page):
    """Stats come from `picks` and tags from `tag_list`, until it is `guided` and has a control for each.

    `d10s` are real dice for random stats, with 0 for those still to come.
    """

    replaces: int | None = None
    name: str = ""
    stats: Levels = ()
    tags: TagRows = tuple(TagRow(level=level) for level in STARTING_TAGS)
    notes: str = ""
    guided: bool = False
    random: bool = True
    real: bool = False
    d10s: tuple[int, ...] = ()
    picks: Levels = ()
    tag_list: str = ""

    def prefilled(self, view: View) -> Self:
        # A draft from an earlier release was made over these. A new one takes its `picks` instead.
        stats = default_stats(view.campaign.table)
        return replace(self, stats=stats, d10s=(0,) * len(stats), picks=(None,) * len(stats))

    def draw(self, view: View) -> Content:
        table, form = view.campaign.table, self._spelt_out()
        can_roll, dead = table.uses("random_stats"), table.hero(self.replaces) if self.replaces else None
        is_rolled, is_one_of_many = can_roll and self.random, not (dead or isinstance(view, SeatView))
        party = listed(hero.name for hero in table.party)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name", "A name is enough to begin"),
            dead is not None and hint(f"Starts with the {dead.earned} experience that {dead.name} earned."),
            can_roll
            and toggle(self.field(lambda f: f.random), "Roll the stats", "Half a d10 each, rounded up."),
            is_rolled and self._real_dice(table),
            self._one_by_one(view, is_rolled) if self.guided else self._quickly(view, form, is_rolled),
            is_one_of_many and party and hint(f"In the party so far: {party}."),
        )
        d10s = tuple(filter(None, self.d10s)) if is_rolled and self.real else ()
        stats, lines = None if is_rolled else form.stats, tag_lines(form.tags)
        command = AddHero(
            self.name.strip(), stats, lines, self.notes.strip(), replaces=self.replaces, d10s=d10s
        )
        notes = departures(form.stats, tuple(line.level for line in lines), random_stats=can_roll)
        blank = NewHeroPage(random=self.random, real=self.real).prefilled(view)
        another = is_one_of_many and button("Add, then another", send(command, "stay", (self, blank)))
        actions = buttons(another, primary("Add hero", send(command, "table")))
        return Content("New hero", body, h("div.throw", map(caution, notes), actions))

    def _spelt_out(self) -> Self:
        """The same hero, with a level for each stat and a row for each tag."""
        if self.guided:
            return self
        rows = _listed_tags(self.tag_list) if self.tag_list.strip() else self.tags
        return replace(self, stats=self.picks, tags=rows, guided=True)

    def _quickly(self, view: View, form: Self, is_rolled: bool) -> Markup:
        label, example = "Tags, best first", "Lockpicks, Twin Knives, Old Debt…"
        named = tags(tag(row.name, row.level) for row in form.tags if row.name)
        return join(
            not is_rolled and stat_picker(view.campaign.table, self.field(lambda f: f.picks)),
            text_area(view, self.field(lambda f: f.tag_list), label, example, lines=2),
            named or hint("Traits, gear or powers: four each at 3◆, 2◆ and 1◆. They can wait."),
            fold("Start from a ready hero", h("div.chips", map(self._ready, READY))),
            button(
                "Choose stats and tags one by one", become(self, form), "quiet", icon="sliders-horizontal"
            ),
        )

    def _ready(self, name: str) -> Markup:
        """A name that the GM typed stays."""
        stats, tag_list = READY[name]
        called = name if not self.name.strip() or self.name in READY else self.name
        made = replace(
            self, name=called, picks=fitted(stats, len(self.picks)), tag_list=tag_list, random=False
        )
        return chip(name, become(self, made), on=self.tag_list == tag_list, detail=tag_list.partition(",")[0])

    def _one_by_one(self, view: View, is_rolled: bool) -> Markup:
        return join(
            not is_rolled
            and section("Stats", stat_steppers(view.campaign.table, self.field(lambda f: f.stats))),
            section(
                "Tags",
                hint("Traits, gear or powers: four each at 3◆, 2◆ and 1◆. Blanks can wait."),
                tag_entries(view, self.field(lambda f: f.tags)),
            ),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )

    def _real_dice(self, table: Table) -> Markup:
        dice, ask = self.field(lambda f: f.d10s), toggle(self.field(lambda f: f.real), "With real dice")
        if not self.real:
            return ask
        levels = [random_level(die) if die else None for die in self.d10s]
        waiting = [
            (name, die) for name, die in zip(table.stats, rows_of(dice), strict=False) if not die.value
        ]
        faces = [
            group(f"The d10 for {name}", pad(10, "Real die", set_to_face(die)), style="throw")
            for name, die in waiting[:1]
        ]
        again = any(self.d10s) and button("Clear the dice", set_to(dice, (0,) * len(self.d10s)), "quiet")
        return join(ask, stat_grid(table.stats, levels), faces, again)


def _listed_tags(text: str) -> TagRows:
    """With a blank for each of a new hero's that is not named yet."""
    written = read_tag_list(text)
    levels = completed_tags([one.level.value for one in written])
    rows = (
        TagRow(one.name, level, one.kind or "lasting") for one, level in zip(written, levels, strict=False)
    )
    return (*rows, *(TagRow(level=level) for level in levels[len(written) : len(STARTING_TAGS)]))
