"""Photographs every stop of the tour: `python -m tests.browser.screenshots DIR [LOOK ...]`."""

import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.chromium import launch
from tests.hosting import Host

from .phone import PHONE, Phone
from .tour.walk import tour

LOOKS = {
    "light": (390, 664, "light"),
    "dark": (390, 664, "dark"),
    "narrow": (320, 568, "light"),
    "landscape": (844, 390, "dark"),
    "laptop": (1280, 800, "light"),
}


def main(folder, *looks):
    with sync_playwright() as playwright, Host() as host:
        context = launch(playwright).new_context(**PHONE, reduced_motion="reduce", device_scale_factor=1.5)
        phone = Phone(context, host.url).open()
        phone.wait_until_offline_ready()
        for number, name in enumerate(tour(phone)):
            for look in looks or LOOKS:
                width, height, scheme = LOOKS[look]
                phone.page.set_viewport_size({"width": width, "height": height})
                phone.page.emulate_media(color_scheme=scheme)
                phone.page.screenshot(path=Path(folder, look, f"{number:02}-{name}.png"))


if __name__ == "__main__":
    main(*sys.argv[1:])
