"""What must hold at every stop of the tour."""

import json
import re

import pytest

from engine import exports
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from tests.paths import ROOT
from ui.games import SCREENS
from ui.kit.pages import PAGES
from ui.shell.app import HomePage

from .tour.walk import tour

MARKUP = ' "><img id=xss>'
# Markup, a word too long for a line, letters that run from right to left, and an override.
AWKWARD = MARKUP + "W" * 30 + "龍🐉טרול\u202e"

AXE = """async (runOnly) => (await axe.run({ resultTypes: ["violations"], ...runOnly && { runOnly } }))
    .violations.flatMap((fault) => fault.nodes.map((node) => `${fault.id}: ${node.html.slice(0, 120)}`))"""
# A theme changes only colours, and these are the rules that read them.
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
LAYOUT = """() => {
    const faults = [], front = document.querySelector("#dialog[open]") ?? document.body;
    for (const box of [document.documentElement, ...front.querySelectorAll(".sheet-body, #sheet")]) {
        if (box.scrollWidth > Math.min(box.clientWidth, 320)) faults.push(`${box.tagName} scrolls sideways`);
    }
    // A word within a sentence is as wide as it is, as WCAG allows.
    const targets = "button:not(.prose :is(p, li, td) > *), input, textarea, summary, a";
    for (const target of front.querySelectorAll(targets)) {
        const { width, height, left, right } = target.getBoundingClientRect();
        if (target.checkVisibility() && (Math.min(width, height) < 43.99 || left < 0 || right > 320)) {
            faults.push(`${width} × ${height} at ${left}: ${target.outerHTML.slice(0, 120)}`);
        }
    }
    for (const text of front.querySelectorAll(":not(.sr-only, svg *)")) {
        const hasWords = [...text.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
        if (hasWords && text.checkVisibility() && parseFloat(getComputedStyle(text).fontSize) < 12) {
            faults.push(`Small text: ${text.outerHTML.slice(0, 120)}`);
        }
    }
    for (const use of document.querySelectorAll("use")) {
        const icon = use.getAttribute("href");
        if (!document.querySelector(icon)) faults.push(`No icon ${icon}`);
    }
    return faults;
}"""
# On each line, our own letters and digits must go rightwards, and a name must lie between its neighbours.
MISPLACED = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
    const misplaced = [];
    while (walker.nextNode()) {
        const node = walker.currentNode;
        if (node.parentElement.closest("textarea, .sr-only")) continue;
        let last = null;
        for (const piece of node.data.matchAll(/[a-z0-9]|[א-ת]+/gi)) {
            range.setStart(node, piece.index);
            range.setEnd(node, piece.index + piece[0].length);
            const box = range.getBoundingClientRect();
            if (box.width && last?.top === box.top && box.left < last.left) misplaced.push(node.data);
            last = box;
        }
    }
    return [...new Set(misplaced)];
}"""
# Less the answer to the last tap, and the state of a connection that each tab makes for itself.
CONTENT = """() => ["top", "main", "sheet"].map((id) => {
    const copy = document.getElementById(id).cloneNode(true);
    copy.querySelectorAll(".message, .error, .status, .margin-note").forEach((passing) => passing.remove());
    const text = copy.textContent.replace(/Not connected yet.*?catch up\\./, "");
    return [text, ...[...copy.querySelectorAll("input")].map((box) => box.value)];
})"""


@pytest.fixture
def narrow(new_phone):
    return new_phone(viewport={"width": 320, "height": 568}).open()


def test_axe_finds_nothing_in_either_theme_and_at_320_px_nothing_is_small_or_scrolls_sideways(narrow):
    narrow.run((ROOT / "node_modules" / "axe-core" / "axe.min.js").read_text("utf-8"))
    faults = []
    for stop in tour(narrow):
        faults += [(stop, fault) for fault in narrow.run(LAYOUT)]
        for theme, rules in (("dark", COLOUR_RULES), ("light", None)):
            narrow.page.emulate_media(color_scheme=theme)
            faults += [(stop, theme, fault) for fault in narrow.page.evaluate(AXE, rules)]
    assert faults == []


def with_suffix(session, suffix):
    """The session as a file whose every name, note, stake and journal line ends so."""
    fields = "name|notes|clean|cost|poor|text"
    text = re.sub(
        f'("(?:{fields})":"[^"]*)',
        lambda found: found[1] + json.dumps(suffix)[1:-1],
        exports.export_sessions([session]),
    )
    return exports.import_sessions(text.encode())[0]


def test_awkward_text_in_every_field_and_in_an_imported_file_stays_text_and_in_its_place(narrow):
    samples = with_suffix(dragon_fight(), AWKWARD), with_suffix(sample_scene_check(), AWKWARD)
    faults, shown = [], set()
    for stop in tour(narrow, AWKWARD, *samples):
        assert narrow.page.locator("#xss").count() == 0, stop
        faults += [(stop, fault) for fault in (*narrow.run(LAYOUT), *narrow.run(MISPLACED))]
        if MARKUP in narrow.page.locator("body").text_content():
            shown.add(stop)
    assert faults == []
    assert shown >= {
        "table",
        "roll",
        "choice",
        "journal",
        "players",
        "library-entry",
        "act",
        "recap",
        "print",
    }


def test_the_content_security_policy_stops_inline_scripts(phone):
    blocked = phone.page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
            document.body.insertAdjacentHTML("beforeend", '<img src=x onerror="window.ran = true">');
        })"""
    )
    assert (blocked, phone.page.evaluate("window.ran")) == ("script-src-attr", None)
    phone.page.close()
    phone.errors.clear()


def test_the_tour_misses_no_page_and_reopening_at_any_stop_finds_everything_there(phone, new_phone):
    reopened, visited = new_phone(beside=phone), set()
    phone.wait_until_offline_ready()
    for stop in tour(phone):
        visited |= {page["id"] for page in json.loads(phone.storage()["table-stakes:place"])["pages"]}
        # A chosen file is only in memory, and a second tab takes up a little room.
        if stop in ("encoding", "arrival", "room"):
            continue
        assert reopened.open().page.evaluate(CONTENT) == phone.page.evaluate(CONTENT), stop
        # So that it opens as a new tab would.
        reopened.run("sessionStorage.clear()")
        reopened.page.goto("about:blank")
        phone.page.bring_to_front()
    # The tests of live play walk a seat's pages, and those that need another device. One is only stored.
    missed = {
        page
        for page in PAGES.keys() - visited
        if not page.startswith(("seat.", "live.door", "doubledown.encounters", "adventures.desk"))
    }
    assert missed == {HomePage.id, *(game.table().id for game in SCREENS.values())}
