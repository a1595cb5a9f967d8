"""The line-up of an act: the engine's suggestion, with whatever the GM has changed."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from engine.core.words import signed
from engine.scenecheck.party import Member, Party, Trait
from engine.scenecheck.roles import BONUS, Help, story_tags_of, suggest
from engine.scenecheck.state import SceneCheck
from ui.kit.fields import Field
from ui.kit.intents import set_all, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, chip
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import group, hint, rows, section
from ui.kit.widgets.marks import diamonds


@dataclass(frozen=True)
class Fixed:
    """The GM's choice for a role: a hero, a tag, a hero and their tag or, with no ids, nobody."""

    ids: tuple[int, ...] = ()


@dataclass(frozen=True)
class Roles:
    leader: Fixed | None = None
    attribute_hero: Fixed | None = None
    skill: Fixed | None = None
    story_tag: Fixed | None = None
    weakness: Fixed | None = None


class Option(NamedTuple):
    """One way to fill a role. `value` is what the line-up holds for it."""

    fixed: Fixed
    value: int | Help | None
    label: str
    detail: str = ""
    adds: int | None = None
    spent: bool = False
    is_spare: bool = False


class Role(NamedTuple):
    title: str
    field: Field[Fixed | None]
    options: list[Option]


NOBODY = Option(Fixed(), None, "None")


class Casting:
    def __init__(
        self,
        party: Party,
        scene: SceneCheck,
        attribute: Field[int],
        roles: Field[Roles],
        open_role: Field[str],
    ) -> None:
        attribute = attribute._replace(value=min(attribute.value, len(party.attributes) - 1))
        self._party, self._attribute, self._chosen, self._open = party, attribute, roles, open_role
        heroes = [(m, Option(Fixed((m.id,)), m.id, m.name)) for m in party.members]
        adding = [option._replace(adds=m.adds(attribute.value)) for m, option in heroes]
        self._roles = {
            "leader": Role(
                "Leads and rolls", roles.part(lambda r: r.leader), [option for _, option in heroes]
            ),
            "attribute_hero": Role("Adds the attribute", roles.part(lambda r: r.attribute_hero), adding),
            "skill": Role("Adds a skill", roles.part(lambda r: r.skill), self._tags(lambda m: m.skills)),
            "story_tag": Role(
                "Adds a story tag",
                roles.part(lambda r: r.story_tag),
                self._tags(lambda m: story_tags_of(party, m)),
            ),
            "weakness": Role(
                "The GM's weakness tag",
                roles.part(lambda r: r.weakness),
                self._tags(lambda m: m.weaknesses, helps=False),
            ),
        }
        # A choice that has become impossible matches no option, and is suggested afresh.
        fixed = {
            name: option.value
            for name, role in self._roles.items()
            for option in role.options
            if option.fixed == role.field.value
        }
        self.line_up = suggest(party, attribute.value, single=scene.is_single, **fixed)

    def _tags(self, traits: Callable[[Member], Iterable[Trait]], *, helps: bool = True) -> list[Option]:
        def option(member: Member, trait: Trait) -> Option:
            level = self._party.levels.get(trait.id)
            return Option(
                Fixed((member.id, trait.id) if helps else (trait.id,)),
                Help(member.id, trait.id) if helps else trait.id,
                f"{trait.name} {diamonds(level)}" if level else trait.name,
                member.name,
                BONUS if helps else -BONUS,
                trait.spent,
                trait.id in self._party.spares,
            )

        return [
            NOBODY,
            *(option(member, trait) for member in self._party.members for trait in traits(member)),
        ]

    def editor(self) -> Markup:
        again = button("Suggest again", set_to(self._chosen, Roles()), "quiet", icon="sparkles")
        return section(
            "Roles",
            group("The GM names the attribute", choices(self._attribute, enumerate(self._party.attributes))),
            rows(self._row(name, role) for name, role in self._roles.items()),
            hint("This is the best line-up. Tap a role to change it.")
            if self._chosen.value == Roles()
            else again,
        )

    def _row(self, name: str, role: Role) -> Markup:
        now = next(option for option in role.options if option.value == getattr(self.line_up, name))
        is_open = self._open.value == name
        who = f"{now.detail}: {now.label}" if now.detail else now.label
        adds = "d6" if name == "leader" else "" if now.adds is None else signed(now.adds)
        label = join(h("span", h("small", role.title), " ", h("b", who)), " ", h("strong", adds))
        head = button(label, set_to(self._open, "" if is_open else name), "row.role", pressed=is_open)
        if not is_open:
            return head
        chips = [
            self._chip(role, one, on=one is now) for one in role.options if one is now or not one.is_spare
        ]
        return join(head, h("div.chips", chips, role="group", aria_label=role.title))

    def _chip(self, role: Role, option: Option, *, on: bool) -> Markup:
        intent = set_all(role.field.change_to(option.fixed), self._open.change_to(""))
        detail = option.detail or ("" if option.adds is None else signed(option.adds))
        return chip(
            option.label, intent, on=on, detail=detail + option.spent * " · spent", faded=option.spent
        )
