"""Several real pages at one table, through the built-in broker and through Mosquitto."""

import base64
import io
import json
import re
from contextlib import suppress

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.brokers import Client
from tests.browser.test_every_screen import AXE, LAYOUT, MARKUP, ROOT

from .phone import SeatPhone, invitation

BROKERS = ["amqtt", pytest.param("mosquitto", marks=pytest.mark.mosquitto)]
both_brokers = pytest.mark.parametrize("table", BROKERS, indirect=True)


@both_brokers
def test_a_fight_goes_on_through_reloads_a_second_tab_and_a_broker_restart(table):
    gm, odile, bram = table.gm, table.seat("Odile"), table.seat("Bram")
    display = table.seat("A display", viewport={"width": 1280, "height": 720}, is_mobile=False)
    expect(gm.button("Seats: 3 of 3 here")).to_be_visible()

    gm.load_dice(20, 12)
    odile.tap("Attack", "Twin Knives", "Real dice").face(2).sees("Double down")
    display.sees("Bog Troll", "Twin Knives 3")
    bram.sees("Odile Marsh: stand, or double down")
    assert display.run("document.documentElement.scrollHeight - innerHeight") == 0
    odile.reload().sees("Double down")

    gm.page.goto("about:blank")
    odile.is_("away").sees("Double down")
    odile.page.reload()
    odile.is_("away").sees("Lockpicks")
    expect(odile.page.get_by_role("status").first).to_contain_text("The GM is away")
    gm.open()
    odile.is_("live").tap("Double down").face(20).sees("8 boons to spend")

    table.broker.stop()
    odile.is_("offline").sees("8 boons to spend")
    table.broker.start()
    second = table.phone(SeatPhone, odile.url, beside=odile).open().tap("Apply").sees("Enemies to act")
    for phone in (odile, bram, display, gm):
        phone.sees("Enemies to act")
    assert (table.saved().heroes[0].stress, table.saved().rolls) == (0, 1)

    gm.tap("Seats", "Odile", "Revoke this seat")
    assert "Odile" not in second.is_("revoked").page.locator("body").inner_text()
    bram.page.goto("about:blank")
    gm.tap("Revoke every seat").reload()
    bram.page.goto(bram.url)
    assert "Bram" not in bram.is_("revoked").page.locator("body").inner_text()


@both_brokers
def test_the_broker_reads_nothing_and_cannot_replay_or_invent_a_tap(table):
    link = invitation(table.gm, "Odile")
    table_id = base64.urlsafe_b64decode(link.partition("#")[2].split(".")[1] + "=").hex()
    with Client(table.broker.url) as listener:
        assert listener.subscribe(f"ts1/{table_id}/+/u") and listener.subscribe(f"ts1/{table_id}/+/d")
        odile = table.phone(SeatPhone, link).open().tap("Pass").sees("Enemies to act")
        table.gm.tap("Undo")
        odile.sees("Heroes to act")
        heard = []
        with suppress(TimeoutError):
            while True:
                heard.append(listener.receive(0.2))
    assert len(heard) >= 4
    assert not any(word in payload for _, payload in heard for word in (b"Odile", b"regions", b'"tab"'))

    def repeat_everything():
        with Client(table.broker.url) as broker:
            for topic, payload in (*reversed(heard), *heard):
                other_way = topic[:-1] + "du"[topic.endswith("d")]
                for each in ((topic, payload), (other_way, payload), (topic, payload[:-1]), (topic, b"")):
                    broker.publish(*each)
            broker.publish(heard[0][0], b"x" * 100_000)
            assert broker.carries(b"that was all")

    repeat_everything()
    odile.tap("Move").sees("moving alone uses your turn").tap("Close").sees("Heroes to act")
    table.gm.reload()
    repeat_everything()
    odile.is_("live").tap("Tags").sees("A new tag")
    assert table.saved().scene.exhausted == ()
    table.gm.page.goto("about:blank")
    odile.is_("away")
    repeat_everything()
    odile.tap("Close").sees("Lockpicks", "0 experience")
    assert odile.run("document.documentElement.dataset.seat") == "away"


