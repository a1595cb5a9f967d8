"""Campaigns and journals, out to files and back in."""

import re
from collections.abc import Callable
from itertools import groupby
from typing import TYPE_CHECKING

from engine import exports
from engine.core.refusal import Refusal
from engine.core.words import listed
from engine.session import Session
from ui.actions import action
from ui.platform.dates import clock, day, file_date
from ui.platform.device import Device, Upload

if TYPE_CHECKING:
    from ui.app import App

JSON = "application/json"


def file_name(device: Device, title: str, ending: str) -> str:
    words = re.findall(r"\w+", title.lower())
    return f"{'-'.join(words)[:60] or 'campaign'}-{file_date(device)}.{ending}"


@action
def export(app: "App", campaigns: list[str], share: bool = False) -> None:
    sessions = [
        app.session if one == app.place.campaign and app.session else app.shelf.load(one) for one in campaigns
    ]
    name = file_name(app.device, sessions[0].campaign.name if len(sessions) == 1 else "table stakes", "json")
    text = exports.export_sessions(sessions)

    def exported(name: str) -> None:
        for campaign, session in zip(campaigns, sessions, strict=True):
            last = session.journal.last
            app.shelf.mark(campaign, exported=app.device.now(), exported_entry=last.number if last else 0)
        app.say(f"Exported as {name}.")

    if share:
        app.device.share_file(name, text, lambda name: app.handle(lambda: exported(name)))
    else:
        app.device.save_file(name, text, JSON, lambda name: app.handle(lambda: exported(name)))


@action
def export_raw(app: "App", campaign: str) -> None:
    name = file_name(app.device, f"{app.shelf.slot(campaign).name} raw", "txt")
    app.device.save_file(name, app.shelf.raw_text(campaign), "text/plain", lambda _: None)


@action
def export_journal(app: "App") -> None:
    assert app.session and app.place.campaign
    name = file_name(app.device, f"{app.session.campaign.name} journal", "md")
    app.device.save_file(name, journal_markdown(app.device, app.session), "text/markdown", lambda _: None)
    if last := app.session.journal.last:
        app.shelf.mark(app.place.campaign, exported_entry=last.number)
    app.say(f"Exported as {name}.")


def journal_markdown(device: Device, session: Session) -> str:
    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>#~|&])", r"\\\1", " ".join(text.split()))

    lines = [f"# {plain(session.campaign.name)}"]
    for date, entries in groupby(
        reversed(list(session.journal.newest_first())), lambda entry: day(device, entry.at)
    ):
        lines += ["", f"## {date}", ""]
        for entry in entries:
            text = plain(" ".join(event.text for event in entry.events))
            lines.append(f"- {clock(device, entry.at)} {f'~~{text}~~ (undone)' if entry.undone else text}")
    return "\n".join(lines) + "\n"


def open_file(app: "App", check_size: Callable[[int], None], use: Callable[[bytes], None]) -> None:
    """Ask for a file, and refuse one that is too big before reading any of it."""

    def explained(step: Callable[[], None]) -> None:
        try:
            step()
        except Refusal as refusal:
            raise Refusal(f"Nothing was taken from that file. {refusal.message}") from refusal

    def chosen(upload: Upload) -> None:
        check_size(upload.size)
        upload.read(lambda raw: app.handle(lambda: explained(lambda: use(raw))))

    app.device.choose_file(lambda upload: app.handle(lambda: explained(lambda: chosen(upload))))


@action
def import_file(app: "App") -> None:
    def use(raw: bytes) -> None:
        added = [app.add(session) for session in exports.import_sessions(raw)]
        app.say(f"Imported {listed(app.shelf.slot(one).name for one in added)}. Nothing was replaced.")

    open_file(app, exports.check_file_size, use)
