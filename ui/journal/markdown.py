"""The journal as a Markdown file."""

import re
from itertools import groupby

from engine.session import Session
from ui.host import Host
from ui.kit.actions import action
from ui.kit.files import file_name, when_handed_over
from ui.kit.notices import Notices
from ui.platform.dates import clock, day
from ui.platform.device import Device


@action(Host, Notices)
def export_journal(host: Host, notices: Notices) -> None:
    session, campaign = host.session, host.campaign_id or ""
    name = file_name(host.device, f"{session.campaign.name} journal", "md")
    # It is no backup, so the reminder to make one goes on.
    done = when_handed_over(
        notices, lambda: host.shelf.mark(campaign, exported_entry=session.journal.next_number - 1)
    )
    host.device.save_file(name, journal_markdown(host.device, session), "text/markdown", done)


def journal_markdown(device: Device, session: Session) -> str:
    def plain(text: str) -> str:
        return re.sub(r"([\\`*_\[\]<>#~|&])", r"\\\1", " ".join(text.split()))

    lines = [f"# {plain(session.campaign.name)}"]
    for date, entries in groupby(
        reversed(list(session.journal.newest_first())), lambda entry: day(device, entry.at)
    ):
        lines += ["", f"## {date}", ""]
        for entry in entries:
            text = plain(" ".join(event.text for event in entry.story))
            lines.append(f"- {clock(device, entry.at)} {f'~~{text}~~ (undone)' if entry.undone else text}")
    return "\n".join(lines) + "\n"
