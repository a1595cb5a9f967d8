"""An OSR+ night: counters, clocks, claimed roles, raises from the seats, and the one-shot."""

from dataclasses import replace
from itertools import product
from math import prod

import pytest

from engine.adventures.reading import read_adventure
from engine.adventures.writing import write_adventure
from engine.checks.acts import AnswerRaise, OfferRaise, RollAct, SettleAct, WeighIn
from engine.checks.casting import CastAct, SayLine, chances, line_up_of, open_roles, options, story_tag_gain
from engine.checks.claims import TakeRole
from engine.checks.odds import act_odds
from engine.checks.roles import parts_of
from engine.checks.state import Casting
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.osrplus.counters import SetCounter, TakeDamage
from engine.osrplus.rest import TakeRest
from engine.samples.heist import sample_scene_check
from engine.samples.last_train import last_train
from engine.scenery.clocks import WriteClock
from engine.scenery.conditions import SetCondition
from engine.seats.permission import may_send
from engine.seats.seat import Seat
from engine.seats.view import player_view
from engine.staging import PlayScene


class Night:
    def __init__(self, session=None):
        self.session = session or last_train()
        self.hob, self.juniper, self.tarn, self.moth = (one.id for one in self.roster.heroes)

    campaign = property(lambda self: self.session.campaign)
    roster = property(lambda self: self.campaign.roster)
    scene = property(lambda self: self.campaign.checks.scene)

    def do(self, *commands, **options):
        for command in commands:
            self.session = self.session.apply(command, lambda _: 3, **options)
        return self

    def play(self, name):
        return self.do(
            PlayScene(next(one.id for one in self.campaign.prep.kept[0].scenes if one.name == name))
        )

    def act(self, face):
        return self.do(
            RollAct(line_up_of(self.roster.party(), self.scene, self.scene.act.casting), face), SettleAct()
        )

    def tally(self, who):
        hero = self.roster.hero(who)
        return *(one.now for one in hero.counters), hero.wounds


@pytest.mark.parametrize(
    ("damage", "left"), [(1, (12, 1, 0, 0)), (5, (9, 0, 0, 0)), (14, (0, 0, 0, 0)), (17, (0, 0, 0, 3))]
)
def test_damage_comes_off_armour_then_health_and_then_wounds(damage, left):
    night = Night()
    assert night.do(TakeDamage(night.hob, damage)).tally(night.hob) == left


def test_a_nights_rest_restores_magic_and_heals_a_wound_or_else_one_point_but_never_armour():
    night = Night()
    both = (night.hob, night.moth)
    night.do(TakeDamage(night.hob, 15), TakeDamage(night.moth, 2), SetCounter(night.moth, "MP", 1))
    assert [night.do(TakeRest(both, overnight=False)).tally(one) for one in both] == [
        (0, 0, 0, 1),
        (4, 0, 1, 0),
    ]
    night.do(TakeRest(both))
    assert [night.tally(one) for one in both] == [(0, 0, 0, 0), (5, 0, 4, 0)]
    night.do(TakeRest(both), TakeRest(both))
    assert [night.tally(one) for one in both] == [(2, 0, 0, 0), (6, 0, 4, 0)]


def test_a_counter_that_is_not_kept_or_is_overfull_is_refused():
    night, blank = Night(), Night(sample_scene_check())
    with pytest.raises(Refusal, match="13 is more than the most, 12"):
        night.do(SetCounter(night.hob, "HP", 13))
    with pytest.raises(Refusal, match="Odile has no HP"):
        blank.do(TakeDamage(blank.hob, 1))
    assert "HP" not in repr(player_view(blank.session).table)


def test_roles_are_open_until_claimed_or_suggested_and_no_story_tag_is_ever_suggested():
    night = Night()
    assert open_roles(night.roster.party(), night.scene) == ["leader", "attribute_hero", "skill"]
    night.do(TakeRole(night.moth, "leader"), sender=Seat(night.moth))
    assert [one.who for one in player_view(night.session).check.line_up] == ["Moth", "", ""]
    night.do(CastAct(replace(night.scene.act.casting, suggests=True)))
    assert [one.who for one in player_view(night.session).check.line_up] == ["Moth", "Juniper", "Hob"]
    assert not any(one.spent for hero in night.act(4).roster.heroes for one in hero.traits)