def test_a_tap_whose_messages_are_lost_is_applied_once_and_a_phone_that_wakes_reconnects(table):
    odile = table.phone(SeatPhone, invitation(table.gm, "Odile"))
    odile.imitate("""{
        window.sockets = [];
        window.WebSocket = class extends WebSocket {
            constructor(...given) { super(...given); sockets.push(this); }
            send(data) { if (!this.isDead) super.send(data); }
        };
    }""").open()
    odile.run("sockets[0].isDead = true")
    odile.tap("Pass").is_("slow")
    odile.run("document.dispatchEvent(new Event('visibilitychange'))")
    odile.is_("live").sees("Enemies to act")
    assert (odile.run("sockets.length"), len(table.saved().scene.exhausted)) == (2, 1)


def test_a_newcomer_scans_the_code_and_types_a_hero_on_pages_that_suit_any_phone(table):
    gm = table.gm
    assert not [path for path in table.broker.host.asked if re.search("wire|seat|live|mqtt", path)]
    gm.tap("Menu", "Invite players", "A new hero")
    code = zxingcpp.read_barcode(Image.open(io.BytesIO(gm.sheet.locator(".qr").screenshot())))
    seat = table.phone(SeatPhone, code.text, viewport={"width": 320, "height": 568}).open()
    gm.tap("Close", "Close")
    seat.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8"))

    def check(text):
        assert seat.sees(text).page.evaluate(LAYOUT) + seat.page.evaluate(AXE) == [], text
        assert seat.page.locator("#xss").count() == 0

    check("Take a seat")
    seat.tap("Make your hero")
    seat.sheet.get_by_label("Name", exact=True).press_sequentially(f"Zoë{MARKUP}")
    seat.tap("Add hero")
    check("Name a tag")
    assert table.saved().heroes[-1].name == f"Zoë{MARKUP}"
    seat.page.emulate_media(color_scheme="dark")
    seat.tap("Attack")
    check("What is Zoë")
    seat.tap("4◆", within="What is")
    check("Real dice")
    seat.page.go_back()
    expect(seat.sheet).to_be_hidden()
    gm.sees("Zoë").tap("Attack with Zoë", "Group, flat", "A difficulty", "Ask Zoë")
    check("Roll against 12")
    seat.tap("3◆", within="What is").tap("Real dice").face(20)
    check("4 boons to spend")


def test_a_seat_runs_nothing_that_a_strangers_table_sends_it(table):
    seat = table.seat("Odile")
    markup = (
        '<p id="standing">Hello</p><img src=x onerror="window.ran=1"><script>window.ran=1</script>'
        '<a href="/away">Go</a><form><input type="password"></form><p style="color:red">Red</p>'
        '<svg><use href="/other.svg#a"></use></svg><style>p{color:red}</style><iframe></iframe>'
    )
    screen = {"rev": 2**52, "title": "Hello", "regions": {"main": [markup, ""]}, "say": MARKUP}
    sending = [seat.url.split(".")[-1], json.dumps(screen)]
    table.gm.page.evaluate("([secret, text]) => tableStakes.live.send(secret, text)", sending)
    shown = seat.sees("Hello").page.locator("#main").inner_html()
    assert not re.search("standing|src=|onerror|script|href|form|password|style|iframe", shown)
    assert (seat.run("window.ran"), seat.page.locator("#xss").count()) == (None, 0)
    # Chromium reports these while DOMPurify parses them, in a document that is never shown.
    seat.errors[:] = [error for error in seat.errors if "Content Security Policy" not in error]


def test_a_link_that_is_cut_short_says_so_on_either_page(new_phone, host):
    phone = new_phone()
    phone.page.goto(f"{host.url}#join=1.AAAAAAAAAAA.AAAA")
    expect(phone.page.locator("#standing")).to_have_text("This link is not whole. Scan the code again.")
