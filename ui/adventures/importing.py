"""Notes, pasted or opened from a file, with a preview before anything is kept."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from typing import TYPE_CHECKING, Literal, NamedTuple

from engine.adventures.adventure import LOOSE, Adventure
from engine.adventures.editing import AddAdventure
from engine.adventures.revising import ReviseAdventure, differences, revised
from engine.campaign import Campaign
from engine.core.namesakes import namesake
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.formats.patches import diff
from engine.pictures.gallery import Image
from engine.showing import AddPictures
from ui.host import Host
from ui.kit.actions import action
from ui.kit.encodings import take_text
from ui.kit.files import read_files, taking
from ui.kit.intents import become, show, submit
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import buttons, caution, fold, hint, section, takes_drops
from ui.pictures.taking import take_pictures
from ui.platform.device import Choice, Upload
from ui.storage.keys import SOURCE, store

from .forms import show_newest
from .preview import MOST_STRAYS, Corrections, outline_preview, strays_fold

if TYPE_CHECKING:
    from engine.adventures.gathering.files import LeftOut
    from engine.adventures.reading import Reading

EXAMPLE = "# The Drowned Bell\n\n## The causeway\n> Read this aloud.\n\n### Enemies\n2x Bandit"

_HELD: dict[str, Choice] = {"file": "one", "folder": "folder"}


class _Asked(NamedTuple):
    text: str
    file: str
    titled: bool | None
    said: Corrections
    game: object


class _Opened(NamedTuple):
    text: str
    left_out: Sequence["LeftOut"]
    uploads: Sequence[Upload]


# A file can be far longer than a draft, so the page holds only its name. There is one of each at most.
_files: dict[str, _Opened] = {}
_readings: list[tuple[_Asked, "Reading | Refusal"]] = []


@tall_sheet("adventures.import")
@dataclass(frozen=True)
class ImportPage(Page):
    """`into` is the adventure that it updates, whatever the notes call it."""

    text: str = ""
    file: str | None = None
    titled: bool | None = None
    said: Corrections = Corrections()
    into: int | None = None

    def reading(self, campaign: Campaign) -> "Reading | Refusal | None":
        has_file = self.file in _files
        name = self.file or "" if has_file else ""
        asked = _Asked(
            _files[name].text if has_file else self.text,
            name,
            self.titled,
            replace(self.said, listed=0),
            campaign.game,
        )
        if not (has_file or self.text.strip()):
            return None
        if not _readings or _readings[0][0] != asked:
            _readings[:] = [(asked, _read(campaign, asked))]
        return _readings[0][1]

    def revision(self, campaign: Campaign, reading: "Reading") -> tuple[Adventure, Adventure] | None:
        """The adventure that these notes are a copy of, as it is and as they would leave it."""
        kept = [one for one in campaign.prep.kept if one.id != LOOSE]
        old = next((one for one in kept if one.id == self.into), None) or namesake(
            reading.adventure.name, kept
        )
        if not old or (old.id != self.into and old.name == "Untitled adventure"):
            return None
        return old, revised(old, reading.adventure, campaign.prep.current)

    def draw(self, view: View) -> Content:
        reading = self.reading(view.campaign)
        if self.file in _files:
            source = join(
                hint(f"From {self.file or 'your file'}."),
                _left_out(_files[self.file].left_out),
                buttons(
                    takes_drops(button("Open another file", _open("several"), icon="upload")),
                    button(
                        "Paste instead",
                        become(self, replace(self, file=None, titled=None, said=Corrections())),
                    ),
                ),
            )
        else:
            source = join(
                text_area(
                    view,
                    self.field(lambda f: f.text),
                    "Your notes, as Markdown or plain text",
                    EXAMPLE,
                    lines=4 if reading else 9,
                    markdown=True,
                ),
                buttons(
                    takes_drops(button("Open a file", _open("several"), icon="upload")),
                    button("Open a folder", _open("folder")),
                ),
            )
        if reading is None or isinstance(reading, Refusal):
            advice = (
                caution(reading.message)
                if reading
                else hint(
                    "From Obsidian, Notion, Homebrewery, Google Docs or anywhere else. "
                    "Several files or a zip open as one adventure. No word is lost."
                )
            )
            return Content("Paste or open notes", join(source, advice), primary("Keep it", None))
        body = join(
            source,
            outline_preview(reading, self.field(lambda f: f.said), self.field(lambda f: f.titled)),
            strays_fold(reading.strays),
            bool(named := _pictures(reading.adventure))
            and hint(f"It names {counted(len(named), 'picture')}. Any that came with it will be kept."),
        )
        if not (revision := self.revision(view.campaign, reading)):
            return Content("Paste or open notes", body, primary("Keep it", _keep()))
        lines = differences(*revision)
        changes = section(
            f"What differs from {revision[0].name}",
            h("ul.differences", [h("li", one) for one in lines[:MOST_STRAYS]]) if lines else hint("Nothing."),
            hint("Played scenes stay played, and Undo takes an update back."),
        )
        footer = join(button("Keep both", _keep()), primary("Update", _keep(updates=True) if lines else None))
        return Content("Paste or open notes", join(changes, body), footer)


def _read(campaign: Campaign, asked: _Asked) -> "Reading | Refusal":
    from engine.adventures.outline import Choices
    from engine.adventures.reading import read_adventure

    choices = Choices(asked.said.level, {one.heading: one.kind for one in asked.said.kinds}, asked.titled)
    try:
        return read_adventure(asked.text, campaign.rules.dialect(campaign.game), asked.file, choices)
    except Refusal as refusal:
        return refusal


def _pictures(adventure: Adventure) -> set[str]:
    from engine.adventures.notes.text import pictures_named

    return {name for notes in adventure.all_notes for name in pictures_named(notes)}


def _left_out(files: Sequence["LeftOut"]) -> Markup:
    lines = [h("li", h("b", one.path), " ", h("small", one.why)) for one in files[:MOST_STRAYS]]
    return fold(f"Left out: {counted(len(files), 'file')}", h("ul.left-out", lines)) if files else EMPTY


def _take(pages: Navigator, notices: Notices, uploads: list[Upload]) -> None:
    # Not before the picker: a phone opens that only straight after a tap.
    from engine.adventures.gathering.files import Listed, is_one_page, no_notes, sort_out
    from engine.adventures.gathering.joining import gather
    from engine.adventures.source import check_file_size

    def use(name: str, text: str, left_out: Sequence["LeftOut"] = ()) -> None:
        page = pages.top(ImportPage)
        _files.clear()
        _files[name] = _Opened(text, left_out, uploads)
        pages.fill(diff(page, replace(page, file=name, titled=None, said=Corrections())))

    if len(uploads) == 1 and is_one_page(uploads[0].name):
        check_file_size(uploads[0].size)
        read_files(notices, uploads, lambda files: take_text(pages, *files[0], use))
        return
    wanted, left_out = sort_out([Listed(one.name, one.size) for one in uploads])
    if not wanted:
        raise no_notes(left_out)
    read_files(notices, [uploads[at] for at in wanted], lambda files: use(*gather(files, left_out)))


@action(Host, Navigator, Notices)
def _open(
    host: Host, pages: Navigator, notices: Notices, what: Choice, *, opens_the_page: bool = False
) -> None:
    if opens_the_page:
        pages.show(ImportPage())
    host.device.choose_files(what, lambda uploads: taking(notices, lambda: _take(pages, notices, uploads)))
    # The parser is loaded while the GM looks for the file.
    host.device.later(lambda: notices.refresh(lambda: import_module("engine.adventures.reading")))


def drop_zone() -> Markup:
    """For a page on which notes may be dropped."""
    return h("div", takes_drops(button("Open notes", _open("several", opens_the_page=True))), hidden=True)


def source_rows(view: View, adventure: int) -> Markup:
    """Ways to update an adventure from the notes that it was read from."""
    paste = row_button(
        "Update from revised notes", "Paste or open them", show(ImportPage(into=adventure)), "upload"
    )
    return join(
        paste,
        view.device.can_hold_files()
        and [
            row_button(
                f"Follow its {name}", "Then one tap reads it again", _read_held(adventure, what), "link"
            )
            for name, what in _HELD.items()
        ],
    )


def reread_button(view: View, adventure: int) -> Markup:
    if not view.shelf.note(f"{SOURCE}{view.campaign_id}:{adventure}"):
        return EMPTY
    return icon_button("refresh-cw", "Read its notes again", _read_held(adventure, ""))


@action(Host, Navigator, Notices)
def _read_held(
    host: Host, pages: Navigator, notices: Notices, adventure: int, what: Choice | Literal[""]
) -> None:
    def read(uploads: list[Upload] | None) -> None:
        if uploads is None:
            raise Refusal("It has been moved, or the browser was not allowed to read it. Follow it again.")
        if uploads:
            store(host.device.storage, key, handle)
            pages.close_sheets()
            pages.show(ImportPage(into=adventure))
            _take(pages, notices, uploads)

    key = f"{SOURCE}{host.campaign_id}:{adventure}"
    handle = host.shelf.note(key) or key
    host.device.read_held(handle, what, lambda uploads: taking(notices, lambda: read(uploads)))


@action(Host, Navigator, Notices)
def _keep(host: Host, pages: Navigator, notices: Notices, *, updates: bool = False) -> None:
    page, campaign = pages.top(ImportPage), host.session.campaign
    reading = page.reading(campaign)
    if reading is None or isinstance(reading, Refusal):
        raise reading or Refusal("There are no notes here.")
    if updates and (revision := page.revision(campaign, reading)):
        submit(host, pages, ReviseAdventure(revision[1]))
    else:
        submit(host, pages, AddAdventure(reading.adventure))
        show_newest(host, pages)
    opened = _files.get(page.file or "") or _Opened(page.text, (), ())
    _bring_pictures(
        host,
        notices,
        revision[0].id if updates and revision else host.session.campaign.prep.adventures[-1].id,
        opened,
    )
    _files.clear()
    _readings.clear()


def _bring_pictures(host: Host, notices: Notices, adventure: int, opened: _Opened) -> None:
    from engine.adventures.source import embedded_pictures

    def use(images: tuple[Image, ...]) -> None:
        if host.campaign_id == campaign:
            host.send(AddPictures(adventure, images))

    campaign, named = host.campaign_id, _pictures(host.session.campaign.prep.adventure(adventure))
    embedded = {name: data for name, data in embedded_pictures(opened.text).items() if name in named}
    if named:
        take_pictures(host.device, notices, opened.uploads, use, wanted=named, embedded=embedded)
