"""The players' recaps, for every seat's book."""

from engine.journal.nights import Night, nights_of
from engine.journal.recap import CLOCKS, recap
from engine.session import Session
from ui.journal.recap import set_out
from ui.kit.markup import EMPTY, Markup, h
from ui.platform.dates import day
from ui.platform.device import DeviceFacts

MOST_NIGHTS = 30
MOST_BYTES = 50_000


class Recaps:
    """`parts` are the last night's, which changes as it is played, and the rest."""

    def __init__(self, device: DeviceFacts) -> None:
        self._device = device
        self.clear()

    def clear(self) -> None:
        self.parts: dict[str, str] = {}
        self._nights: dict[Night, tuple[object, Markup]] = {}
        self._followed: Session | None = None

    def follow(self, session: Session) -> bool:
        """Write one night whose entries or marks have changed. Return whether all are now up to date."""
        if self._followed is session:
            return True
        nights = nights_of(session)[: -MOST_NIGHTS - 1 : -1]
        self._nights = {night: self._nights[night] for night in nights if night in self._nights}
        for night in nights:
            sources = _sources(session, night)
            if night not in self._nights or self._nights[night][0] != sources:
                self._nights[night] = (sources, self._written(session, night))
                return False
        told, room = [], MOST_BYTES
        for markup in filter(None, (self._nights[night][1] for night in nights)):
            if (room := room - len(markup.encode())) < 0:
                break
            told.append(str(markup))
        self._followed, self.parts = session, {"recap": "".join(told[:1]), "recaps": "".join(told[1:])}
        return True

    def _written(self, session: Session, night: Night) -> Markup:
        """A night's name is the GM's, and a clock is no part of a night that is over."""
        told = [set_out(*one) for one in recap(session, night, secrets=False) if one.title != CLOCKS]
        title = h("h2", f"Night {night.number}", " ", h("small", day(self._device, night.began)))
        return h("article.night", title, told) if told else EMPTY


def _sources(session: Session, night: Night) -> object:
    journal, campaign = session.journal, session.campaign
    return (
        [one for one in journal.packs if one.first <= night.last and night.first <= one.last],
        [one for one in journal.pages if one.number <= night.last and night.first <= one.entries[-1].number],
        [one for one in campaign.memory.notes if night.first <= one.id <= night.last],
        campaign.memory.nights_in(night.first, night.last),
        campaign.rules.hero_names(campaign.game),
    )
