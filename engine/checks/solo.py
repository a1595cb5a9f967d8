"""One hero's checks: a success check, against a target, or opposed."""

from dataclasses import dataclass, replace
from typing import Self

from ..core.facts import Rolled
from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find
from ..core.sums import Part
from ..core.words import listed
from ..request import Askable, Situation
from .acts import headline
from .afresh import SettlingD6
from .d6 import Edge, Pips, Throw
from .party import AnyCast, Party, Trait
from .roles import BONUS, AttributeIndex, attribute_parts, spent_reason, story_tags_of
from .state import Attempt, CheckCommand, Checks, SoloCheck, SoloKind, Target
from .throwing import throw_dice


@dataclass(frozen=True)
class RollCheck(CheckCommand, Askable):
    """`tag` is one story tag or one weakness. `target` is the number or the opponent's total to meet."""

    hero: Id
    attribute: AttributeIndex
    kind: SoloKind = "success"
    target: Target = 7
    skill: Id | None = None
    tag: Id | None = None
    edge: Edge = "none"
    die: Pips | None = None

    def picking(self, party: Party, attribute: int | None, skill: int | None, tag: int | None) -> Self:
        """None leaves a pick as it is. A skill or tag that is not the hero's, such as 0, is none at all."""
        hero = party.member(self.hero)
        skill, tag = self.skill if skill is None else skill, self.tag if tag is None else tag
        return replace(
            self,
            attribute=self.attribute if attribute is None else attribute,
            skill=next((one.id for one in hero.skills if one.id == skill), None),
            tag=next(
                (one.id for one in (*story_tags_of(party, hero), *hero.weaknesses) if one.id == tag), None
            ),
        )

    def parts(self, party: Party) -> tuple[Part, ...]:
        member = party.member(self.hero)
        parts = attribute_parts(party, member, self.attribute)
        if self.skill is not None:
            parts.append(Part(find(member.skills, self.skill, "skill").name, BONUS))
        if tag := self._tag(party):
            parts.append(Part(tag.name, -BONUS if tag in member.weaknesses else BONUS))
        return tuple(parts)

    def _tag(self, party: Party) -> Trait | None:
        member = party.member(self.hero)
        return (
            None
            if self.tag is None
            else find((*story_tags_of(party, member), *member.weaknesses), self.tag, "tag")
        )

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        checks.require_no_solo()
        party = cast.party()
        if party.bridged:
            raise Refusal("A Double Down hero rolls a d20 for that.")
        member, tag = party.member(self.hero), self._tag(party)
        if tag and tag.spent:
            play.forbid(spent_reason(party, tag))
        attempt = Attempt(self.parts(party), throws=(Throw(edge=self.edge),), helped=(tag.id,) if tag else ())
        solo = SoloCheck(member.id, member.name, self.kind, self.target, attempt)
        play.announce("led", f"{member.name} makes {aim(solo)}.", member.id)
        return throw_dice(replace(checks, solo=solo), self.die, play), cast

    @property
    def asked_of(self) -> int:
        return self.hero

    def task(self, now: Situation) -> str:
        return f"make {aim(self)}"

    def picks(self, now: Situation) -> str:
        party = now.cast.party()
        traits = self.parts(party)[len(attribute_parts(party, party.member(self.hero), self.attribute)) :]
        return " with ".join(
            filter(None, (party.attributes[self.attribute], listed(one.label for one in traits)))
        )

    def must_wait(self, now: Situation) -> bool:
        return now.checks.solo is not None

    def masked(self) -> Self:
        return replace(self, die=None)

    def answered(self, answer: Self) -> Self:
        return replace(self, attribute=answer.attribute, skill=answer.skill, tag=answer.tag, die=answer.die)


@dataclass(frozen=True)
class SettleCheck(CheckCommand, SettlingD6):
    """Give the verdict on a hero's check."""

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        if not (solo := checks.solo) or not solo.attempt.is_rolled:
            raise Refusal("Finish the roll first.")
        play.announce("settled", f"{solo.name}: {solo_headline(solo)}", solo.hero)
        play.remember(Rolled(solo.hero, solo.verdict().result != "poor"))
        cast = cast.after_roll(solo.attempt.helped, None, play, poor=solo.verdict().result == "poor")
        return replace(checks, solo=None, solos=checks.solos + 1), cast


def aim(solo: SoloCheck | RollCheck) -> str:
    if solo.kind == "success":
        return "a success check"
    return f"{'a check' if solo.kind == 'target' else 'an opposed check'} against {solo.target}"


def solo_headline(solo: SoloCheck) -> str:
    verdict = solo.verdict()
    if solo.kind == "success":
        return headline(verdict)
    word = "success" if verdict.result == "clean" else "failure"
    return f"{verdict.total} against {solo.target} is a {'critical ' if verdict.critical else ''}{word}."
