"""What a player can do from a seat, in both games, and what stays the GM's."""

import re

import pytest

from engine.campaign import Reveal
from engine.checks.scenes import CloseCheck, StartCheck
from engine.checks.state import Fixed, Stakes
from engine.doubledown.fight.acting import MarkActed, Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.heroes.editing import AddHero, MarkTag, SetHeroStatus
from engine.doubledown.heroes.experience import GiveExperience
from engine.scenery.places import NamePlace
from tests.ui.device import Tester

from .phone import full_table, invite


@pytest.fixture
def gm():
    return full_table()


@pytest.fixture
def odile(gm):
    return invite(gm, "Odile")


def app_rolls(gm, face):
    gm.app.host._dice = lambda sides: face


def test_a_table_that_invites_nobody_never_touches_the_wire_or_shows_a_seat(gm):
    gm.tap("Attack with Odile")
    assert "Ask" not in gm.text
    gm.real(15, 2).tap("Apply", "Undo").wait()
    assert (gm.device.wire.calls, gm.device.wire.sent) == (0, [])
    assert "Seats" not in gm.markup


def test_a_seat_shows_the_whole_sheet_the_scene_and_the_turn(gm, odile):
    hero = gm.table.heroes[0]
    for text in (
        "Heroes to act: you can go",
        "3/8",
        "Bog Troll",
        *gm.table.stats,
        *(t.name for t in hero.tags),
    ):
        assert text in odile.text
    gm.do(Pass(hero.id))
    assert "Enemies to act" in odile.text
    assert "Attack" not in odile.buttons


def test_a_player_attacks_doubles_down_and_spends_their_own_boons(gm, odile):
    app_rolls(gm, 12)
    odile.tap("Attack", "Marsh Hound", "Finesse", "Twin Knives", "Real dice", "2")
    roll = gm.table.roll
    assert (roll.starter.total, roll.rival.name, roll.rival.die) == (11, "Marsh Hound", 12)
    assert "Goes OUT" in odile.text
    odile.tap("Double down", "20", "More One-use tag").type("Fang").tap("Apply")
    hero = gm.table.heroes[0]
    assert (gm.table.roll, hero.stress, hero.tags[-1].name) == (None, 0, "Fang")
    assert [tag.name for tag in hero.tags if tag.exhausted] == ["Twin Knives"]
    assert not gm.table.enemy(roll.rival.who).is_standing


def test_a_player_who_stands_leaves_the_banes_to_the_gm(gm, odile):
    app_rolls(gm, 12)
    odile.tap("Attack", "Real dice", "2", "Stand")
    assert "Waiting for the GM to spend the banes" in odile.text
    assert not any(name.startswith("Double down") for name in odile.buttons)
    assert (gm.table.heroes[0].stress, gm.pages) == (3, [])
    assert "Odile Marsh stands" in gm.text
    gm.tap("Spend the banes", "Tension", "Apply")
    assert (gm.table.tension, gm.table.heroes[0].stress) == (2, 3)
    assert not odile.listen().regions["sheet"]


def test_a_player_who_is_ahead_watches_the_gm_choose_for_the_enemy(gm, odile):
    app_rolls(gm, 1)
    odile.tap("Attack", "Real dice", "19")
    assert "Odile Marsh: Ahead, for now" in odile.text
    assert "Waiting for the GM to choose whether Bog Troll doubles down." in odile.text
    assert "Success" not in odile.regions["dock"]
    assert odile.buttons == ["Plain dice", "Rules", "Tags: buy or upgrade", "Roll"]


def test_half_made_choices_never_touch_the_gms_screen(gm, odile):
    gm.tap("Menu")
    before, gm.device.painted = gm.markup, None
    odile.tap("Attack", "Finesse", "Lockpicks", "Close", "Tags").type("Lantern")
    assert (gm.device.painted, gm.markup) == (None, before)
    odile.tap("Close", "Attack", "Roll")
    assert gm.pages == ["menu"]


