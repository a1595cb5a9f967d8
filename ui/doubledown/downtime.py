"""Rest, the end of a game night, and gifts of tags."""

from typing import Literal

from engine.core.words import counted
from engine.doubledown.experience import NIGHTLY_EXPERIENCE, EndNight, GiveTag
from engine.doubledown.hero import Hero, exhausted_tags, tag_value
from engine.doubledown.rest import Rest, short_rest
from ui.actions import send, show
from ui.kit.markup import h, join
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.fields import choices, error, several, stepper, text_field
from ui.kit.widgets.layout import group, hint
from ui.kit.widgets.marks import diamonds
from ui.pages import Page, View, sheet, tall_sheet


@tall_sheet
def rest(view: View) -> Page:
    holders = view.table.holders
    length: Literal["short", "long"] = view.get("length", "short")
    who = view.ids("who", [holder.id for holder in holders])
    picked: list[int] = []
    details = []
    for hero in holders:
        if length == "short" and hero.id in who and isinstance(hero, Hero):
            stress, allowed = short_rest(hero)
            worn, field = exhausted_tags(hero), f"tags.{hero.id}"
            chosen = view.ids(field, [tag.id for tag in worn[:allowed]])
            picked += chosen
            title = f"{hero.name} recovers {stress} stress and {counted(allowed, 'tag')}"
            chips = several(field, chosen, [(tag.id, f"{tag.label} {diamonds(tag.level)}") for tag in worn])
            if stress or allowed:
                details.append(group(title, chips) if allowed else hint(f"{title}."))
    recovers = (
        "half the stress and exhausted tags, rounded down" if length == "short" else "all stress and tags"
    )
    body = join(
        group("How long", choices("length", length, [("short", "Short"), ("long", "Long")])),
        hint(f"A {length} rest recovers {recovers}."),
        group(
            "Who rests",
            several("who", who, [(one.id, one.name) for one in holders]) or hint("Add a hero first."),
        ),
        error(view, "who"),
        details,
    )
    return Page(
        "Rest", body, primary(f"Take a {length} rest", send(Rest(length, who, tuple(picked))), icon="tent")
    )


@sheet
def end_night(view: View) -> Page:
    extra = view.number("extra", 0)
    body = join(
        h("p", f"Every hero gains {NIGHTLY_EXPERIENCE} experience. Stress, tags and tension carry over."),
        stepper(view, "extra", "Extra for everyone", 0, 0, 99),
        button("Give a tag", show("doubledown.downtime.gift"), icon="gift"),
    )
    label = f"Give {NIGHTLY_EXPERIENCE + extra} experience"
    return Page(
        "End the night", body, primary(label, send(EndNight(extra), "doubledown.party.party"), icon="moon")
    )


@sheet
def gift(view: View) -> Page:
    if not (party := view.table.party):
        return Page("Give a tag", hint("Add a hero first."))
    hero, level = view.number("hero", party[0].id), view.number("level", 1)
    body = join(
        group("To", choices("hero", hero, [(one.id, one.name) for one in party])),
        text_field(view, "name", "Tag"),
        stepper(view, "level", "Level", 1, 1, 5, f"The other heroes gain {tag_value(level)} experience"),
    )
    return Page(
        "Give a tag", body, primary("Give it", send(GiveTag(hero, view.text("name"), level)), icon="gift")
    )
