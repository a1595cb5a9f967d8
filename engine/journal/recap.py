"""Where were we? A night in a few lines, made from its events' facts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..campaign import Campaign, CampaignCommand
from ..core.facts import (
    ClockFilled,
    Earned,
    EnemyFell,
    Fact,
    Gambled,
    HeroFell,
    HeroMoved,
    Met,
    TagGained,
    TakenBack,
)
from ..core.journal import Entry, as_corrected
from ..core.limits import Id, Notes
from ..core.marks import NightMark
from ..core.play import Event, Play
from ..core.words import listed, tallied
from ..formats.packs import between
from ..scenery.state import Scenery
from ..session import Session
from .nights import Night, nights_of
from .notes import closes_a_scene, is_a_complication, note_in, words_at
from .scenes import scene_lines

MOST_GAMBLES = 3
NOTES, CLOCKS = "Notes", "Clocks still running"


class Section(NamedTuple):
    """The GM's own words have no title."""

    title: str
    lines: list[str]


def as_text(sections: Iterable[Section]) -> str:
    return "\n\n".join(
        "\n• ".join((title, *lines)) if title else "\n\n".join(lines) for title, lines in sections
    )


def recap(session: Session, night: Night, *, secrets: bool) -> list[Section]:
    """The story, amid the notes, threads and clocks as they stand, which no editing can leave out of date."""
    campaign, memory = session.campaign, session.campaign.memory
    still_open = {thread.entry for thread in memory.threads}
    closings, settled, notes = [], [], []
    for entry in _entries(session, night):
        if (secrets or not memory.note(entry.number).secret) and (note := note_in(session, entry)):
            if closes_a_scene(entry):
                closings.append(note)
            elif not (secrets and is_a_complication(entry)):
                notes.append(note)
            elif entry.number not in still_open:
                settled.append(note)
    clocks = campaign.game.clocks_running(secrets=secrets) if isinstance(campaign.game, Scenery) else []
    standing = {
        "Complications dealt with": settled,
        "Open threads": [one.text for one in memory.threads if secrets and one.entry <= night.last],
        CLOCKS: clocks if night in nights_of(session)[-2:] else [],
        NOTES: notes,
    }
    lead = _sections({"What happened": closings})
    return [*lead, *story(session, night, secrets=secrets), *_sections(standing)]


def story(session: Session, night: Night, *, secrets: bool) -> list[Section]:
    """The part that the GM may rewrite: their own words, and then whatever those do not cover."""
    marks, entries = session.campaign.memory.nights_in(night.first, night.last), _entries(session, night)
    rewrites = {mark.id: mark.recap if secrets else mark.players_recap for mark in marks}
    written = {entry: words for entry in rewrites.values() if entry and (words := words_at(session, entry))}

    def is_covered(number: int) -> bool:
        rewrite = next((rewrites[first] for first in reversed(rewrites) if first <= number), 0)
        return rewrite in written and number < rewrite

    events = [event for one in entries if not is_covered(one.number) for event in one.events]
    events = [event for event in events if secrets or not event.secret]
    facts = _standing([fact for event in events for fact in event.facts])
    names = session.campaign.rules.hero_names(session.campaign.game)
    parts = {
        "": [words if secrets else _without_notes(words, session, entries) for words in written.values()],
        "Scenes": scene_lines(facts, secrets=secrets),
        "The party": _party(events, names),
        "Defeated": [tallied(one.name for one in facts if isinstance(one, EnemyFell))],
        "Clocks that filled": [one.name for one in facts if isinstance(one, ClockFilled)],
        "Gambles": _gambles(facts),
        "Tags gained": [f"{f.holder}: {f.tag} {f.level}◆" for f in facts if isinstance(f, TagGained)],
        "Experience": _experience(events, names),
        "People met": list(dict.fromkeys(one.name for one in facts if isinstance(one, Met))),
    }
    return _sections(parts)


