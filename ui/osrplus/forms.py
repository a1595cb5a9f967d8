"""Writing an OSR+ hero, and the tags that the party shares."""

from collections.abc import Sequence
from dataclasses import asdict

from engine.osrplus.hero import ATTRIBUTES, MAX_SCORE, SUGGESTED_SKILLS, Adventurer
from engine.osrplus.heroes import ShareTags, StanceLine, TraitLine, WriteAdventurer
from engine.scenecheck.party import Stance, Trait
from ui.actions import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip, primary
from ui.kit.widgets.fields import choices, stepper, text_area, text_field, toggle
from ui.kit.widgets.layout import fold, group, hint, section
from ui.kit.widgets.lists import ListEditor
from ui.osrplus.hero import spendable
from ui.pages import Page, View, tall_sheet

EFFECTS = {"nothing": "Nothing", "modifier": "A modifier", "reroll": "A reroll"}


@tall_sheet
def hero_form(view: View) -> Page:
    who = view.id("who")
    old = view.roster.hero(who) if who else Adventurer(0, "")
    skills = _traits(view, "skills", old.skills)
    story_tags = _traits(view, "story_tags", old.story_tags)
    weaknesses = _traits(view, "weaknesses", old.weaknesses)
    stances, stance_fields = _stances(view, old.stances)
    known = {row["name"] for row in skills.rows}
    suggested = [
        chip(name, skills.adding(name=name), on=None) for name in SUGGESTED_SKILLS if name not in known
    ]
    scores = list(enumerate(old.attributes))
    body = join(
        text_field(view, "name", "Name", old.name),
        section(
            "Attributes",
            hint("From 0 to 6 at the start; 3 is average."),
            [stepper(view, f"attributes.{at}", ATTRIBUTES[at], score, 0, MAX_SCORE) for at, score in scores],
        ),
        section("Skills, +2", _fields(skills, "Skill"), fold("Suggested skills", h("div.chips", suggested))),
        section("Story tags, +2 once a game night", _fields(story_tags, "Story tag")),
        section("Weakness tags, −2 once a game night", _fields(weaknesses, "Weakness tag")),
        section("Stances", stance_fields),
        text_area(view, "notes", "Notes", old.notes),
    )
    command = WriteAdventurer(
        view.text("name", old.name),
        tuple(view.number(f"attributes.{at}", score) for at, score in scores),
        _lines(skills),
        _lines(story_tags),
        _lines(weaknesses),
        stances,
        view.text("notes", old.notes),
        who,
    )
    if who:
        return Page(f"Edit {old.name}", body, primary("Save", send(command)))
    return Page("New hero", body, primary("Add hero", send(command)))


@tall_sheet
def shared_tags(view: View) -> Page:
    old = view.roster.shared_tags
    editor = _traits(view, "shared_tags", old)
    body = join(
        hint("Story tags that anyone can use, each once a game night."),
        _fields(editor, "Shared tag"),
        spendable("Tonight", old),
    )
    return Page("Shared tags", body, primary("Save", send(ShareTags(_lines(editor)))))


def _traits(view: View, name: str, old: Sequence[Trait]) -> ListEditor:
    return ListEditor(view, name, [asdict(trait) for trait in old], {"name": "", "id": None})


def _fields(editor: ListEditor, label: str) -> Markup:
    return join(
        [editor.line(at, label) for at in range(len(editor.rows))],
        editor.add_button(f"Add a {label.lower()}"),
    )


def _lines(editor: ListEditor) -> tuple[TraitLine, ...]:
    return tuple(TraitLine(**row) for row in editor.filled())


def _stances(view: View, old: Sequence[Stance]) -> tuple[tuple[StanceLine, ...], Markup]:
    editor = ListEditor(view, "stances", [asdict(stance) for stance in old], asdict(StanceLine("")))
    panels = [
        h(
            "div.party",
            editor.line(at, "Stance"),
            group(
                "What it does to a roll", choices(editor.field(at, "effect"), row["effect"], EFFECTS.items())
            ),
            row["effect"] == "modifier"
            and stepper(view, editor.field(at, "modifier"), "Modifier", row["modifier"], -6, 6),
            toggle(view, editor.field(at, "nightly"), "Once a game night", default=row["nightly"]),
        )
        for at, row in enumerate(editor.rows)
    ]
    return tuple(StanceLine(**row) for row in editor.filled()), join(
        panels, editor.add_button("Add a stance")
    )