def test_the_gm_names_the_difficulty_and_the_player_brings_the_tag(gm, odile):
    gm.tap("Roll for Odile", "Hard", "Wisdom", "Ask Odile")
    assert re.search(r"Roll against 1[456]: Hard", odile.text)
    odile.tap("Night Eyes", "Real dice", "19")
    roll = gm.table.roll
    assert [part.label for part in roll.starter.parts] == ["Wisdom", "Night Eyes", "Stress bonus"]
    odile.tap("Stand")
    assert (gm.table.roll, gm.table.rolls) == (None, 1)
    assert not odile.regions["sheet"]


def test_a_defender_picks_their_own_tag_and_is_not_sent_the_enemys(gm, odile):
    gm.do(Pass(gm.table.heroes[1].id)).tap("Attack with Bog Troll", "Odile Marsh", "Stench", "Ask Odile")
    assert "Bog Troll attacks you" in odile.text
    odile.tap("Silk Rope", "Roll")
    roll = gm.table.roll
    assert (roll.enemy_tags[0].tag, gm.table.tag(roll.rival.tag)[1].name) == ("Stench", "Silk Rope")
    assert "Stench" not in "".join(odile.received)


def test_a_request_ends_when_the_gm_takes_it_back_or_rolls_for_the_player(gm, odile):
    gm.tap("Roll for Odile", "Ask Odile")
    assert "Roll against" in odile.text
    gm.tap("Choosing", "Take back: Odile", "Close")
    assert "The GM no longer asks Odile Marsh to roll against 12" in odile.text
    gm.tap("Roll for Odile", "Ask Odile", "Roll for Odile").real(18)
    assert "Double down" in odile.text
    odile.tap("Stand")
    assert (gm.pages, odile.regions["sheet"]) == ([], "")


def test_the_gm_hears_of_a_rule_that_forbids_a_request(gm, odile):
    gm.tap("Attack with Odile").do(MarkActed(gm.table.heroes[0].id, acted=True)).tap("Ask Odile")
    assert "Odile Marsh's turn is over" in gm.text
    assert not odile.listen().regions["sheet"]


def test_odds_against_an_enemy_show_only_with_its_numbers(gm, odile):
    assert "You win" not in odile.tap("Attack").text
    gm.do(Reveal("enemy_numbers", shown=True))
    assert "You win" in odile.text


def test_a_player_moves_passes_rests_and_buys_tags(gm, odile):
    hero = gm.table.heroes[0]
    gm.do(NamePlace("Tower"), GiveExperience(7), *(MarkTag(tag.id, True) for tag in hero.tags[:2]))
    odile.tap("Move", "Tower")
    assert gm.table.scene.whereabouts[hero.id].name == "Tower"
    odile.tap("Pass")
    assert gm.table.scene.exhausted == (hero.id,)
    odile.tap("Tags").type("Lantern").tap("More Level", "Buy for 4", "More Silk Rope", "Close")
    gm.do(EndScene())
    assert "Rest" not in odile.buttons
    gm.tap("Menu", "Rest", "Let players choose")
    odile.tap("Lockpicks", "Rooftop Runner", "Take the rest")
    now = gm.table.heroes[0]
    assert (now.experience, now.stress, now.tags[-1].name, now.tags[-2].level) == (0, 2, "Lantern", 2)
    assert [tag.name for tag in now.tags if tag.exhausted] == ["Lockpicks"]


def test_a_rule_is_refused_at_the_seat_with_no_override(gm, odile):
    odile.tap("Tags").type("Lantern")
    odile.post(odile.aim("Buy for 1"))
    assert "That costs 1 experience" in odile.text
    assert "Override" not in odile.text + gm.text


def test_a_newcomer_makes_a_hero_whose_seat_follows_undo_and_redo(gm):
    seat = invite(gm, "A new hero").tap("Make your hero").type("Zoë <b>").tap("Add hero")
    assert gm.table.heroes[-1].name == "Zoë <b>"
    assert seat.text.startswith("Zoë <b>")
    gm.tap("Undo")
    assert "Make your hero" in seat.text
    gm.tap("Redo")
    seat.tap("Name a tag").type("Lute").tap("Name it", "Close")
    assert "Lute 3◆" in seat.text
    gm.tap("Undo", "Undo").do(AddHero("Someone else"))
    assert "Make your hero" in seat.text


