"""Saying which nights of a stored journal are damaged, and mending them from the second copy."""

from collections.abc import Sequence

from engine.core.journal import Pack
from engine.core.words import listed
from engine.formats.packs import is_whole
from engine.journal.nights import night_at
from engine.session import Session
from ui.host import Host
from ui.kit.actions import action
from ui.kit.background import Work
from ui.kit.markup import EMPTY, Markup
from ui.kit.notices import Notices
from ui.kit.pages import View
from ui.kit.widgets.buttons import button
from ui.kit.widgets.layout import banner

# So that the first screen is painted before any night is checked.
_CHECK_AFTER_SECONDS = 0.1


def damage_banner(view: View) -> Markup:
    if not (campaign := view.campaign_id):
        return EMPTY
    packs, marks = view.session.journal.packs, view.shelf.marks(campaign)
    if view.session.journal.dropped >= marks.moved_entry > 0 and not view.shelf.has_second_copy:
        text = "The oldest nights are in the second copy, which will not open, so an export lacks them."
        return banner("info", text)
    damaged = packs and view.awaited(_damaged, campaign, packs, after=_CHECK_AFTER_SECONDS)
    if not damaged or damaged[-1].last <= marks.damaged_entry:
        return EMPTY
    if any(view.shelf.whole_night(campaign, pack) for pack in damaged):
        return banner(
            "danger", damage_in(view.session, damaged), button("Restore from the second copy", _mend())
        )
    return banner("danger", damage_in(view.session, damaged), button("OK", _heard(damaged[-1].last)))


def damage_in(session: Session, damaged: Sequence[Pack]) -> str:
    titles = dict.fromkeys(night_at(session, pack.first).title for pack in damaged)
    verb = "is" if len(titles) == 1 else "are"
    return f"{listed(titles)} {verb} damaged, and cannot be read. All else is whole."


def _damaged(_campaign: str, packs: tuple[Pack, ...]) -> Work[tuple[Pack, ...]]:
    found = []
    for pack in packs:
        if not is_whole(pack):
            found.append(pack)
        yield None
    return tuple(found)


@action(Host, Notices)
def _mend(host: Host, notices: Notices) -> None:
    host.mend_nights()
    notices.say("Restored from the second copy.")


@action(Host)
def _heard(host: Host, last: int) -> None:
    host.shelf.mark(host.campaign_id or "", damaged_entry=last)