def test_a_story_tags_worth_is_the_true_change_in_the_odds():
    night = Night().play("Up the train")
    party = night.roster.party()
    gains = {one.hero: story_tag_gain(party, night.scene, one) for one in options(party, "story_tag", 0)[1:]}
    plain = act_odds(7, 1, "good")["clean"]
    # Hob cannot add both his Mighty 5 and a tag, and the next best is 2.
    assert [gains["Moth"], gains["Hob"]] == [act_odds(n, 1, "good")["clean"] - plain for n in (9, 6)]


def test_a_seat_proposes_a_wager_and_answers_but_only_the_gm_decides():
    night = Night()
    hob, wager = Seat(night.hob), OfferRaise("wager", "The driver's cap")
    sent = (wager, WeighIn(night.hob, True), SayLine(night.hob, "I jump"))
    refused = (
        OfferRaise("raise"),
        AnswerRaise(True),
        WeighIn(night.moth, True),
        SayLine(night.moth, "I fall"),
    )
    assert [may_send(night.campaign, hob, one) for one in (*sent, *refused)] == [True] * 3 + [False] * 4
    night.do(wager, sender=hob).do(WeighIn(night.moth, True), WeighIn(night.moth, False))
    with pytest.raises(Refusal, match="A wager is on offer already"):
        night.do(OfferRaise("wager", "More"), sender=Seat(night.moth))
    check = player_view(night.session).check
    assert (check.voices, check.odds, check.raised_odds) == (
        "For: Hob. Against: Moth.",
        act_odds(7, 1, "good"),
        act_odds(5, 1, "good"),
    )


def test_the_recap_tells_each_act_in_the_players_lines():
    night = Night()
    night.do(SayLine(night.hob, "I fall"), SayLine(night.hob, "I throw Moth")).act(4)
    assert "Hob: I throw Moth." in night.session.journal.last.events[-1].text
    assert [one.text for one in player_view(night.session).check.lines[0]] == ["I throw Moth"]


def test_clocks_move_with_acts_and_a_scenes_scenery_goes_with_it():
    night = (
        Night()
        .play("Up the train")
        .do(WriteClock("Hope", 6, False, for_scene=False, each_act=True), WriteClock("Spies", secret=True))
    )
    assert night.roster.place_of(night.hob) == "The sleeper"
    assert "Spies" not in repr(player_view(night.session))
    # Clean, at a cost, and poor.
    assert [[one.filled for one in night.act(face).roster.clocks] for face in (4, 4, 2)] == [
        [0, 2, 0],
        [1, 3, 0],
        [3, 3, 0],
    ]
    night.do(SetCondition((night.hob,), "soaked", "scene")).play("Good morning")
    assert ([one.name for one in night.roster.clocks], night.roster.places(), night.roster.conditions) == (
        ["Hope"],
        (),
        (),
    )


def test_a_conditions_modifier_counts_as_a_wound_does():
    night = Night()
    night.do(SetCondition((night.juniper,), "dazzled", modifier=-1))
    assert chances(night.roster.party(), night.scene, Casting(1)) == act_odds(6, 1, "good")


def test_the_one_shot_reads_whole_and_is_written_back_the_same():
    campaign = last_train().campaign
    dialect, adventure = campaign.rules.dialect(campaign.game), campaign.prep.kept[0]
    assert [(len(one.acts), one.ways) for one in adventure.scenes] == [
        *((n, ("check",)) for n in (1, 3, 1, 3)),
        (0, ("talk",)),
    ]
    again = read_adventure(write_adventure(adventure, dialect), dialect).adventure
    assert [(one.notes, one.acts, one.setup) for one in again.scenes] == [
        (one.notes, one.acts, one.setup) for one in adventure.scenes
    ]


@pytest.mark.parametrize(("scene", "percents"), [("Up the train", [58, 12]), ("The footplate", [42, 88])])
def test_the_one_shots_clocks_fill_as_often_as_its_notes_say(scene, percents):
    night = Night().play(scene)
    (clock,), party = night.roster.clocks, night.roster.party()
    sums = [
        total_of(parts_of(party, line_up_of(party, night.scene, act.casting))) for act in night.scene.acts
    ]

    def fills(tag):
        acts = (act_odds(one + tag, number, "good").items() for number, one in enumerate(sums, 1))
        ways = (
            way for way in product(*acts) if sum(clock.moved_by(result) for result, _ in way) >= clock.size
        )
        return round(100 * sum(prod(chance for _, chance in way) for way in ways))

    assert [fills(0), fills(2)] == percents
