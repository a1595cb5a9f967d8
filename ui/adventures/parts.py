"""Pieces of a scene that several pages show."""

from engine.adventures.adventure import Adventure, Person, PlannedAct, Scene
from engine.checks.grades import RESULTS, row_span
from engine.checks.state import Act
from engine.core.words import counted
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.widgets.layout import hint

MOST_LISTED = 60


def scene_summary(scene: Scene) -> str:
    acts = {0: "", 1: "A check in one act", 3: "A check in three acts"}[len(scene.acts)]
    talk = "Talk" * (scene.ways[0] == "talk")
    return " · ".join(filter(None, (talk, acts, scene.setup.summary if scene.setup else "")))


def adventure_summary(adventure: Adventure) -> str:
    played = sum(scene.played for scene in adventure.outline)
    scenes = counted(len(adventure.outline), "scene")
    people = counted(len(adventure.people), "person", "people") if adventure.people else ""
    return " · ".join(filter(None, (f"{played} of {scenes} played" if played else scenes, people)))


def act_cards(scene: Scene) -> Markup:
    def card(number: int, act: PlannedAct) -> Markup:
        outcomes = [(key, name, getattr(act.stakes, key)) for key, name in RESULTS.items()]
        lines = [
            h(f"p.outcome.{tone}", h("b", f"{name}: "), text)
            for tone, name, text in (*outcomes, ("raise", "Raise", act.cue.prize))
            if text
        ]
        demand = " · ".join(filter(None, (act.cue.attribute, f"clean at {row_span(Act.clean_at, number)}")))
        title = h("h3", f"Act {number} ", h("small", demand))
        situation = act.cue.situation and h("p", act.cue.situation)
        return h("article.card.planned", title, situation, lines or hint("The stakes are yours to tell."))

    return h("div.cards", [card(number, act) for number, act in enumerate(scene.acts, 1)])


def person_line(person: Person) -> Markup:
    return h("p", h("b", person.name), person.about and f": {person.about}")


def people_line(adventure: Adventure) -> Markup:
    people = adventure.people
    names = ", ".join(person.name for person in people[:MOST_LISTED]) + "…" * (len(people) > MOST_LISTED)
    return h("p", h("b", "People: "), names) if names else EMPTY


def contents(adventure: Adventure) -> Markup:
    """What an adventure holds, at a glance."""
    scenes = adventure.outline
    items = [h("li", h("b", one.name), " ", h("small", scene_summary(one))) for one in scenes[:MOST_LISTED]]
    return h(
        "article.card.contents",
        h("h3", adventure.name),
        hint(adventure_summary(adventure)),
        bool(items) and h("ol", items),
        len(scenes) > MOST_LISTED and hint(f"And {len(scenes) - MOST_LISTED} more."),
        people_line(adventure),
    )
