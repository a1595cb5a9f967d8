"""The intents that every page uses: go somewhere, fill in a field, or send a command."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Literal, TypeVar

from engine.core.play import Command
from engine.formats.codec import encode
from engine.formats.commands import read_command
from engine.formats.patches import diff, patched
from ui.host import Host, Sender
from ui.kit.actions import Intent, action
from ui.kit.fields import Field, Kept, change_in_row, patch_at, path_of
from ui.kit.navigation import Navigator
from ui.kit.pages import read_page

from .pages import Page

T = TypeVar("T")
C = TypeVar("C", bound=Command)

# After a command: close the page, close every sheet, stay, go to the table, or go to a page.
Then = Literal["close", "sheets", "stay", "table"] | Page


def show(page: Page) -> Intent:
    return _show(page.id, encode(page))


def swap(page: Page) -> Intent:
    """Show a page in place of this one."""
    return _show(page.id, encode(page), replacing=True)


def set_to(field: Field[T], value: T) -> Intent:
    if value is None or isinstance(value, int):
        return _set_plain(field.path, value)
    return _fill(field.change_to(value))


@lru_cache(maxsize=1024, typed=True)
def _set_plain(path: str, value: int | None) -> Intent:
    return _fill(patch_at(path, [value]))


def set_in_row(
    rows: Field[tuple[Kept, ...]], row: Kept, pick: Callable[[Kept], T | None], value: T | None
) -> Intent:
    return _fill(change_in_row(rows, row, pick, value))


def set_all(*changes: Any) -> Intent:
    """Several fields' changes, made in one tap."""
    return _fill(*changes)


def become(form: Page, changed: Page) -> Intent:
    """Change several fields at once."""
    return _fill(diff(form, changed))


def remove_row(rows: Field[tuple[T, ...]], at: int) -> Intent:
    return _fill(patch_at(rows.path, [at, at + 1, []]))


def set_to_face(field: Field[Any]) -> Intent:
    """For a pad: the face that is tapped goes in this field."""
    return _fill_face(field.path)


def set_row_to_face(rows: Field[tuple[Kept, ...]], row: Kept, pick: Callable[[Kept], int | None]) -> Intent:
    at = next((at for at, other in enumerate(rows.value) if other.id == row.id), len(rows.value))
    return _fill_face(f"{rows.path}.{at}.{path_of(pick)}", change_in_row(rows, row, pick, None))


def send(command: Command, then: Then = "close", leaving: tuple[Page, Page] | None = None) -> Intent:
    """`leaving` is the form as it is, and as the command should leave it."""
    return _send(type(command).__name__, encode(command), _where(then), diff(*leaving) if leaving else {})


def send_face(
    command: C, die: Callable[[C], int | None], then: Then = "close", leaving: tuple[Page, Page] | None = None
) -> Intent:
    """For a pad: the face that is tapped goes in the command's `die`."""
    changes = diff(*leaving) if leaving else {}
    return _send(type(command).__name__, encode(command), _where(then), changes, path_of(die))


def submit(
    sender: Sender, pages: Navigator, command: Command, then: Then = "close", changes: Any = None
) -> None:
    if not sender.send(command):
        return
    if changes:
        pages.fill(changes)
    if then == "stay":
        return
    pages.sent()
    {"close": pages.close, "sheets": pages.close_sheets}.get(str(then), pages.close_all)()
    if isinstance(then, Page):
        pages.show(then)


def _where(then: Then) -> str | list[str]:
    return [then.id, encode(then)] if isinstance(then, Page) else then


@action(Navigator)
def _show(pages: Navigator, page_id: str, fields: str, *, replacing: bool = False) -> None:
    if replacing:
        pages.close()
    pages.show(read_page(page_id, json.loads(fields)))


@action(Navigator)
def _fill(pages: Navigator, *patches: Any) -> None:
    for patch in patches:
        pages.fill(patch)


@action(Navigator)
def _fill_face(pages: Navigator, path: str, first: Any = None, face: int | None = None) -> None:
    pages.fill(first or {})
    pages.fill(patch_at(path, [face]))


@action(Sender, Navigator)
def _send(
    sender: Sender,
    pages: Navigator,
    name: str,
    fields: str,
    then: Any,
    changes: Any,
    die: str = "",
    face: int | None = None,
) -> None:
    command = read_command({name: json.loads(fields)})
    if face is not None:
        command = patched(command, patch_at(die, [face]))
    where = read_page(then[0], json.loads(then[1])) if isinstance(then, list) else then
    submit(sender, pages, command, where, changes)


@action(Navigator)
def back(pages: Navigator) -> None:
    pages.close()


@action(Navigator)
def start_afresh(pages: Navigator) -> None:
    pages.start_afresh()


@action(Host)
def undo(host: Host) -> None:
    host.undo()


@action(Host)
def redo(host: Host) -> None:
    host.redo()
