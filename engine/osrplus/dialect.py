"""OSR+'s part of an adventure's Markdown: Places and Clocks. Enemies stay in the notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..adventures.adventure import Setup
from ..adventures.dialect import Dialect, Part, words_in
from ..adventures.notes.comments import as_written
from ..adventures.reading import read_adventure
from ..adventures.scenery import clocks_in, joined, places_in, wording_of, written
from .setting import Setting, setting_in


class SettingDialect(Dialect):
    def read(self, parts: Sequence[Part]) -> tuple[Setup | None, set[int]]:
        taken: set[int] = set()
        setting = Setting(places_in(parts, taken), clocks_in(parts, taken))
        if not setting.summary:
            return None, set()
        wording = wording_of(parts, taken)
        says_more = words_in(wording) - words_in(written(setting.places, setting.clocks))
        return replace(setting, wording=wording) if says_more else setting, taken

    def write(self, setup: Setup) -> str:
        setting = setting_in(setup)
        ours = written(setting.places, setting.clocks)
        if not setting.wording:
            return ours
        scenes = read_adventure(f"## Scene\n{setting.wording}", self).adventure.scenes
        still_says = [(scene.setup, scene.notes) for scene in scenes] == [(setting, "")]
        return setting.wording if still_says else f"{ours}\n\n{as_written(setting.wording).strip()}"

    def looks_playable(self, text: str) -> bool:
        return bool(re.search(r"(?i)\b(?:clock|countdown)\b.{0,40}\d|\d[ -]segments?\b", text))

    def merged(self, old: Setup | None, typed: Setup | None, known: Setup | None) -> Setup | None:
        was, new, had = setting_in(old), setting_in(typed), setting_in(known)
        setting = Setting(
            tuple(dict.fromkeys(joined(was.places, new.places, had.places, str))),
            joined(was.clocks, new.clocks, had.clocks, lambda clock: clock.name),
        )
        return old if setting == was else setting if old else typed
