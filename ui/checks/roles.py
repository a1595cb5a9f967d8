"""Choosing an act's attribute and roles."""

from collections.abc import Callable
from dataclasses import replace

from engine.checks.casting import ROLES, Option, Role, filling, options
from engine.checks.party import Party
from engine.checks.roles import LineUp
from engine.checks.state import Casting
from ui.kit.actions import Intent
from ui.kit.fields import Field
from ui.kit.intents import set_to
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, chip
from ui.kit.widgets.layout import group, hint, rows, section
from ui.kit.widgets.marks import diamonds
from ui.reference.check_terms import ATTRIBUTE, ROLE
from ui.reference.terms import term, term_button


def roles_editor(
    party: Party,
    casting: Casting,
    line_up: LineUp,
    open_role: Field[str],
    recast: Callable[[Casting], Intent],
) -> Markup:
    def row(role: Role) -> Markup:
        now, is_open = filling(party, line_up, role), open_role.value == role
        who = f"{now.hero}: {_name(party, now)}" if now.trait else _name(party, now)
        label = join(h("span", h("small", ROLES[role]), " ", h("b", who)), " ", h("strong", now.adds))
        head = button(label, set_to(open_role, "" if is_open else role), "row.role", pressed=is_open)
        if not is_open:
            return head
        chips = [
            _chip(party, one, recast(casting.fixing(role, one.fixed)), on=one == now)
            for one in options(party, role, line_up.attribute)
            if one == now or not (one.trait and one.trait.id in party.spares)
        ]
        return join(head, h("div.chips", chips, role="group", aria_label=ROLES[role]))

    attributes = [
        chip(name, recast(replace(casting, attribute=at)), on=at == line_up.attribute)
        for at, name in enumerate(party.attributes)
    ]
    is_known = all(one.attributes[line_up.attribute] is not None for one in party.members)
    caveat = "" if is_known else " by the stats that are known"
    suggested = Casting(casting.attribute)
    again = button("Suggest again", recast(suggested), "quiet", icon="sparkles")
    return section(
        term(ROLE, "Roles"),
        group("The GM names the attribute", attributes),
        rows(map(row, ROLES)),
        hint(f"This is the best line-up{caveat}. Tap a role to change it.")
        if casting == suggested
        else again,
        tool=term_button(ATTRIBUTE),
    )


def _name(party: Party, option: Option) -> str:
    if not (trait := option.trait):
        return option.hero or "None"
    return f"{trait.name} {diamonds(party.levels[trait.id])}" if trait.id in party.levels else trait.name


def _chip(party: Party, option: Option, intent: Intent, *, on: bool) -> Markup:
    is_spent = option.trait is not None and option.trait.spent
    detail = option.hero if option.trait else option.adds.removeprefix("d6")
    return chip(_name(party, option), intent, on=on, detail=detail + is_spent * " · spent", faded=is_spent)
