"""The OSR+ one-shot, from the first screen to its recap, with two seats and a display."""

from tests.browser.phone import Phone
from tests.photographs import photograph

from .phone import SeatPhone, invitation
from .test_television import CUT_OFF, NEXT_FRAME
from .test_the_week import is_sound

TELEVISION = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False}


def test_the_one_shot(table):
    gm = table.phone(Phone, table.gm.url).open().tap("Run an OSR+ one-shot", "Show the players", "Close")
    hob, moth = (
        table.phone(SeatPhone, invitation(gm, name), viewport={"width": 320, "height": 568}).open()
        for name in ("Hob", "Moth")
    )
    tv = table.phone(SeatPhone, invitation(gm, "A display"), **TELEVISION).open()

    def shows(*texts):
        tv.sees(*texts).run(NEXT_FRAME)
        assert tv.run(CUT_OFF) == []

    shows("ten past five", "You land in the mail van", "Open")
    hob.tap("Lead and roll").type("What do you do?", "I throw everyone <b>aboard</b>").tap("Say it")
    moth.unfold("Propose a wager").type("A further prize, for −2 to the roll", "The driver's cap").tap(
        "Put it to the GM"
    )
    hob.sees("The driver's cap", "With it").tap("Against")
    is_sound(hob)
    shows("For: Moth. Against: Hob.")
    gm.tap("Take down", "Continue").sees("For: Moth. Against: Hob.").reload().tap(
        "Accept the wager", "Suggest", "Ask Hob"
    )
    shows("I throw everyone <b>aboard</b>")
    hob.face(3)
    gm.sees("Success at a cost").tap("Settle the scene")
    shows("Hob I throw everyone", "The wager is won: The driver's cap")
    gm.tap("Close the scene")

    hob.tap("Take damage", "More Damage", "More Damage").sees("AP 2 → 0").tap("Take it").sees("11/12")
    is_sound(hob)
    moth.tap("Face of Moth").choose_file("A portrait", photograph(1200, 1200), "me.jpg")
    for phone in (gm, tv, moth):
        phone.page.locator(".visage img[src]").first.wait_for()

    for scene, acts in (("Up the train", 3), ("The car that holds", 1), ("The footplate", 3)):
        gm.tap(f"Next: {scene}", "Start the scene")
        for _ in range(acts):
            gm.tap("Suggest").face(4).tap("Settle")
        shows("Act 3" if acts > 1 else "It settles")
        gm.tap("Close the scene")
    gm.sees("3/3").tap("Next: Good morning", "Start the scene", "Finish the scene", "Journal").sees("Recap")
    roster = gm.saved().roster
    assert (roster.heroes[0].counter("HP").now, roster.clocks) == (11, ())
    assert not any(one.spent for hero in roster.heroes for one in hero.traits)
