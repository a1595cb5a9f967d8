"""Renaming, copying, exporting and deleting a campaign."""

from typing import TYPE_CHECKING

from engine.campaign import RenameCampaign
from engine.core.refusal import Refusal
from ui.actions import action, back
from ui.campaigns.files import export, export_raw
from ui.campaigns.home import delete_campaign
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.fields import text_field
from ui.kit.widgets.layout import rows
from ui.pages import Page, View, sheet
from ui.platform.dates import day

if TYPE_CHECKING:
    from ui.app import App


@sheet
def manage(view: View) -> Page:
    slot = view.shelf.slot(view.text("campaign"))
    if slot.fault:
        raise Refusal(slot.fault)
    body = join(
        text_field(view, "name", "Campaign name", slot.name),
        rows(
            exports(view, slot.id),
            row_button("Duplicate", "A separate copy, with its journal", _duplicate(slot.id), "copy"),
            row_button(
                "Delete",
                "It can be restored from the first screen",
                delete_campaign(slot.id, True),
                "trash-2",
            ),
        ),
    )
    return Page(slot.name, body, primary("Rename", _rename(slot.id, view.text("name", slot.name))))


def exports(view: View, campaign: str) -> Markup:
    exported = view.shelf.marks(campaign).exported
    when = f"Last exported {day(view.device, exported)}" if exported else "Never exported"
    share = row_button("Share the file", "To another app or device", export([campaign], share=True), "share")
    return join(row_button("Export", when, export([campaign]), "download"), view.device.can_share() and share)


@sheet
def erase(view: View) -> Page:
    """The one step that cannot be taken back, so the one that asks."""
    slot = view.shelf.slot(view.text("campaign"))
    keep = export_raw(slot.id) if slot.fault else export([slot.id])
    body = join(
        h("p", f"{slot.name} will be gone from this device for good."),
        button("Export it first", keep, icon="download"),
    )
    return Page(
        "Erase for good?",
        body,
        join(button("Keep it", back()), button("Erase", _erase(slot.id), "primary.danger")),
    )


@action
def _rename(app: "App", campaign: str, name: str) -> None:
    if app.open(campaign):
        app.run(RenameCampaign(name))
        app.save()
    app.close()


@action
def _duplicate(app: "App", campaign: str) -> None:
    app.add(app.shelf.load(campaign))
    app.close()


@action
def _erase(app: "App", campaign: str) -> None:
    app.shelf.erase(campaign)
    app.close()
