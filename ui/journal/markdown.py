"""The journal as a Markdown file."""

from engine.journal.markdown import journal_markdown
from ui.host import Host
from ui.kit.actions import action
from ui.kit.files import file_name, when_handed_over
from ui.kit.notices import Notices


@action(Host, Notices)
def export_journal(host: Host, notices: Notices) -> None:
    """It is no backup, so the reminder to make one goes on."""
    name = file_name(host.device, f"{host.session.campaign.name} journal", "md")
    text = journal_markdown(host.session, utc_offset=host.device.utc_offset)
    host.device.save_file(name, text, "text/markdown", when_handed_over(notices))
