"""What was read of an OSR+ hero, laid over their sheet as it stands."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from ..checks.party import Stance, Trait
from ..core.namesakes import namesake
from ..core.refusal import Refusal
from ..formats.codec import checked
from ..reading.words import says_nothing
from .hero import ATTRIBUTES, COUNTERS, MAX_POINTS, MAX_SCORE, Adventurer, Counter
from .roster import Roster
from .sharing import Arrival, known_as, share_adventurer


def _by_word(words: dict[str, str]) -> dict[str, str]:
    return {word: about for about, some in words.items() for word in some.split("|")}


_COUNTER_WORDS = {
    "HP": "hp|hit points|health",
    "AP": "ap|armour|armor|armour points|armor points",
    "MP": "mp|magic points|mana",
}
FIGURES = _by_word(
    {
        "Mighty": "mighty|might|mig|mgt",
        "Deft": "deft|def|dft",
        "Smart": "smart|smarts|sma|smt",
        "Wounds": "wounds|wound",
        "Fate points": "fate|fate points|fate point|fp",
        "Damage": "damage",
        **_COUNTER_WORDS,
        **{
            f"Most {name}": "|".join(
                f"{most} {name.lower()}|{name.lower()} {most}" for most in ("max", "most", "maximum")
            )
            for name in COUNTERS
        },
    }
)
LISTS = _by_word(
    {
        "name": "name|hero|character|character name|hero name|pc",
        "figures": "attributes|stats",
        "skills": "skills|skill",
        "story_tags": "story tags|story tag|story|tags|tag",
        "weaknesses": "weakness tags|weakness tag|weaknesses|weakness|flaws",
        "stances": "stances|stance",
        "notes": "notes|note|background|bio|description",
    }
)
_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,]00?)?(?: ?(?:/|of) ?(\d{1,9}))?")
_NIGHTLY = r"(?i)once (?:a|per) (?:game )?(?:night|session)|1/(?:night|session)|nightly"
_HELD = ("skills", "story_tags", "weaknesses", "stances")


class Fact(NamedTuple):
    verb: Literal["set", "shift", "add", "lose"]
    about: str
    value: str


class Reading(NamedTuple):
    """`unread` went to the notes, `assumed` attributes were not given, and `faults` keep the hero out."""

    arrival: Arrival
    unread: list[str]
    assumed: list[str]
    faults: list[str]


def read_sheet(name: str, facts: Sequence[Fact], roster: Roster) -> Reading:
    old = known_as(roster, name)
    hero, notes, unread, faults = old or Adventurer(0, name), list[str](), list[str](), list[str]()
    given: dict[str, str] = {}
    for fact in facts:
        verb, about, value = fact
        try:
            if about in FIGURES.values():
                # On a new sheet, “Deft +2” is its level.
                is_level = not old and about in ATTRIBUTES and about not in given
                if verb == "set" and not old and given.get(about, value) != value and about in ATTRIBUTES:
                    raise Refusal(f"{about} is given as both {given[about]} and {value}. Is a name missing?")
                hero = _with_figure(hero, fact._replace(verb="set") if is_level else fact)
            elif about in _HELD:
                hero = _with_list(hero, fact, old, replaces=verb == "set" and about not in given)
            elif about in ("mark", "trait") and (changed := _with_news(hero, fact)):
                hero = changed
            elif about != "name" and value:
                notes.append(text := f"Loses {value}" if verb == "lose" else value)
                unread += [text] * (about != "notes")
        except Refusal as refusal:
            faults.append(refusal.message)
        given[about] = value
    arrival = Arrival(share_adventurer(hero), "\n".join(notes))
    assumed: list[str] = [] if old else [one for one in ATTRIBUTES if one not in given]
    if not name:
        faults.append("No hero is named. Put a name on the line above.")
    elif not old and any(one.verb in ("shift", "lose") for one in facts) and assumed[2:]:
        faults.append(f"Nobody at the table is called {name}, and this is only a change to a sheet.")
    try:
        checked(arrival)
    except Refusal as refusal:
        faults += [refusal.message] * bool(name)
    return Reading(arrival, unread, assumed, faults)


def _with_figure(hero: Adventurer, fact: Fact) -> Adventurer:
    verb, about, value = fact
    counter = next((one for one in COUNTERS if about.endswith(one)), None)
    found = _NUMBER.fullmatch(value.replace("−", "-"))
    high = MAX_POINTS if counter or about == "Damage" else MAX_SCORE
    fault = Refusal(f"{about} is “{value[:20]}”, but must come to one whole number from 0 to {high}.")
    if not found or (found[2] and about != counter):
        raise fault
    number = int(found[1])
    if about == "Damage":
        if "HP" not in hero.kept or number < 1:
            raise Refusal("Damage needs a hero with HP, and is at least 1.")
        return hero.damaged(number)
    if counter:
        was = hero.counter(counter)
        if about != counter:
            new = was.up_to(number + was.most * (verb == "shift"))
        elif verb == "shift" or value[0] in "+-−":
            if not was.most:
                raise Refusal(f"{counter} changes by {number}, but its most is not known.")
            new = Counter(min(was.most, was.now + number), was.most)
        else:
            new = Counter(number, int(found[2] or was.most or number))
        if new.now > new.most:
            raise Refusal(
                f"{counter} is {new.now}, above its most of {new.most}. "
                f"To raise that, write “{counter} {new.now}/{new.now}”."
            )
        if new.now < 0 or new.most > high:
            raise fault
        return replace(
            hero, counters=tuple(new if name == counter else hero.counter(name) for name in COUNTERS)
        )
    now = dict(
        zip(ATTRIBUTES, hero.attributes, strict=True), **{"Wounds": hero.wounds, "Fate points": hero.fate}
    )
    scores = {
        str(name): number + was * (verb == "shift") if name == about else was for name, was in now.items()
    }
    if not 0 <= scores[about] <= high:
        raise fault
    *attributes, wounds, fate = scores.values()
    return replace(hero, attributes=tuple(attributes), wounds=wounds, fate=fate)


def _with_list(hero: Adventurer, fact: Fact, old: Adventurer | None, *, replaces: bool) -> Adventurer:
    """Whatever stays on it is as used as it was."""
    lists: dict[str, Any] = {
        one: () if replaces and one == fact.about else getattr(hero, one) for one in _HELD
    }
    for item in re.split(r"[,;·•|](?![^()]*\))", fact.value):
        if says_nothing(item := item.strip()):
            continue
        about = (
            "weaknesses" if fact.about == "story_tags" and re.search(r"^[-−]|[-−]2\)?$", item) else fact.about
        )
        is_used = bool(re.search(r"(?i)\((?:used|spent)\)", item))
        item = re.sub(r"(?i) ?\((?:used|spent)\)|^and |^[-−+] ?", "", item)
        trait = _stance(item) if about == "stances" else Trait(0, re.sub(r" ?\(?[-−+]2\)?$", "", item))
        if was := namesake(trait.name, getattr(old, about, ())):
            trait = (
                was
                if trait.name == item or isinstance(trait, Trait)
                else replace(trait, used=was.used, used_tonight=was.used_tonight)
            )
        others = (one for one in lists[about] if one is not namesake(trait.name, lists[about]))
        lists[about] = (*others, _marked(trait, True) if is_used and about != "skills" else trait)
    return replace(hero, **lists)


def _stance(item: str) -> Stance:
    name, *effects = re.split(r" ?[(:]| [-–—] | (?=[-−+]\d)", item, maxsplit=1)
    effect, modifier = "".join(effects), re.search(r"[-−+]\d+", "".join(effects))
    is_leadership = name.casefold() == "leadership" and not effect
    nightly = bool(is_leadership or re.search(_NIGHTLY, effect))
    if is_leadership or re.search(r"(?i)re-?roll", effect):
        return Stance(0, name, "reroll", nightly=nightly)
    if modifier:
        return Stance(0, name, "modifier", int(modifier[0].replace("−", "-")), nightly)
    return Stance(0, name if nightly else item, nightly=nightly)


def _marked(trait: Trait | Stance, is_used: bool) -> Trait | Stance:
    return (
        replace(trait, spent=is_used)
        if isinstance(trait, Trait)
        else replace(trait, used=is_used, used_tonight=is_used)
    )


def _with_news(hero: Adventurer, fact: Fact) -> Adventurer | None:
    """A tag that is lost, used or ready again, if the hero has it."""
    name, mark = fact.value.rsplit(" ", 1) if fact.about == "mark" else (fact.value, "")
    for about in _HELD[bool(mark) :]:
        if was := namesake(name, held := getattr(hero, about)):
            after: dict[str, Any] = {
                about: tuple(
                    _marked(one, mark != "ready") if one is was else one
                    for one in held
                    if mark or one is not was
                )
            }
            return replace(hero, **after)
    return None
