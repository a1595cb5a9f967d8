"""A card for each combatant. In a crowd the style sheet draws the same card as a tile."""

from typing import NamedTuple

from engine.core.words import counted
from engine.doubledown.fight.acting import Pass, PassTogether
from engine.doubledown.fight.sides import RevealEnemies
from engine.doubledown.table.enemy import Enemy, best_tag
from engine.doubledown.table.groups import kind_of
from engine.doubledown.table.hero import Hero, Holder
from engine.pictures.gallery import Face, Look, look_of
from ui.doubledown.fight.group import GroupPage
from ui.doubledown.fight.member import EnemyPage, HeroPage, SideSheetPage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.marks import health_track, holder_tags, stress_track, waits
from ui.doubledown.rolling.roll import RollPage
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Child, Markup, h, join
from ui.kit.pages import Page
from ui.kit.widgets.buttons import button, icon
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.faces import face
from ui.kit.widgets.marks import badge, diamonds, marker, tag, tags


class Situation(NamedTuple):
    """What a card shows besides its own sheet. `is_to_act` is for when no side heads it."""

    has_acted: bool = False
    in_scene: bool = False
    place: str = ""
    conditions: tuple[str, ...] = ()
    is_to_act: bool = False
    in_the_wings: bool = False


def _card(
    style: str,
    who: int,
    name: Child,
    opens: Page,
    vitals: Child,
    marks: Child,
    moves: Child,
    held: Child = None,
    label: str = "",
    look: Look | None = None,
) -> Markup:
    head = join(
        look is not None and face(look),
        h("span.name", name),
        " ",
        h("span.vitals", vitals),
        " ",
        h("span.marks", marks),
    )
    return h(
        f"article.card.member.{style}",
        button(head, show(opens), "face"),
        h("div.moves", moves),
        held,
        id=f"card-{who}",
        aria_label=label,
    )


def _marks(state: str, at: Situation, otherwise: Child) -> Markup:
    """Conditions and the place come first."""
    words = [*(h("b", one) for one in at.conditions), *([h("span", at.place)] if at.place else [])]
    return join(_STATES[state], [join(word, " ") for word in words], otherwise)


def _waiting(at: Situation) -> str:
    return "next" if at.is_to_act else ""


_STATES = {
    "": EMPTY,
    "next": EMPTY,
    "acted": join(h("span.badge.acted", icon("check"), h("span.sr-only", "Has "), "acted"), " "),
    "out": join(badge("OUT", "out"), " "),
    "dead": join(badge("Dead", "out"), " "),
    "defeated": join(h("span.badge.defeated", icon("skull"), "Defeated"), " "),
}


def _attack(one: Hero | Enemy) -> Markup:
    return button(
        h("span", "Attack"), show(RollPage(one.id)), "act", icon="sword", name=f"Attack with {one.name}"
    )


def _reveal(name: str, *enemies: Enemy) -> Markup:
    reveal = send(RevealEnemies(tuple(one.id for one in enemies)), "stay")
    return button(h("span", "Reveal"), reveal, "act", icon="eye", name=f"Reveal {name}")


@Remembered
def holder_card(holder: Holder, at: Situation, has_rival: bool, faces: tuple[Face, ...]) -> Markup:
    look = look_of(
        faces, holder.name, holder.id if isinstance(holder, Hero) else 0, (one.name for one in holder.tags)
    )
    state = "out" if holder.is_out else "acted" if at.has_acted else _waiting(at)
    ready = h("span.extra", f"{counted(sum(not one.exhausted for one in holder.tags), 'tag')} ready")
    if not isinstance(holder, Hero):
        marks = _marks(state, at, ready)
        return _card(
            f"hero.{state}",
            holder.id,
            holder.name,
            SideSheetPage(holder.id),
            "Side sheet",
            marks,
            None,
            holder_tags(holder),
            holder.name,
            look,
        )
    roll, label = show(RollPage(holder.id, attacks=False)), f"Roll for {holder.name}"
    if holder.status == "dead":
        replacing = button("Replace", show(NewHeroPage(holder.id)), "act", name=f"Replace {holder.name}")
        state, moves = "dead", EMPTY if holder.replaced else replacing
    elif has_rival:
        moves = join(button(h("span", "Roll"), roll, "second", icon="d20", name=label), _attack(holder))
    else:
        moves = button(h("span", "Roll"), roll, "act", icon="d20", name=label)
    vitals, marks = stress_track(holder.stress), _marks(state, at, ready)
    return _card(
        f"hero.{state}",
        holder.id,
        holder.name,
        HeroPage(holder.id),
        vitals,
        marks,
        moves,
        holder_tags(holder),
        holder.name,
        look,
    )


@Remembered
def enemy_card(enemy: Enemy, at: Situation, fresh: bool, faces: tuple[Face, ...]) -> Markup:
    block, state = enemy.block, "defeated" if not enemy.health else "acted" if at.has_acted else _waiting(at)
    passing = button(
        h("span", "Pass"),
        send(Pass(enemy.id), "stay"),
        "second",
        icon="skip-forward",
        name=f"Pass with {enemy.name}",
    )
    best = best_tag(block, enemy.used, fresh=fresh)
    upcoming = enemy.is_standing and join(
        block.notes and h("span.note", block.notes),
        best is not None and h("span.extra", f"{best.name} {diamonds(best.level)} next"),
    )
    return _card(
        f"enemy.{state}",
        enemy.id,
        (enemy.name, marker(enemy.marker)),
        EnemyPage(enemy.id),
        health_track(block, enemy.health),
        _marks(state, at, upcoming),
        enemy.is_standing
        and (
            _reveal(enemy.name, enemy) if at.in_the_wings else join(at.in_scene and passing, _attack(enemy))
        ),
        tags(tag(one.name, one.level, waits(enemy, one.name, fresh=fresh)) for one in block.tags),
        enemy.name,
        look_of(faces, enemy.name),
    )


@Remembered
def group_card(
    copies: tuple[Enemy, ...], acted: frozenset[int], at: Situation, by_place: bool, faces: tuple[Face, ...]
) -> Markup:
    """A pip for each: whole, hurt or defeated, and hollow once it has acted."""
    standing = [one for one in copies if one.health]
    ready = [one for one in standing if one.id not in acted]
    first, block = copies[0], kind_of(copies[0].block)

    def pip(one: Enemy) -> Markup:
        health = "down" if not one.health else "hurt" if one.health < block.health else "whole"
        return h(f"i.{health}.{'done' if one.id in acted else ''}")

    told = f"{len(standing)} of {len(copies)} standing"
    state = "defeated" if not standing else _waiting(at) if ready else "acted"
    passing = button(
        h("span", "Pass"),
        send(PassTogether(tuple(one.id for one in standing or copies)), "stay"),
        "second",
        icon="skip-forward",
        name=f"Pass with every {block.name}",
    )
    counts = bool(standing) and join(
        block.notes and h("span.note", block.notes),
        h("span", f"{len(ready)} to act" if at.in_scene else told),
    )
    return _card(
        f"enemy.{state}",
        first.id,
        (f"{block.name} ×{len(standing) or len(copies)}", marker((standing or copies)[0].marker)),
        GroupPage(first.id, by_place),
        h("span.herd", map(pip, copies), role="img", aria_label=told),
        _marks(state, at, counts),
        bool(standing)
        and (
            _reveal(f"every {block.name}", *standing)
            if at.in_the_wings
            else join(at.in_scene and passing, _attack((ready or standing)[0]))
        ),
        tags(tag(one.name, one.level) for one in block.tags),
        block.name,
        look_of(faces, block.name),
    )
