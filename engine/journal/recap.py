"""Where were we? A night in a few lines, made from its events' facts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from ..campaign import Campaign, CampaignCommand
from ..core.journal import Entry
from ..core.limits import Id, Notes
from ..core.play import Event, Fact, Play
from ..core.words import listed
from ..formats.packs import between
from ..session import Session
from .nights import Night, nights_of
from .notes import note_in, words_at

MOST_GAMBLES = 3


def recap(session: Session, night: Night, *, secrets: bool) -> str:
    """The GM's own words, if they have edited it."""
    mark = session.campaign.memory.night(night.first)
    edited = mark.recap if secrets else mark.players_recap
    return (edited and words_at(session, edited)) or made_recap(session, night, secrets=secrets)


def made_recap(session: Session, night: Night, *, secrets: bool) -> str:
    campaign, memory = session.campaign, session.campaign.memory
    entries = [entry for entry in between(session.journal, night.first, night.last) if not entry.undone]
    events = [event for entry in entries for event in entry.events if secrets or not event.secret]
    facts = [fact for event in events for fact in event.facts or _older_facts(campaign, event)]
    is_latest = night in nights_of(session)[-2:]
    notes = [
        note_in(session, one)
        for one in entries
        if not _is_a_complication(one) and (secrets or not memory.note(one.number).secret)
    ]
    open_now = {thread.entry for thread in memory.threads}
    parts = {
        "Scenes": _scenes(facts),
        "Who fell": _fallen(facts),
        "Gambles": _gambles(facts),
        "Tags gained": [f"{one.who}: {one.what} {one.amount}◆" for one in facts if one.kind == "tag"],
        "People met": list(dict.fromkeys(one.who for one in facts if one.kind == "met")),
        "Complications dealt with": [
            note_in(session, one)
            for one in entries
            if secrets and _is_a_complication(one) and one.number not in open_now
        ],
        "Open threads": [one.text for one in memory.threads if secrets and one.entry <= night.last],
        "Clocks still running": campaign.rules.clocks_running(campaign.game, secrets=secrets)
        if is_latest
        else [],
        "Notes": notes,
    }
    told = [
        f"{title}\n" + "\n".join(f"• {line}" for line in lines if line)
        for title, lines in parts.items()
        if any(lines)
    ]
    return "\n\n".join(told)


def _is_a_complication(entry: Entry) -> bool:
    return any(fact.kind == "complication" for event in entry.events for fact in event.facts)


def _older_facts(campaign: Campaign, event: Event) -> list[Fact]:
    """Release 1's events have no facts, only a kind and whom they are about."""
    names = campaign.rules.hero_names(campaign.game) if event.kind in ("went_out", "died") else {}
    fate = "died" if event.kind == "died" else "went OUT"
    return [Fact("fell", names[who], fate, (who,)) for who in event.about if who in names]


def _scenes(facts: Iterable[Fact]) -> list[str]:
    """An adventure's scene shares its line with the first fight or check in it."""
    lines: list[str] = []
    chapter = ""
    for fact in facts:
        if fact.kind == "ending":
            lines[-1:] = [f"{lines[-1] if lines else 'The scene went on.'} {fact.what}"]
        elif fact.kind == "scene" and chapter:
            lines[-1] += "" if fact.what == chapter else f" {fact.what}."
            chapter = ""
        elif fact.kind in ("chapter", "scene"):
            lines.append(f"{fact.what}.")
            chapter = fact.what if fact.kind == "chapter" else ""
    return lines


def _fallen(facts: Sequence[Fact]) -> list[str]:
    fallen = [fact for fact in facts if fact.kind == "fell"]
    enemies = Counter(fact.who for fact in fallen if not fact.heroes)
    defeated = listed(name if count == 1 else f"{name} × {count}" for name, count in enemies.items())
    heroes = dict.fromkeys(f"{fact.who} {fact.what}." for fact in fallen if fact.heroes)
    return [*heroes, defeated and f"Defeated: {defeated}."]


def _gambles(facts: Sequence[Fact]) -> list[str]:
    """Those that went most against their odds."""
    gambles = [fact for fact in facts if fact.kind == "gamble"]
    surprises = sorted(gambles, key=lambda one: one.chance if one.amount else 100 - one.chance)[:MOST_GAMBLES]
    return [
        f"{one.who} doubled down at {one.chance}% and {'won' if one.amount else 'lost'}: {one.what}."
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
