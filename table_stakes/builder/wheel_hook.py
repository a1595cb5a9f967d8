"""Builds the site into the wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatchling loads this file by its path, outside its package.
        sys.path.insert(0, self.root)
        from table_stakes.builder.site import build
        from table_stakes.builder.tools import MODULES, run

        if not MODULES.is_dir():
            run("npm", "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        self._scratch = tempfile.TemporaryDirectory()
        site = Path(self._scratch.name, "site")
        build(site)
        build_data["force_include"][str(site)] = "table_stakes/site"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