def _entries(session: Session, night: Night) -> list[Entry]:
    return as_corrected(between(session.journal, night.first, night.last))


def _sections(parts: dict[str, list[str]]) -> list[Section]:
    return [Section(title, list(filter(None, lines))) for title, lines in parts.items() if any(lines)]


def _without_notes(words: str, session: Session, entries: Sequence[Entry]) -> str:
    """A note that was copied in must go when it is made secret. One that is not has its own section."""
    notes = [event.text for one in entries for event in one.events if event.kind in ("noted", "note_edited")]
    notes += [note_in(session, one) for one in entries]
    copied = {line.strip("• ") for note in (NOTES, *notes) for line in note.splitlines()} - {""}
    return "\n".join(line for line in words.splitlines() if line.strip("• ") not in copied).strip()


def _standing(facts: Sequence[Fact]) -> list[Fact]:
    """Without the defeats, full clocks and tags that were taken back later."""
    taken_back = {fact.subject: at for at, fact in enumerate(facts) if isinstance(fact, TakenBack)}
    return [
        fact
        for at, fact in enumerate(facts)
        if not (
            isinstance(fact, EnemyFell | ClockFilled | TagGained) and at < taken_back.get(fact.subject, 0)
        )
    ]


def _party(events: Sequence[Event], names: Mapping[int, str]) -> list[str]:
    """Who came, fell and left. A hero who has since been deleted was added by mistake."""
    joined = [names[who] for one in events if one.kind == "hero_added" for who in one.about if who in names]
    lines = [f"{listed(joined)} joined the party."] if joined else []
    for fact in (fact for event in events for fact in event.facts):
        match fact:
            case HeroFell(name, died):
                lines.append(f"{name} {'died' if died else 'went OUT'}.")
            case HeroMoved(name, returned):
                lines.append(f"{name} {'returned' if returned else 'retired'}.")
    # Each once, where it last happened.
    return list(dict.fromkeys(reversed(lines)))[::-1]


def _experience(events: Sequence[Event], names: Mapping[int, str]) -> list[str]:
    """An award is `about` those who took it as a tag, which has its own line."""
    gained: Counter[int] = Counter()
    for event in events:
        for fact in event.facts:
            if isinstance(fact, Earned):
                gained.update({who: fact.experience for who in fact.heroes if who not in event.about})
    by_amount: dict[int, list[str]] = {}
    for who, name in names.items():
        by_amount.setdefault(gained[who], []).append(name)
    return [
        f"{listed(some)}{' each' if some[1:] else ''} gained {amount} experience."
        for amount, some in sorted(by_amount.items(), reverse=True)
        if amount
    ]


def _gambles(facts: Sequence[Fact]) -> list[str]:
    """Those that went most against their odds."""
    gambles = [fact for fact in facts if isinstance(fact, Gambled)]
    surprises = sorted(gambles, key=lambda one: one.percent if one.won else 100 - one.percent)[:MOST_GAMBLES]
    return [
        f"{one.name} doubled down with {one.percent}% odds, and it {'paid' if one.won else 'backfired'}."
        for one in surprises
    ]


@dataclass(frozen=True)
class WriteRecap(CampaignCommand):
    """Put the GM's words in place of a night's story so far or, with none, go back to the made one.

    `last` is the night's last entry: the words stand for any nights that were joined to it too.
    """

    night: Id
    text: Notes
    for_players: bool = False
    last: Id = 0

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        entry = play.entry if self.text.strip() else 0
        play.note("night_changed", "A recap is edited." if entry else "A recap is made afresh.")
        if entry:
            play.note("recap_edited", self.text)

        def rewritten(mark: NightMark) -> NightMark:
            return replace(mark, players_recap=entry) if self.for_players else replace(mark, recap=entry)

        marks = map(rewritten, campaign.memory.nights_in(self.night, self.last))
        return replace(campaign, memory=campaign.memory.with_nights(*marks))
