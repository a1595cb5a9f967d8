from itertools import product
from random import Random

import pytest

from engine.checks.acts import RollAct
from engine.checks.party import Member, Party, Trait
from engine.checks.roles import Help, best_attribute, objections, parts_of, suggest
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from tests.engine.helpers import OsrGame


def is_legal(size, single, leader, attribute, skill, story):
    """The role rules, straight from the page."""
    if single and skill and story:
        return False
    if size == 1:
        return single or not story
    roles = [leader, attribute] if size >= 3 or leader != attribute else [leader]
    roles += [hero for hero in (skill, story) if hero]
    return len(set(roles)) == len(roles)


@pytest.mark.parametrize("single", [False, True])
@pytest.mark.parametrize("size", range(1, 7))
def test_every_line_up_is_judged_by_the_role_rules(size, single):
    game, names = OsrGame(size), "ABCDEF"[:size]
    party = game.campaign.cast.party()
    for roles in product(names, names, (None, *names), (None, *names)):
        assert (not objections(party, game.line_up(*roles), single=single)) == is_legal(size, single, *roles)


@pytest.mark.parametrize(
    ("size", "acts", "roles", "reason"),
    [
        (1, 3, ("A", "A", None, "A"), "no other role"),
        (1, 1, ("A", "A", "A", "A"), "never both"),
        (2, 3, ("A", "A", "A"), "A has a role already"),
        (2, 3, ("A", "A", "B", "B"), "no other role"),
        (3, 3, ("A", "A"), "cannot both lead"),
        (3, 3, ("A", "B", "C", "C"), "no other role"),
        (4, 1, ("A", "B", "C", "D"), "never both"),
        (6, 3, ("A", "B", "B"), "B has a role already"),
    ],
)
def test_a_line_up_that_breaks_them_is_forbidden(size, acts, roles, reason):
    game = OsrGame(size)
    game.start_check(acts)
    game.forbids(RollAct(game.line_up(*roles)), reason)


@pytest.mark.parametrize(("size", "modifier"), [(3, 6), (4, 8), (5, 8), (6, 8)])
def test_a_fourth_hero_can_add_a_story_tag_and_more_add_no_bonus(size, modifier):
    party = OsrGame(size).campaign.cast.party()
    story = Help(party.members[-1].id, party.members[-1].story_tags[0].id)
    lines_up = suggest(party, 0, single=False), suggest(party, 0, single=False, story_tag=story)
    assert [total_of(parts_of(party, one)) for one in lines_up] == [6, modifier]


def test_heroes_who_sit_out_do_not_count_towards_the_size_of_the_party():
    game = OsrGame(3)
    game.start_check(absent=(game["C"].id,))
    game.refuses(RollAct(game.line_up("A", "C")), "not taking part")
    game.do(RollAct(game.line_up("A", "A", "B"), 3))
    assert game.attempt.total == 9


def random_party(rng, size):
    def traits(first):
        return tuple(Trait(first + n, "Trait", rng.random() < 0.3) for n in range(rng.choice([0, 0, 1, 2])))

    members = tuple(
        Member(
            n,
            "Hero",
            (rng.randint(0, 6),),
            (rng.randint(0, 1),),
            rng.randint(0, 2),
            traits(n * 10),
            traits(n * 10 + 5),
            (),
        )
        for n in range(1, size + 1)
    )
    return Party(("Mighty",), members, traits(100) if rng.random() < 0.3 else ())


def best_by_brute_force(party, single):
    """The highest sum that spends no story tag."""
    heroes = {member.id: member for member in party.members}
    skilled = [n for n, m in heroes.items() if any(not t.spent for t in m.skills)]
    return max(
        heroes[strong].attributes[0] - heroes[strong].damage[0] - heroes[strong].wounds + 2 * bool(skill)
        for leader, strong, skill in product(heroes, heroes, (None, *skilled))
        if is_legal(len(heroes), single, leader, strong, skill, None)
    )


@pytest.mark.parametrize("size", range(1, 7))
def test_the_suggested_line_up_is_as_good_as_any_that_brute_force_finds(size):
    rng = Random(size)
    for _ in range(100):
        party, single = random_party(rng, size), rng.random() < 0.4
        line_up = suggest(party, 0, single=single)
        assert not objections(party, line_up, single=single)
        found = total_of(parts_of(party, line_up)), line_up.story_tag
        assert found == (best_by_brute_force(party, single), None)


def test_with_nobody_left_there_is_no_line_up():
    party = Party(("Mighty",), ())
    with pytest.raises(Refusal, match="Nobody can take part"):
        suggest(party, best_attribute(party), single=False)


@pytest.mark.parametrize("size", range(3, 7))
def test_a_role_that_the_gm_fixes_stays_and_the_others_make_way(size):
    rng = Random(size)
    for _ in range(50):
        party = random_party(rng, size)
        for member, role in product(party.members, ("leader", "attribute_hero")):
            line_up = suggest(party, 0, single=False, **{role: member.id})
            assert getattr(line_up, role) == member.id
            assert not objections(party, line_up, single=False)
