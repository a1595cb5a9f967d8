"""Renaming, copying, exporting and deleting a campaign."""

from dataclasses import dataclass, replace
from typing import Self

from engine.campaign import RenameCampaign
from engine.core.refusal import Refusal
from engine.formats.stamps import Stamp
from engine.seats.seat import GM
from ui.campaigns.files import export, export_raw
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import back
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.inputs import text_field
from ui.kit.widgets.layout import rows
from ui.platform.dates import day


@sheet("campaigns.manage")
@dataclass(frozen=True)
class ManagePage(Page):
    campaign: str
    name: str = ""

    def prefilled(self, view: View) -> Self:
        return replace(self, name=view.shelf.slot(self.campaign).name)

    def draw(self, view: View) -> Content:
        slot = view.shelf.slot(self.campaign)
        if slot.fault:
            raise Refusal(slot.fault)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Campaign name"),
            rows(
                export_rows(view, slot.id),
                row_button("Duplicate", "A separate copy, with its journal", _duplicate(slot.id), "copy"),
                row_button(
                    "Delete",
                    "It can be restored from the first screen",
                    delete_campaign(slot.id, True),
                    "trash-2",
                ),
            ),
        )
        return Content(slot.name, body, primary("Rename", _rename(slot.id, self.name.strip())))


def export_rows(view: View, campaign: str) -> Markup:
    exported = view.shelf.marks(campaign).exported
    when = f"Last exported {day(view.device, exported)}" if exported else "Never exported"
    share = row_button("Share the file", "To another app or device", export([campaign], share=True), "share")
    return join(row_button("Export", when, export([campaign]), "download"), view.device.can_share() and share)


@sheet("campaigns.erase")
@dataclass(frozen=True)
class ErasePage(Page):
    """The one step that cannot be taken back, so the one that asks."""

    campaign: str

    def draw(self, view: View) -> Content:
        slot = view.shelf.slot(self.campaign)
        if not slot.marks.deleted:
            raise Refusal("That campaign is no longer deleted.")
        keep = export_raw(slot.id) if slot.fault else export([slot.id])
        body = join(
            h("p", f"{slot.name} will be gone from this device for good."),
            button("Export it first", keep, icon="download"),
        )
        footer = join(button("Keep it", back()), button("Erase", _erase(slot.id), "primary.danger"))
        return Content("Erase for good?", body, footer)


@action(Host, Navigator)
def _rename(host: Host, pages: Navigator, campaign: str, name: str) -> None:
    if host.load(campaign):
        host.submit(GM, RenameCampaign(name))
        host.save()
    host.close()
    pages.sent()
    pages.close()


@action(Host, Navigator)
def _duplicate(host: Host, pages: Navigator, campaign: str) -> None:
    host.add(replace(host.shelf.load(campaign), stamp=Stamp()))
    pages.close()


@action(Host, Navigator, Notices)
def delete_campaign(host: Host, pages: Navigator, notices: Notices, campaign: str, deleted: bool) -> None:
    name = host.shelf.slot(campaign).name
    if not host.shelf.mark(campaign, deleted=deleted):
        notices.say(
            f"Storage is full, so {name} is {'deleted' if deleted else 'restored'} only until a reload."
        )
    elif deleted:
        notices.say(f"{name} is under Deleted, where it can be restored.")
    pages.close_all()


@action(Host, Navigator)
def _erase(host: Host, pages: Navigator, campaign: str) -> None:
    host.shelf.erase(campaign)
    pages.close()
