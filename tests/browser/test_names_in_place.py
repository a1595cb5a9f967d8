"""Where letters are drawn, as the browser measures it, when names run from right to left."""

from dataclasses import replace

from playwright.sync_api import expect

from engine.samples.dragon import dragon_fight

from .seats.phone import SeatPhone, invitation
from .test_every_screen import MISPLACED

TROLL, HERO = "טרול", "Ma\u202eren"


def named():
    session = dragon_fight()
    table = session.campaign.table
    (maren, *others), (dragon,) = table.heroes, table.enemies
    troll = replace(dragon, block=replace(dragon.block, name=TROLL))
    table = replace(table, heroes=(replace(maren, name=HERO), *others), enemies=(troll,))
    return replace(session, campaign=replace(session.campaign, game=table))


def in_place(phone, *texts):
    phone.page.bring_to_front()
    phone.sees(*texts)
    assert phone.run(MISPLACED) == []


def test_names_stay_in_their_place_for_the_gm_at_a_seat_on_a_display_and_on_paper(phone, new_phone):
    gm = phone.play(named())
    display = new_phone(beside=gm).open(f"{gm.url}#players={gm.campaign_id()}")
    seat = SeatPhone(gm.context, invitation(gm, "Tobin")).open()
    gm.tap("Attack with Maren", "Broadsword").face(12, 1)
    in_place(gm, TROLL)
    in_place(display, TROLL, "Maren")
    in_place(seat, TROLL, "Maren")
    assert seat.errors == []
    gm.page.bring_to_front()
    expect(gm.page.locator("#live")).to_contain_text(f"\u2067{TROLL}\u2069")
    gm.tap("Close", "Menu", "Journal", "Arithmetic")
    in_place(gm, "Maren is ahead of")
    gm.tap("Back", "Menu", "Prep", "Print").page.emulate_media(media="print")
    in_place(gm, TROLL, "Maren")
    assert gm.saved().table.heroes[0].name == HERO

    # The measure itself can fail.
    bare = [f"Tam is ahead of {TROLL}, 18 to 7.", f"{HERO} is ahead."]
    gm.page.evaluate("(lines) => { document.body.innerHTML = lines.join('<br>'); }", bare)
    assert gm.run(MISPLACED) == bare
