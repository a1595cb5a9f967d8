"""Older releases' JSON, brought up to date before anything else sees it. See docs/saves.md."""

import json
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple

from ...core.refusal import Refusal
from . import checks, events, prep, table
from .rewriting import DAMAGE, Step, difference, each, patched


class Version(NamedTuple):
    """The steps that lead to one version, in order. Each changes the JSON that it is given, in place.

    A `campaign` step also meets every state that undo or redo can reach. A `link` step gets the shared thing,
    with its `kind`. A `command` step gets `{name: fields}`. A waiting command is stored with no version, so
    its steps must leave a current one alone.
    """

    campaign: tuple[Step, ...] = ()
    entry: tuple[Step, ...] = ()
    link: tuple[Step, ...] = ()
    command: tuple[Step, ...] = ()


VERSIONS = {
    2: Version(
        campaign=(table.rename_stats, checks.list_those_set_aside, checks.label_wagers),
    ),
    3: Version(
        campaign=(
            prep.gather_loose_scenes,
            prep.know_if_turns_were_taken,
            checks.know_leaders_by_id,
            checks.keep_prepared_names_secret,
            table.keep_enemies_off_stage,
        ),
        entry=(
            events.type_facts,
            checks.keep_names_from_recaps,
        ),
        link=(),
        command=(),
    ),
}
VERSION = max(VERSIONS)

# A session holds no more, so the reader refuses a longer list without our replaying it.
_MOST_STEPS = 60


def session(data: Any, version: int) -> Any:
    """A session with its undo steps and journal pages. Its packs keep their own version."""
    if version < VERSION and isinstance(data, dict):
        steps = [step for later in _after(version) for step in later.campaign]
        if "campaign" in data:
            old, data["campaign"] = data["campaign"], _run(steps, _copy(data["campaign"]))
            for history in ("undo_steps", "redo_steps"):
                # A patch that does not fit stays as it is, for `Session` to refuse.
                with suppress(Refusal, *DAMAGE):
                    _replay(data.get(history, [])[::-1][:_MOST_STEPS], old, data["campaign"], steps)
    for page in each(data, "journal.pages.*"):
        # The rescue screen exports pages as they were stored, each with its own version.
        entries(page.get("entries"), page.pop("version") if type(page.get("version")) is int else version)
    return data


def entries(data: Any, version: int) -> Any:
    """A list of journal entries."""
    if steps := [step for later in _after(version) for step in later.entry]:
        for entry in each(data, "*"):
            _run(steps, entry)
    return data


def link(data: Any, version: int) -> Any:
    for shared in each(data, "shared"):
        _run((step for later in _after(version) for step in later.link), shared)
    return data


def command(data: Any) -> Any:
    return _run((step for later in VERSIONS.values() for step in later.command), data)


def _replay(history: list[Any], old: Any, new: Any, steps: list[Step]) -> None:
    """Follow each patch on the old campaign, migrate the state that it leads to, and take the difference."""
    for undo in history:
        old = patched(old, undo["patch"])
        before, new = new, _run(steps, _copy(old))
        undo["patch"] = difference(before, new)


def _after(version: int) -> list[Version]:
    return [steps for number, steps in VERSIONS.items() if number > version]


def _run(steps: Iterable[Step], data: Any) -> Any:
    try:
        for step in steps:
            step(data)
    except DAMAGE as error:
        raise Refusal("It is from an older version, and too damaged to bring up to date.") from error
    return data


def _copy(data: Any) -> Any:
    return json.loads(json.dumps(data, ensure_ascii=False))
