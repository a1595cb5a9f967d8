"""Makes the README's pictures: `python -m tests.browser.readme_picture`."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from engine.exports import import_sessions
from tests.chromium import launch
from tests.hosting import Host
from tests.paths import ROOT

from .phone import PHONE, Phone
from .test_budgets import FULL_TABLE

GAP = 16


def stops(phone):
    phone.play(import_sessions(FULL_TABLE.read_bytes())[0]).tap("Player view", "GM view", "I am the GM")
    yield "light"
    phone.tap("Attack with Odile Marsh", "Twin Knives")
    yield "dark"
    phone.load_dice(20, 7, 12).tap("Roll")
    yield "light"
    phone.tap("Close", "Menu", "Campaigns", "Run an OSR+ one-shot", "Scenes", "Start Up the train")
    phone.tap("Adds a story tag", "Walks in Dreams", "Suggest").run("scrollTo(0, 0)")
    yield "dark"


def main():
    shots = []
    with sync_playwright() as playwright, Host() as host:
        looks = PHONE | {"viewport": {"width": 390, "height": 664}}
        phone = Phone(launch(playwright).new_context(**looks, reduced_motion="reduce"), host.url).open()
        for scheme in stops(phone):
            phone.page.emulate_media(color_scheme=scheme)
            shots.append(Image.open(io.BytesIO(phone.page.screenshot())))
        phone.tap("Menu", "Campaigns", "Run a whole one-shot", "Scenes", "Start The lamp room")
        phone.tap("Scene notes", "Set the stage", "Close", "Reveal")
        stage = Phone(phone.context, host.url).open(f"{host.url}#players={phone.campaign_id()}")
        stage.page.set_viewport_size({"width": 1608, "height": 904})
        stage.wait_for("() => document.querySelector('.map img')?.naturalWidth")
        stage.page.wait_for_timeout(1000)
        stage.page.screenshot(path=ROOT / "docs" / "stage.png")
    width, height = shots[0].size
    picture = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for at, shot in enumerate(shots):
        picture.paste(shot, (at * (width + GAP), 0))
    picture.save(ROOT / "docs" / "screenshot.png", optimize=True)


if __name__ == "__main__":
    main()
