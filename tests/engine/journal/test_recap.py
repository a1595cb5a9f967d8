"""The recap is what happened: in told stories, and against the table itself in random play."""

import re
from collections import Counter

import pytest

from engine.campaign import WriteNote
from engine.checks.acts import RollAct, SettleAct
from engine.checks.roles import suggest
from engine.checks.scenes import CloseCheck, NameCheck, StartCheck
from engine.checks.state import UNNAMED, Stakes
from engine.core.refusal import Refusal
from engine.core.words import sentences
from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.fight.scenes import EndScene, ResumeScene
from engine.doubledown.fight.sides import RevealEnemies
from engine.doubledown.heroes.editing import SetHeroStatus
from engine.doubledown.heroes.experience import BuyTag, EndNight, GiveExperience, GiveTag, LevelTag
from engine.doubledown.rolling.rolls import Contest
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.groups import kind_of
from engine.exports import journal_entries
from engine.journal.markdown import journal_markdown
from engine.journal.nights import DivideNights, NameNight, nights_of
from engine.journal.notes import ChangeNote, rewording
from engine.journal.recap import WriteRecap, as_text, recap, story
from engine.scenery.clocks import SetClock, WriteClock
from tests.engine.helpers import DoubleDownGame
from tests.engine.random_play import random_play
from tests.engine.random_values import SECRET


def told(session, *, secrets=True):
    return dict(recap(session, nights_of(session)[-1], secrets=secrets))


def latest(game):
    return game.session.journal.last.number


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Zoë")
    game.hero("Bo")
    game.do(AddEnemies(StatBlock("Rat", 0, 1)))
    game.scene("Zoë Bo", "Rat")
    return game


def test_a_boss_who_was_revealed_and_fell_at_the_scenes_end_is_told_of(game):
    game.do(AddEnemies(StatBlock("Heron", 4, 9), off_stage=True))
    assert "Heron" not in repr(told(game.session))
    game.do(RevealEnemies(game.ids("Heron")), EndScene("fall", clears_defeated=True))
    theirs = told(game.session, secrets=False)
    assert (theirs["Scenes"], theirs["Defeated"]) == (["A fight with Rat and Heron."], ["Rat and Heron"])


def test_an_ending_claims_no_outcome_and_a_resumed_fight_has_only_its_last(game):
    game.do(WriteClock("Catch the thief", 4))
    game.do(SetClock(game.table.clocks[0].id, 1), EndScene("flee"))
    assert told(game.session)["Scenes"] == [
        "A fight with Rat. Fled or spared: Rat. The clock “Catch the thief” ended at 1 of 4."
    ]
    game.do(ResumeScene(), SetClock(game.table.leftovers.clocks[0].id, 4))
    now = told(game.session)
    assert (now["Scenes"], now["Clocks that filled"]) == (["A fight with Rat."], ["Catch the thief"])


def test_what_was_put_right_is_left_out(game):
    game.do(SetHealth(game["Rat"].id, 0), SetHealth(game["Rat"].id, 1), GiveExperience(1))
    game.do(BuyTag(game["Bo"].id, "Hook"))
    game.do(LevelTag(game["Bo"].tags[-1].id, 0), SetHeroStatus(game["Zoë"].id, "deleted"))
    assert told(game.session) == {
        "Scenes": ["A fight with Rat."],
        "The party": ["Bo joined the party."],
        "Experience": ["Bo gained 1 experience."],
    }


def test_arrivals_departures_and_the_nights_experience_are_told(game):
    game.hero("Pell")
    game.do(GiveTag(game.ids("Bo"), "Rat Slayer", 2), EndNight(), SetHeroStatus(game["Zoë"].id, "retired"))
    theirs = told(game.session, secrets=False)
    assert theirs["The party"] == ["Zoë, Bo and Pell joined the party.", "Zoë retired."]
    assert theirs["Experience"] == ["Zoë and Pell each gained 9 experience.", "Bo gained 5 experience."]


