"""A player taking a role for their own hero, before the act is rolled."""

from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from .casting import Option, line_up_of, options
from .party import AnyCast, Party
from .roles import objections, taking_part
from .state import Casting, CheckCommand, Checks, Fixed, SceneCheck

HeroRole = Literal["leader", "attribute_hero", "skill", "story_tag"]
HERO_ROLES: tuple[HeroRole, ...] = get_args(HeroRole)


@dataclass(frozen=True)
class TakeRole(CheckCommand):
    """Take a role that is free or, with none, step back. `trait` is the skill or story tag to add."""

    hero: Id
    role: HeroRole | None
    trait: Id | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        scene = checks.running()
        if scene.act.attempt.throws:
            raise Refusal("This act has been rolled.")
        party, casting = taking_part(cast.party(), scene), scene.act.casting
        member, held = party.member(self.hero), taken_roles(party, casting)
        freed: dict[str, Any] = {role: None for role, one in held.items() if is_held_by(one, member.id)}
        if self.role is None:
            play.announce("role_taken", f"{member.name} steps back.", member.id)
            return checks.with_act(replace(scene.act, casting=replace(casting, **freed))), cast
        fixed = Fixed((member.id,) if self.trait is None else (member.id, self.trait))
        option = next((one for one in options(party, self.role, 0) if one.fixed == fixed), None)
        if not option:
            raise Refusal(f"{member.name} has no such skill or tag.")
        if self.role in held and self.role not in freed:
            raise Refusal(f"{held[self.role].hero or 'The GM'} has settled that role.")
        # A hero keeps an earlier role only where the rules let one hero have both.
        after = casting.fixing(self.role, fixed)
        if _broken(party, scene, after):
            after = replace(casting, **freed).fixing(self.role, fixed)
        for reason in _broken(party, scene, after):
            play.forbid(reason)
        deed = (
            "leads"
            if self.role == "leader"
            else f"adds {option.trait.name if option.trait else 'the attribute'}"
        )
        play.announce("role_taken", f"{member.name} {deed}.", member.id)
        return checks.with_act(replace(scene.act, casting=after)), cast


def taken_roles(party: Party, casting: Casting) -> dict[HeroRole, Option]:
    """Those that a player or the GM has settled. The rest are open, or only suggested."""
    return {
        role: option
        for role in HERO_ROLES
        if getattr(casting, role)
        for option in options(party, role, 0)
        if option.fixed == getattr(casting, role)
    }


def is_held_by(option: Option, hero: int) -> bool:
    return option.fixed.ids[:1] == (hero,)


def _broken(party: Party, scene: SceneCheck, casting: Casting) -> list[str]:
    return objections(party, line_up_of(party, scene, casting), single=scene.is_single)
