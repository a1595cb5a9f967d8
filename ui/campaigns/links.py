"""Handing a hero, an enemy, an encounter or an adventure to another phone, by link or QR code."""

import re
from dataclasses import dataclass

from engine import sharing
from engine.campaign import Campaign
from engine.core.refusal import Refusal
from engine.games import GAMES
from engine.plugin import LinkCommand
from engine.session import Session
from engine.sharing import AnyLinkCommand
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import back, show, submit, swap
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import caution, hint, rows, section

SHARE = "share="
# Beyond this, a code is too dense to scan from a phone's screen.
MOST_IN_A_QR_CODE = 1800


def share_button(shared: LinkCommand) -> Markup:
    return icon_button("qr-code", "Share", show(SharePage(shared)))


@sheet("links.share", keeps="nothing")
@dataclass(frozen=True)
class SharePage(Page):
    shared: AnyLinkCommand

    def draw(self, view: View) -> Content:
        title = f"Share {self.shared.title}"
        try:
            link = f"{view.device.address()}#{SHARE}{sharing.pack(self.shared)}"
        except Refusal as refusal:
            return Content(title, caution(refusal.message))
        if len(link) <= MOST_IN_A_QR_CODE:
            code = h(
                "div.qr", Markup(view.device.qr_code(link)), role="img", aria_label="QR code of the link"
            )
        else:
            code = hint("This is too big for a QR code.")
        body = join(
            code,
            hint(f"It travels inside the link, with no server. {self.shared.caveat}"),
            h("input", value=link, readonly=True, aria_label="Link"),
        )
        return Content(title, body, link_buttons(view, link))


def link_buttons(view: View, link: str) -> Markup:
    other_apps = view.device.can_share() and button("Share", _share_link(link), icon="share")
    return join(other_apps, primary("Copy link", _copy(link), icon="copy"))


@action(Host, Notices)
def _copy(host: Host, notices: Notices, link: str) -> None:
    def done(copied: bool) -> None:
        text = "Link copied." if copied else "This browser will not copy for us. Select the link and copy it."
        notices.answer(lambda: notices.say(text))

    host.device.copy(link, done)


@action(Host)
def _share_link(host: Host, link: str) -> None:
    host.device.share_link(link)


@sheet("links.paste", keeps="nothing")
@dataclass(frozen=True)
class PasteLinkPage(Page):
    """An iPhone opens a link in Safari, which cannot reach the installed app's campaigns."""

    link: str = ""

    def draw(self, view: View) -> Content:
        found = re.search(rf"(?:#|%23){SHARE}(\S*)", self.link)
        if code := re.search(r"#(pair=[\w.-]*)", self.link):
            box = text_field(view, self.field(lambda f: f.link), "The link")
            return Content("Paste a link", box, primary("Open the link", _follow(code[1])))
        body = join(
            text_field(view, self.field(lambda f: f.link), "The link", "Paste it here"),
            bool(self.link.strip())
            and not found
            and caution(f"A shared link has #{SHARE} in it. Copy the whole of it."),
        )
        return Content(
            "Paste a link", body, primary("Open the link", swap(ReceivedPage(found[1])) if found else None)
        )


@action(Host, Navigator)
def _follow(host: Host, pages: Navigator, fragment: str) -> None:
    pages.close()
    host.device.follow_link(fragment)


@sheet("links.received", keeps="nothing")
@dataclass(frozen=True)
class ReceivedPage(Page):
    code: str

    def draw(self, view: View) -> Content:
        try:
            shared = sharing.unpack(self.code)
        except Refusal as refusal:
            return Content("That link will not open", caution(refusal.message), primary("OK", back()))
        homes = [
            self._home(shared, one.id, one.name, one.session.campaign)
            for one in view.shelf.slots()
            if one.session
            and not (one.fault or one.marks.deleted)
            and one.session.campaign.game.kind == shared.game
        ]
        fresh = row_button("A new campaign", GAMES[shared.game].name, _accept(self.code, None), "library-big")
        body = join(view.games[shared.game].preview(shared), section("Add it to", rows(homes, fresh)))
        return Content(f"Shared with you: {shared.title}", body)

    def _home(self, shared: LinkCommand, campaign_id: str, name: str, campaign: Campaign) -> Markup:
        accept, changes = _accept(self.code, campaign_id), shared.changes(campaign.game)
        if changes is None:
            return row_button(name, "", accept, "plus")
        what = f"Update {shared.title}" if changes else f"{shared.title} is there already, and up to date"
        copy = _accept(self.code, campaign_id, as_copy=True)
        return h(
            "div.returning",
            row_button(name, what, accept, "refresh-cw" if changes else "check"),
            bool(changes) and h("ul.changes", [h("li", change) for change in changes]),
            button("Add a copy instead", copy, "quiet", icon="copy", name=f"Add a copy instead, to {name}"),
        )


@action(Host, Navigator)
def _accept(host: Host, pages: Navigator, code: str, campaign: str | None, *, as_copy: bool = False) -> None:
    shared = sharing.unpack(code)

    def command() -> LinkCommand:
        return shared.as_copy(host.session.campaign.game) if as_copy else shared

    if campaign and campaign == host.campaign_id:
        submit(host, pages, command())
        return
    if campaign is None:
        # A new campaign is shelved only once the command is known to succeed.
        host.load(
            host.add(host.applied(Session.start(f"{shared.title[:60]}'s campaign", shared.game), shared))
        )
    elif host.load(campaign):
        submit(host, pages, command(), "stay")
    pages.follow(host)
    if host.open and (page := pages.games[shared.game].page_for(shared)):
        pages.show(page)