def test_an_improvised_heist_is_told_in_sentences_after_the_gms_line_and_by_its_last_name(game):
    game.do(EndScene(), StartCheck(UNNAMED, (Stakes(), Stakes(poor="The dog wakes!"), Stakes())))
    for die in (5, 2, 2):
        game.do(
            RollAct(suggest(game.campaign.cast.party(), 0, single=False), die), SettleAct(), override=True
        )
    acts = r"\w+ led act 1 to [a-z ]+\. \w+ led act 2 to a poor result: The dog wakes! \w+ led act 3 to .*"
    assert re.fullmatch(rf"A scene check\. {acts}", told(game.session)["Scenes"][1])
    game.do(NameCheck("After that heron!"), CloseCheck())
    closing = latest(game)
    game.do(ChangeNote(closing, "They got the ledger."))
    assert re.fullmatch(f"After that heron! {acts}", told(game.session)["Scenes"][1])
    assert next(iter(told(game.session).items())) == ("What happened", ["They got the ledger."])
    assert "ledger" not in repr(told(game.session, secrets=False)) + journal_markdown(
        game.session, for_players=True
    )
    game.do(ChangeNote(closing, secret=False))
    assert told(game.session, secrets=False)["What happened"] == ["They got the ledger."]


def test_joined_nights_keep_both_names_and_both_written_recaps(game):
    game.do(NameNight(1, "Rats"), WriteRecap(1, "They met."), WriteNote("Later"))
    second = latest(game)
    game.do(
        DivideNights(second, starts=True), NameNight(second, "Herons"), WriteRecap(second, "They fought.")
    )
    game.do(DivideNights(second, starts=False))
    (night,) = nights_of(game.session)
    assert (night.title, told(game.session)[""]) == ("Night 1: Rats / Herons", ["They met.", "They fought."])


def test_an_edited_players_recap_loses_a_note_made_secret_and_gains_what_comes_later(game):
    game.do(WriteNote("The abbot lies", secret=False))
    note, (night,) = latest(game), nights_of(game.session)
    game.do(WriteRecap(1, f"A grim night.\n{as_text(recap(game.session, night, secrets=False))}", True))
    game.do(
        ChangeNote(note, secret=True), WriteNote("Ask Ögmund", secret=False), SetHealth(game["Rat"].id, 0)
    )
    theirs = told(game.session, secrets=False)
    assert ("abbot" in repr(theirs), theirs["Notes"], theirs["Defeated"]) == (False, ["Ask Ögmund"], ["Rat"])
    assert "Ögmund" not in as_text(story(game.session, nights_of(game.session)[0], secrets=False))


def test_a_reworded_complication_has_its_new_words_everywhere(game):
    game.do(Contest(game.pick("Zoë", 2), game.pick("Rat", 18)))
    game.do(Settle((Spend("complication", None, 2, "The rope frays"),)))
    game.do(rewording(game.session, game.campaign.memory.threads[0], "The rope snaps"))
    for text in (repr(told(game.session)), journal_markdown(game.session)):
        assert ("frays" in text, "snaps" in text) == (False, True)


@pytest.mark.parametrize(
    ("words", "read"),
    [
        ("Run", "Run. Go."),
        ("Run!", "Run! Go."),
        ("Run.", "Run. Go."),
        ("So...", "So... Go."),
        ("“No?”", "“No?” Go."),
    ],
)
def test_a_users_own_stop_takes_the_place_of_ours(words, read):
    assert sentences(words, "", "Go") == read


@pytest.fixture(scope="module", params=range(110, 120))
def played(request):
    """The last session of a random night, and each step that still stands: a table, a command and a table."""
    steps = [
        one
        for one in random_play("doubledown", request.param, 300, corrects=False)
        if not isinstance(one[2], Refusal)
    ]
    session = steps[-1][2]
    while len(nights := nights_of(session)) > 1:
        session = session.apply(DivideNights(nights[1].first, starts=False), min)
    for whose in (False, True):
        session = session.apply(WriteRecap(1, "", whose, session.journal.next_number), min)
    undone = {entry.number for entry in journal_entries(session) if entry.undone}
    kept = [one for one in steps if one[2] is not one[0] and one[2].journal.last.number not in undone]
    return session, [
        (before.campaign.table, command, after.campaign.table) for before, command, after in kept
    ]


