"""Writing an OSR+ hero, and the tags that the party shares."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.checks.party import StanceEffect, Trait
from engine.osrplus.hero import ATTRIBUTES, COUNTERS, MAX_POINTS, MAX_SCORE, SUGGESTED_SKILLS, Adventurer
from engine.osrplus.heroes import ShareTags, StanceLine, TraitLine, WriteAdventurer
from ui.kit.fields import Field, rows_of, whole_number
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.inputs import choices, number_field, stepper, text_area, text_field, toggle
from ui.kit.widgets.layout import fold, group, hint, section
from ui.kit.widgets.lists import add_button, filled, row_line
from ui.osrplus.cards import spendable

EFFECTS: dict[StanceEffect, str] = {"nothing": "Nothing", "modifier": "A modifier", "reroll": "A reroll"}


@dataclass(frozen=True)
class TraitRow:
    name: str = ""
    id: int | None = None


@dataclass(frozen=True)
class StanceRow:
    name: str = ""
    effect: StanceEffect = "nothing"
    modifier: int = 0
    nightly: bool = False
    id: int | None = None


TraitRows = tuple[TraitRow, ...]


@tall_sheet("osrplus.edit_hero")
@dataclass(frozen=True)
class EditAdventurerPage(Page):
    who: int | None = None
    name: str = ""
    attributes: tuple[int, ...] = Adventurer.attributes
    skills: TraitRows = ()
    story_tags: TraitRows = ()
    weaknesses: TraitRows = ()
    stances: tuple[StanceRow, ...] = ()
    notes: str = ""
    most: tuple[str, ...] = ("",) * 3

    def prefilled(self, view: View) -> "EditAdventurerPage":
        if self.who is None:
            return self
        old = view.campaign.roster.hero(self.who)
        stances = tuple(StanceRow(s.name, s.effect, s.modifier, s.nightly, s.id) for s in old.stances)
        skills, story_tags, weaknesses = map(_rows, (old.skills, old.story_tags, old.weaknesses))
        return EditAdventurerPage(
            old.id,
            old.name,
            old.attributes,
            skills,
            story_tags,
            weaknesses,
            stances,
            old.notes,
            tuple(str(one.most or "") for one in old.counters),
        )

    def draw(self, view: View) -> Content:
        skills, stances = self.field(lambda f: f.skills), self.field(lambda f: f.stances)
        suggested = [
            chip(name, set_to(skills, (*self.skills, TraitRow(name))), on=None)
            for name in SUGGESTED_SKILLS
            if all(row.name != name for row in self.skills)
        ]
        scores = zip(rows_of(self.field(lambda f: f.attributes)), ATTRIBUTES, strict=False)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name"),
            section(
                "Attributes",
                hint("From 0 to 6 at the start; 3 is average."),
                [stepper(score, name, 0, MAX_SCORE) for score, name in scores],
            ),
            section(
                "Skills, +2",
                _fields(view, skills, "Skill"),
                fold("Suggested skills", h("div.chips", suggested)),
            ),
            section(
                "Story tags, +2 once a game night",
                _fields(view, self.field(lambda f: f.story_tags), "Story tag"),
            ),
            section(
                "Weakness tags, −2 once a game night",
                _fields(view, self.field(lambda f: f.weaknesses), "Weakness tag"),
            ),
            section(
                "Stances",
                [_stance(view, stances, at) for at in range(len(self.stances))],
                add_button(view, stances, StanceRow(), "Add a stance"),
            ),
            fold(
                "HP, AP and MP",
                hint("Leave blank any that your table does not count."),
                [
                    number_field(view, most, f"Most {name}", 0, MAX_POINTS)
                    for most, name in zip(rows_of(self.field(lambda f: f.most)), COUNTERS, strict=False)
                ],
                opened=any(self.most),
            ),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )
        if self.who:
            return Content(
                f"Edit {view.campaign.roster.hero(self.who).name}",
                body,
                primary("Save", send(self._command())),
            )
        return Content("New hero", body, primary("Add hero", send(self._command())))

    def _command(self) -> WriteAdventurer:
        stances = tuple(
            StanceLine(s.name.strip(), s.effect, s.modifier, s.nightly, s.id) for s in filled(self.stances)
        )
        skills, story_tags, weaknesses = map(_lines, (self.skills, self.story_tags, self.weaknesses))
        return WriteAdventurer(
            self.name.strip(),
            self.attributes,
            skills,
            story_tags,
            weaknesses,
            stances,
            self.notes.strip(),
            self.who,
            tuple(whole_number(one.strip() or "0") for one in self.most),
        )


@tall_sheet("osrplus.shared_tags")
@dataclass(frozen=True)
class SharedTagsPage(Page):
    shared_tags: TraitRows = ()

    def prefilled(self, view: View) -> Self:
        return replace(self, shared_tags=_rows(view.campaign.roster.shared_tags))

    def draw(self, view: View) -> Content:
        body = join(
            hint("Story tags that anyone can use, each once a game night."),
            _fields(view, self.field(lambda f: f.shared_tags), "Shared tag"),
            spendable("Tonight", view.campaign.roster.shared_tags),
        )
        return Content("Shared tags", body, primary("Save", send(ShareTags(_lines(self.shared_tags)))))


def _rows(traits: Iterable[Trait]) -> TraitRows:
    return tuple(TraitRow(trait.name, trait.id) for trait in traits)


def _lines(rows: TraitRows) -> tuple[TraitLine, ...]:
    return tuple(TraitLine(row.name.strip(), row.id) for row in filled(rows))


def _fields(view: View, rows: Field[TraitRows], label: str) -> Markup:
    lines = [row_line(view, rows, at, label) for at in range(len(rows.value))]
    return join(lines, add_button(view, rows, TraitRow(), f"Add a {label.lower()}"))


def _stance(view: View, stances: Field[tuple[StanceRow, ...]], at: int) -> Markup:
    row = stances.part(lambda each: each[at])
    return h(
        "div.party",
        row_line(view, stances, at, "Stance"),
        group("What it does to a roll", choices(row.part(lambda s: s.effect), EFFECTS.items())),
        row.value.effect == "modifier" and stepper(row.part(lambda s: s.modifier), "Modifier", -6, 6),
        toggle(row.part(lambda s: s.nightly), "Once a game night"),
    )
