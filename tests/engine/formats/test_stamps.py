"""A stamp tells what one save is to another, whatever became of the copies in between."""

from random import Random

from engine.formats.stamps import MOST_RUNS, Stamp


def test_it_agrees_with_the_true_history_of_copies_that_are_played_copied_and_rolled_back():
    chance, stamps, pasts, writers = Random(1), [Stamp("one")], [frozenset({0})], {}
    for save in range(1, 150):
        parent = chance.randrange(max(0, save - 6), save)
        writer = writers[save] = (chance.random() < 0.7 and writers.pop(parent, None)) or f"tab {save}"
        stamps.append(stamps[parent].next(writer))
        pasts.append(pasts[parent] | {save})
    names = {(1, 1): "same", (1, 0): "newer", (0, 1): "older", (0, 0): "both changed"}
    for a, ours in enumerate(stamps):
        assert [ours.against(theirs) for theirs in stamps] == [
            names[b in pasts[a], a in pasts[b]] for b in range(len(stamps))
        ]


def test_another_campaign_and_a_save_with_no_stamp_are_unrelated():
    assert {Stamp("one").against(Stamp("two")), Stamp().against(Stamp())} == {"unrelated"}


def test_it_stays_small_and_a_copy_too_far_behind_is_never_called_older():
    first = stamp = Stamp("one").next("first")
    for run in range(MOST_RUNS):
        stamp = stamp.next(str(run))
    assert (len(stamp.runs), first.against(stamp)) == (MOST_RUNS, "both changed")