def test_a_seat_that_watches_or_has_no_hero_has_nothing_to_send(gm, odile):
    stale = odile.aim("Pass")
    gm.tap("Seats", "Everyone only watches")
    assert (odile.buttons, odile.post(stale).answer["refused"]) == ([], True)
    gm.tap("Everyone only watches").do(SetHeroStatus(gm.table.heroes[0].id, "retired"))
    assert (odile.buttons, gm.table.scene.exhausted) == (["Rules"], ())
    assert "not in play" in odile.text


def test_players_take_roles_and_the_leader_rolls_with_a_stance_and_fate():
    gm = Tester().tap("Try a scene check")
    gm.app.pages.close_all()
    odile, wren = invite(gm, "Odile"), invite(gm, "Wren")
    odile.tap("Lead and roll")
    assert "Lead and roll" not in wren.buttons
    wren.tap("Add the attribute", "Reflexes", "Cat's Footing")
    casting, heroes = gm.session.campaign.checks.scene.act.casting, gm.session.campaign.roster.heroes
    assert (casting.leader, casting.attribute_hero) == (Fixed((heroes[0].id,)), None)
    assert casting.skill == Fixed((heroes[2].id, heroes[2].skills[0].id))
    gm.tap("Continue", "Suggest", "Ask Odile")
    odile.tap("6")
    assert "3" not in wren.buttons
    odile.tap("2", "Leadership", "3")
    wren.tap("Roll these with a real die", "Wren (3)", "4")
    attempt = gm.session.campaign.checks.attempt()
    assert [throw.faces for throw in attempt.throws] == [(3,), (4,)]
    assert ("Cat's Footing" in attempt.sum_text, gm.session.campaign.roster.heroes[2].fate) == (True, 2)
    gm.tap("Settle act 1")
    assert "act 2 of 3" in wren.text
    assert "Away on the tide" not in "".join(wren.received)


def test_an_osr_player_makes_a_hero_and_a_check():
    gm = Tester().tap("Try a scene check").do(CloseCheck())
    gm.app.pages.close_all()
    seat = invite(gm, "A new hero").tap("Make your hero").type("Pim").tap("More Deft", "Lore", "Add hero")
    seat.tap("Success check", "Lore", "4")
    assert gm.session.campaign.checks.attempt().total == 4 + 4 + 2
    gm.tap("Continue", "Settle it", "Check for Pim", "Against a target", "Hard", "Ask Pim")
    assert "A check against 11" in seat.text
    seat.tap("Mighty", "2")
    assert (gm.session.campaign.checks.solo.target, gm.session.campaign.checks.attempt().total) == (11, 5)
    gm.tap("Continue", "Settle it")
    assert "Rest" not in seat.buttons


def test_a_double_down_hero_takes_a_role_too(gm, odile):
    gm.do(StartCheck("Escape", (Stakes("Away"),)))
    odile.tap("Lockpicks")
    assert "Odile Marsh adds Lockpicks" in gm.session.journal.last.events[0].text


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("https://example.test", "looks like wss://"),
        ("wss://a:99999", "looks like wss://"),
        ("wss://user:word@example.test", "refused the user name"),
        ("", "looks like wss://"),
        ("ws://example.test", "only a wss:// broker"),
        ("wss://down.test/mqtt", "did not carry"),
        (" wss://works.test:8081/mqtt ", "That broker works"),
    ],
)
def test_on_a_static_host_the_gm_gives_a_broker_and_can_test_it(gm, typed, answer):
    gm.device.wire.site = '{"broker": false}'
    gm.tap("Menu", "Invite players").wait().tap("Choose a broker").type("address", typed).tap(
        "Test it"
    ).wait()
    assert answer in gm.text
    assert "cannot read or change" in gm.text


def test_a_link_made_on_localhost_has_the_address_that_phones_can_reach(gm):
    gm.device.address = lambda: "http://localhost:8000/index.html"
    gm.device.wire.site = '{"broker": true, "hosts": ["192.168.1.5", "10.0.0.2"]}'
    gm.tap("Menu", "Invite players").wait().tap("A display")
    assert 'href="http://192.168.1.5:8000/seat.html#join=1.' in gm.markup
    assert 'href="http://10.0.0.2:8000/seat.html#join=1.' in gm.tap("10.0.0.2").markup
    assert "Only this computer" not in gm.text
