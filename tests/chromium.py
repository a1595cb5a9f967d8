"""Finds a Chromium for the tests and the benchmark. Run as a module, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

SETTING = "CHROMIUM"
NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
# The same engine with no windows or toolbars, which cost a second for each new profile.
SHELL = "chromium-headless-shell"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
ADVICE = f"No Chromium was found. Install one, or set {SETTING} to its path."


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        if not shutil.which(chosen):
            raise SystemExit(f"{SETTING} is set to {chosen}, which is not a program.")
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    if not (path := find(playwright)):
        raise RuntimeError(ADVICE)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def launch_shell(playwright: Playwright, *flags: str) -> Browser:
    """The whole browser does as well, where there is no shell or another was chosen."""
    if os.environ.get(SETTING) or not (path := shutil.which(SHELL)):
        return launch(playwright, *flags)
    return playwright.chromium.launch(executable_path=path, args=[*QUIET, *flags])


def launch_profile(playwright: Playwright, folder: Path, **options) -> BrowserContext:
    """The whole browser, with its storage on disk."""
    return playwright.chromium.launch_persistent_context(
        folder, executable_path=find(playwright), args=QUIET, **options
    )


def install() -> None:
    """Debian's package where we may install it, or else Playwright's own build."""
    ways = [[[sys.executable, "-m", "playwright", "install", "chromium"]]]
    if shutil.which("apt-get") and os.geteuid() == 0:
        ways.insert(0, [["apt-get", "update", "-q"], ["apt-get", "install", "-qy", "chromium", SHELL]])
    for steps in ways:
        if all(subprocess.run(step, check=False).returncode == 0 for step in steps):
            return
    # The app can still be run, and the browser tests fail rather than skip.
    print(ADVICE, file=sys.stderr)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        found = find(playwright)
    if not found:
        install()
