"""Campaigns, out to files and back in."""

from collections.abc import Iterable
from typing import Any

from engine.core.play import Command
from engine.core.words import listed
from engine.exports import export_sessions, read_sessions
from engine.formats.codec import to_data
from engine.formats.commands import command_data, read_command
from engine.formats.packs import is_whole
from engine.formats.saves import check_file_size
from engine.seats.seat import GM
from ui.campaigns import arrivals
from ui.campaigns.arrivals import Arrival, ArrivalPage, counterpart
from ui.campaigns.damage import damage_in
from ui.host import Host
from ui.kit.actions import Intent, action
from ui.kit.encodings import open_text_file
from ui.kit.files import file_name, when_handed_over
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Page, read_page


@action(Host, Notices)
def export(host: Host, notices: Notices, campaigns: list[str], share: bool = False) -> None:
    _export(host, notices, campaigns, share=share)


def _export(host: Host, notices: Notices, campaigns: list[str], *, share: bool = False) -> None:
    sessions = list(map(host.stamped, campaigns))
    name = file_name(host.device, sessions[0].campaign.name if len(sessions) == 1 else "table stakes", "json")

    def record() -> None:
        for campaign, session in zip(campaigns, sessions, strict=True):
            last = session.journal.next_number - 1
            host.shelf.mark(campaign, exported=host.device.now(), backed_up_entry=last)

    text, done = export_sessions(sessions), when_handed_over(notices, record)
    pictures = list(dict.fromkeys(file for one in sessions for file in one.pictures))
    if share:
        host.device.share_file(name, text, done, pictures)
    else:
        host.device.save_file(name, text, "application/json", done, pictures)


@action(Host, Notices)
def export_raw(host: Host, notices: Notices, campaign: str) -> None:
    name = file_name(host.device, f"{host.shelf.slot(campaign).name} raw", "txt")
    host.device.save_file(name, host.shelf.raw_text(campaign), "text/plain", when_handed_over(notices))


@action(Host, Navigator, Notices)
def import_file(host: Host, pages: Navigator, notices: Notices) -> None:
    def use(name: str, text: str) -> None:
        sessions = read_sessions(text)
        arrivals.waiting[:] = [Arrival(one) for one in sessions if counterpart(host.shelf, one)]
        new = [one for one in sessions if not counterpart(host.shelf, one)]
        added = [host.shelf.slot(host.add(session)) for session in new]
        if arrivals.waiting:
            pages.show(ArrivalPage())
        if stored := listed(slot.name for slot in added if slot.id not in host.shelf.unsaved):
            notices.say(f"Imported {stored}. Nothing was replaced.")
        if unsaved := listed(slot.name for slot in added if slot.id in host.shelf.unsaved):
            notices.say(f"There is no room to store {unsaved}. You can play now, but keep the file.")
        for session in sessions:
            if damaged := [pack for pack in session.journal.packs if not is_whole(pack)]:
                notices.say(f"In {session.campaign.name}, {damage_in(session, damaged)}")

    open_text_file(host.device, pages, notices, check_file_size, use, "campaign")


def send_all(commands: Iterable[Command], then: Page | None, *, back_up: bool) -> Intent:
    """For the end of a night: its commands, and then perhaps an export."""
    return _send_all(
        [command_data(command) for command in commands], then and [then.id, to_data(then)], back_up
    )


@action(Host, Navigator, Notices)
def _send_all(
    host: Host, pages: Navigator, notices: Notices, commands: list[Any], then: Any, back_up: bool
) -> None:
    if not all(host.submit(GM, read_command(command)) for command in commands):
        return
    pages.sent()
    pages.close_all()
    if then:
        pages.show(read_page(*then))
    if back_up:
        _export(host, notices, [host.campaign_id or ""])
