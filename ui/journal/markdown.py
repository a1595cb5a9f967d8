"""The journal as a Markdown file."""

from dataclasses import dataclass

from engine.journal.markdown import journal_markdown
from ui.host import Host
from ui.kit.actions import action
from ui.kit.files import file_name, when_handed_over
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import row_button
from ui.kit.widgets.layout import rows


@sheet("journal.export", keeps="nothing")
@dataclass(frozen=True)
class ExportJournalPage(Page):
    def draw(self, view: View) -> Content:
        body = rows(
            row_button("For the players", "With no secrets in it", _export(for_players=True), "users"),
            row_button(
                "For you", "Everything, with each secret marked", _export(for_players=False), "eye-off"
            ),
        )
        return Content("Export as Markdown", body)


@action(Host, Navigator, Notices)
def _export(host: Host, pages: Navigator, notices: Notices, *, for_players: bool) -> None:
    """It is no backup, so the reminder to make one goes on."""
    name = file_name(host.device, "players " * for_players + f"{host.session.campaign.name} journal", "md")
    text = journal_markdown(host.session, for_players=for_players, utc_offset=host.device.utc_offset)
    pages.close()
    host.device.save_file(name, text, "text/markdown", when_handed_over(notices))