def test_the_defeated_are_those_whose_health_ran_out_and_did_not_come_back(played):
    session, steps = played
    fallen = {}
    for before, command, after in steps:
        now = {enemy.id: enemy for enemy in after.enemies}
        sides = before.scene.sides if isinstance(command, EndScene) else ()
        felled = [who for side in sides if command.fate_of(before, side) == "fall" for who in side.members]
        for enemy in before.enemies:
            if enemy.id in now and now[enemy.id].health:
                fallen.pop(enemy.id, None)
            elif enemy.health and (enemy.id in now or enemy.id in felled):
                fallen[enemy.id] = kind_of(enemy.block).name
    (line,) = told(session).get("Defeated", [""])
    counts = [part.partition(" × ") for part in re.split(", | and ", line) if part]
    assert {name: int(count or 1) for name, _, count in counts} == Counter(fallen.values())


def test_every_enemy_who_took_the_stage_and_every_act_is_in_the_scenes(played):
    session, steps = played
    scenes = " ".join(told(session)["Scenes"])
    # Those who come back were told of by the names that they had then.
    for before, _, after in (step for step in steps if not isinstance(step[1], ResumeScene)):
        was, now = (set(table.scene.members if table.scene else ()) for table in (before, after))
        for enemy in after.enemies:
            assert enemy.id not in now - was or not enemy.health or kind_of(enemy.block).name in scenes
    acts = sum(isinstance(command, SettleAct) for _, command, _ in steps)
    assert len(re.findall(r" led (?:it|act \d) to ", scenes)) == acts


def test_the_party_is_told_of_as_the_journal_has_it(played):
    session, _ = played
    events = [event for entry in journal_entries(session) if not entry.undone for event in entry.events]
    party = "\n".join(told(session).get("The party", ()))
    journal = "\n".join(event.text for event in events if event.kind in ("went_out", "died", "corrected"))
    for present, past in ((r"(?: is OUT|'s stress is set to 8: OUT)", "went OUT"), (" dies", "died")):
        assert set(re.findall(rf"(.*) {past}\.", party)) == set(re.findall(rf"(.*){present}\.", journal))


def test_the_experience_is_what_the_sheets_gained(played):
    session, steps = played
    gained = Counter()
    for before, command, after in steps:
        if isinstance(command, EndNight | GiveExperience | GiveTag):
            gained.update({one.id: after.hero(one.id).experience - one.experience for one in before.heroes})
    kept = [hero for hero in session.campaign.table.heroes if hero.status != "deleted" and gained[hero.id]]
    lines = [
        re.fullmatch(r"(.*?)(?: each)? gained (\d+) experience\.", one)
        for one in told(session).get("Experience", ())
    ]
    assert Counter(
        (name, int(line[2])) for line in lines for name in re.split(", | and ", line[1])
    ) == Counter((hero.name, gained[hero.id]) for hero in kept)


def test_every_sentence_is_whole_and_the_players_versions_have_no_secret(played):
    session, _ = played
    verbatim = ("noted", "note_edited", "recap_edited", "read_aloud")
    events = [one for entry in journal_entries(session) for one in entry.events if one.kind not in verbatim]
    for text in (
        *(one.masked or one.text for one in events),
        *(one.text for one in events),
        *told(session)["Scenes"],
    ):
        assert re.fullmatch(r"[^a-z\s].*[.!]”?", text, re.DOTALL)
        assert not re.search(r"[.!?:,]\.|  | [.,:]|\bNone\b|\b1 (boon|bane|tag)s", text)
    assert SECRET not in repr(told(session, secrets=False)) + journal_markdown(session, for_players=True)
