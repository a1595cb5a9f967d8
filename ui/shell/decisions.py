"""Putting in front of the GM whatever the table must answer next."""

from engine.campaign import Campaign
from ui.checks.solo import SoloResultPage
from ui.host import Change
from ui.kit.navigation import Navigator
from ui.kit.pages import View


def follow_decision(pages: Navigator, view: View, before: Campaign, change: Change) -> None:
    """After a command, a new decision is shown. After an undo it waits on the table, so that nothing lands
    under a thumb that is tapping Undo. Another tab's never covers a page that is open here.
    """
    campaign = view.campaign
    if change.how == "elsewhere" and _waiting_on(before) and not _waiting_on(campaign):
        # Another tab has settled the roll, so the sheets that were about it are done with.
        pages.close_sheets(keeping=["draft"])
    if not _waiting_on(campaign) or _waiting_on(campaign) == _waiting_on(before):
        return
    page = view.game.decision(campaign) or SoloResultPage()
    is_asked = change.how == "done" or (change.how == "elsewhere" and len(pages.frames) == 1)
    if is_asked and pages.frames[-1].opened != page:
        # The sheet that rolled stays beneath, for an undo or a tie to come back to.
        pages.close_sheets(keeping=["picks"])
        pages.show(page)


def _waiting_on(campaign: Campaign) -> object:
    solo = campaign.checks.solo
    return campaign.rules.waiting_on(campaign.game) or (solo and solo.hero)
