"""The line-up of an act: the engine's suggestion, with whatever the GM has changed."""

from typing import Any, NamedTuple

from engine.core.words import signed
from engine.scenecheck.party import Member, Party, Trait
from engine.scenecheck.roles import BONUS, Help, best_attribute, story_tags_of, suggest
from engine.scenecheck.state import SceneCheck
from ui.actions import fill
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, chip
from ui.kit.widgets.fields import pick
from ui.kit.widgets.layout import group, hint, rows, section
from ui.pages import View

TITLES = {
    "leader": "Leads and rolls",
    "attribute_hero": "Adds the attribute",
    "skill": "Adds a skill",
    "story_tag": "Adds a story tag",
    "weakness": "The GM's weakness tag",
}


class Option(NamedTuple):
    """One way to fill a role. `key` is what the page's fields hold, and `value` what the line-up does."""

    key: str
    value: Any
    label: str
    detail: str = ""
    adds: int | None = None
    spent: bool = False


NOBODY = Option("none", None, "None")


class Casting:
    def __init__(self, view: View, party: Party, scene: SceneCheck) -> None:
        self._view, self._party, self._act = view, party, scene.number
        last = len(party.attributes) - 1
        self._attribute = min(view.get(f"{self._act}.attribute", best_attribute(party)), last)
        self._changed: dict[str, str] = view.get(f"{self._act}.roles", {})
        self._options = {role: self._options_for(role) for role in TITLES}
        chosen = {
            role: option.value
            for role, options in self._options.items()
            for option in options
            if option.key == self._changed.get(role)
        }
        self.line_up = suggest(party, self._attribute, single=scene.is_single, **chosen)

    def _options_for(self, role: str) -> list[Option]:
        members = self._party.members
        if role in ("leader", "attribute_hero"):
            adds = role == "attribute_hero"
            return [
                Option(str(m.id), m.id, m.name, adds=m.adds(self._attribute) if adds else None)
                for m in members
            ]
        options = [
            Option(f"{m.id}.{t.id}", Help(m.id, t.id), t.name, m.name, BONUS, t.spent)
            if role != "weakness"
            else Option(str(t.id), t.id, t.name, m.name, -BONUS, t.spent)
            for m in members
            for t in self._traits(m, role)
        ]
        return [NOBODY, *options]

    def _traits(self, member: Member, role: str) -> tuple[Trait, ...]:
        if role == "story_tag":
            return story_tags_of(self._party, member)
        return member.skills if role == "skill" else member.weaknesses

    def editor(self) -> Markup:
        attributes = [
            chip(
                name, fill({f"{self._act}.attribute": at, f"{self._act}.roles": {}}), on=at == self._attribute
            )
            for at, name in enumerate(self._party.attributes)
        ]
        again = button("Suggest again", fill({f"{self._act}.roles": {}}), "quiet", icon="sparkles")
        return section(
            "Roles",
            group("The GM names the attribute", attributes),
            rows(map(self._role, TITLES)),
            again if self._changed else hint("This is the best line-up. Tap a role to change it."),
        )

    def _role(self, role: str) -> Markup:
        now = next(option for option in self._options[role] if option.value == getattr(self.line_up, role))
        is_open = self._view.get("role", "") == role
        who = f"{now.detail}: {now.label}" if now.detail else now.label
        adds = "d6" if role == "leader" else "" if now.adds is None else signed(now.adds)
        label = join(h("span", h("small", TITLES[role]), " ", h("b", who)), " ", h("strong", adds))
        head = button(label, pick("role", "" if is_open else role), "row.role", pressed=is_open)
        if not is_open:
            return head
        chips = [self._chip(role, option, on=option is now) for option in self._options[role]]
        return join(head, h("div.chips", chips, role="group", aria_label=TITLES[role]))

    def _chip(self, role: str, option: Option, *, on: bool) -> Markup:
        intent = fill({f"{self._act}.roles": self._changed | {role: option.key}, "role": ""})
        detail = option.detail or ("" if option.adds is None else signed(option.adds))
        return chip(
            option.label, intent, on=on, detail=detail + option.spent * " · spent", faded=option.spent
        )
