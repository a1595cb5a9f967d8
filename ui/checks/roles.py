"""An act's attribute and roles, and the sheet that fills one."""

from dataclasses import dataclass, replace

from engine.checks.casting import (
    ROLES,
    CastAct,
    Option,
    Role,
    SayLine,
    filling,
    line_up_of,
    open_roles,
    options,
    story_tag_gain,
)
from engine.checks.party import Party
from engine.checks.roles import LineUp, taking_part
from engine.checks.state import SceneCheck
from engine.core.refusal import Refusal
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.dice import percent
from ui.kit.widgets.faces import face
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import group, hint
from ui.kit.widgets.marks import diamonds
from ui.reference.check_terms import ATTRIBUTE, ROLE
from ui.reference.terms import term, term_button


def roles_editor(view: View, party: Party, scene: SceneCheck, line_up: LineUp) -> Markup:
    waiting, casting = open_roles(party, scene), scene.act.casting

    def tile(role: Role) -> Markup:
        now = filling(party, line_up, role)
        is_filled = bool(now.hero) and role not in waiting
        who = f"{now.hero}: {_name(party, now)}" if now.trait else _name(party, now)
        label = join(
            is_filled and face(view.campaign.look(now.hero)),
            h("span", h("small", ROLES[role]), " ", h("b", "Open" if role in waiting else who)),
            " ",
            is_filled and h("strong", now.adds),
        )
        return button(label, show(RolePage(role)), f"role.{role}.{'' if is_filled else 'open'}")

    attributes = [
        chip(name, send(CastAct(replace(casting, attribute=at)), "stay"), on=at == line_up.attribute)
        for at, name in enumerate(party.attributes)
    ]
    return h(
        "section.roles",
        h(
            "div.chips",
            h("h2", term(ROLE, "Roles")),
            attributes,
            term_button(ATTRIBUTE),
            role="group",
            aria_label="The GM names the attribute",
        ),
        map(tile, ROLES),
    )


def worth(view: View, party: Party, scene: SceneCheck, option: Option) -> str:
    """What spending a story tag would buy."""
    if not view.campaign.show_odds or any(None in one.attributes for one in party.members):
        return option.adds
    gain = story_tag_gain(party, scene, option)
    return f"clean {'−' if gain < 0 else '+'}{percent(abs(gain))}"


@sheet("checks.role", keeps="nothing")
@dataclass(frozen=True)
class RolePage(Page):
    role: Role
    line: str | None = None

    def occasion(self, view: View) -> object:
        scene = view.campaign.checks.running()
        return scene.id, scene.number

    def draw(self, view: View) -> Content:
        scene = view.campaign.checks.running()
        if scene.act.attempt.throws:
            raise Refusal("This act has been rolled.")
        party, role, casting = taking_part(view.campaign.cast.party(), scene), self.role, scene.act.casting
        line_up = line_up_of(party, scene, casting)
        now = None if role in open_roles(party, scene) else filling(party, line_up, role)
        holder = now.fixed.ids[0] if now and now.hero and role != "weakness" else None
        line = self.field(lambda f: f.line).holding(
            next((one.text for one in scene.act.lines if one.hero == holder), "")
        )

        def choice(one: Option) -> Markup:
            is_spent = one.trait is not None and one.trait.spent
            detail = "spent" * is_spent if one.trait else one.adds.removeprefix("d6")
            said = SayLine(one.fixed.ids[0], self.line) if self.line and one.hero else None
            return chip(
                _name(party, one),
                send(CastAct(casting.fixing(role, one.fixed), said)),
                on=one == now,
                detail=detail,
                faded=is_spent,
            )

        by_hero: dict[str, list[Option]] = {}
        for one in options(party, role, line_up.attribute):
            if one == now or not (one.trait and one.trait.id in party.spares):
                by_hero.setdefault(one.hero if one.trait else "", []).append(one)

        def title(first: Option) -> str:
            if not first.trait:
                return "Who takes it" if first.hero else "Nobody"
            return first.hero + (f" · {worth(view, party, scene, first)}" if role == "story_tag" else "")

        body = join(
            role != "weakness" and text_field(view, line, "What they do (optional)", "I talk to the guard"),
            [group(title(some[0]), map(choice, some)) for some in by_hero.values()],
            role in ("story_tag", "weakness")
            and not party.bridged
            and hint("Each of these tags works once a game night."),
        )
        footer = join(
            getattr(casting, role) and button("Clear the role", send(CastAct(casting.fixing(role, None)))),
            holder and self.line is not None and primary("Keep the line", send(SayLine(holder, self.line))),
        )
        return Content(ROLES[role], body, footer)


def _name(party: Party, option: Option) -> str:
    if not (trait := option.trait):
        return option.hero or "None"
    return f"{trait.name} {diamonds(party.levels[trait.id])}" if trait.id in party.levels else trait.name
