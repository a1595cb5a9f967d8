"""Where were we? A night in a few lines, made from its events' facts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..campaign import Campaign, CampaignCommand
from ..core.facts import (
    ChapterBegan,
    Complicated,
    Ended,
    EnemyFell,
    Fact,
    Gambled,
    HeroFell,
    Met,
    SceneBegan,
    TagGained,
)
from ..core.limits import Id, Notes
from ..core.play import Play
from ..core.words import listed
from ..formats.packs import between
from ..session import Session
from .nights import Night, nights_of
from .notes import note_in, words_at

MOST_GAMBLES = 3


class Section(NamedTuple):
    """The GM's own words are one line, with no title."""

    title: str
    lines: list[str]


def as_text(sections: Iterable[Section]) -> str:
    return "\n\n".join("\n• ".join((title, *lines) if title else lines) for title, lines in sections)


def recap(session: Session, night: Night, *, secrets: bool) -> list[Section]:
    campaign, memory = session.campaign, session.campaign.memory
    mark = memory.night(night.first)
    if (edited := mark.recap if secrets else mark.players_recap) and (words := words_at(session, edited)):
        return [Section("", [words])]
    entries = [entry for entry in between(session.journal, night.first, night.last) if not entry.undone]
    facts = [
        fact for one in entries for event in one.events if secrets or not event.secret for fact in event.facts
    ]
    complications = [one for one in entries if any(isinstance(fact, Complicated) for fact in one.facts)]
    notes = [
        one for one in entries if one not in complications and (secrets or not memory.note(one.number).secret)
    ]
    open_now = {thread.entry for thread in memory.threads}
    is_latest = night in nights_of(session)[-2:]
    parts = {
        "Scenes": _scenes(facts),
        "Who fell": _fallen(facts),
        "Gambles": _gambles(facts),
        "Tags gained": [
            f"{one.holder}: {one.tag} {one.level}◆" for one in facts if isinstance(one, TagGained)
        ],
        "People met": list(dict.fromkeys(one.name for one in facts if isinstance(one, Met))),
        "Complications dealt with": [
            note_in(session, one) for one in complications if secrets and one.number not in open_now
        ],
        "Open threads": [one.text for one in memory.threads if secrets and one.entry <= night.last],
        "Clocks still running": campaign.rules.clocks_running(campaign.game, secrets=secrets)
        if is_latest
        else [],
        "Notes": [note_in(session, one) for one in notes],
    }
    return [Section(title, list(filter(None, lines))) for title, lines in parts.items() if any(lines)]


def _scenes(facts: Iterable[Fact]) -> list[str]:
    """An adventure's scene shares its line with the first fight or check in it."""
    lines: list[str] = []
    chapter = ""
    for fact in facts:
        if isinstance(fact, Ended):
            lines[-1:] = [f"{lines[-1] if lines else 'The scene went on.'} {fact.how}"]
        elif isinstance(fact, SceneBegan) and chapter:
            lines[-1] += "" if fact.name == chapter else f" {fact.name}."
            chapter = ""
        elif isinstance(fact, ChapterBegan | SceneBegan):
            lines.append(f"{fact.name}.")
            chapter = fact.name if isinstance(fact, ChapterBegan) else ""
    return lines


def _fallen(facts: Sequence[Fact]) -> list[str]:
    enemies = Counter(one.name for one in facts if isinstance(one, EnemyFell))
    defeated = listed(name if count == 1 else f"{name} × {count}" for name, count in enemies.items())
    heroes = [
        f"{one.name} {'died' if one.died else 'went OUT'}." for one in facts if isinstance(one, HeroFell)
    ]
    return [*dict.fromkeys(heroes), defeated and f"Defeated: {defeated}."]


def _gambles(facts: Sequence[Fact]) -> list[str]:
    """Those that went most against their odds."""
    gambles = [fact for fact in facts if isinstance(fact, Gambled)]
    surprises = sorted(gambles, key=lambda one: one.percent if one.won else 100 - one.percent)[:MOST_GAMBLES]
    return [
        f"{one.name} doubled down at {one.percent}% and {'won' if one.won else 'lost'}: {one.outcome}."
        for one in surprises
    ]


@dataclass(frozen=True)
class WriteRecap(CampaignCommand):
    """Put the GM's own words in place of a night's recap or, with none, go back to the one that is made."""

    night: Id
    text: Notes
    for_players: bool = False

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        mark, entry = campaign.memory.night(self.night), play.entry if self.text.strip() else 0
        play.note("night_changed", "A recap is edited." if entry else "A recap is made afresh.")
        if entry:
            play.note("recap_edited", self.text)
        mark = replace(mark, players_recap=entry) if self.for_players else replace(mark, recap=entry)
        return replace(campaign, memory=campaign.memory.with_night(mark))
