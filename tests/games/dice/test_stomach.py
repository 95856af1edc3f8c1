from itertools import combinations, pairwise

import pytest

from compendium import Match, suggest
from compendium.games.dice.stomach.hands import beats, hand_of
from tests.helpers import play

LADDER = (
    "211 221 421 666 555 444 333 222 111 336 335 334 332 331 116 115 114 113 321 432 543 654 "
    "665 664 655 663 662 653 644 554 661 652 643 553 544 651 642 552 641 632 551 542 443 "
    "631 622 541 532 442 621 531 522 441 521 431 422 322"
)


BOTH_STAND = "throw, pick 1, throw, pick 1"


def new(dice="", position=None, **options):
    faces = [int(face) for face in dice.replace(" ", "")]
    return Match.new("stomach", 2, {"first": "seat", **options}, 1, dice=faces, position=position)


def hand(match, bets):
    return play(match, f"{BOTH_STAND}, {bets}").game.penalties


def test_the_whole_ladder_with_its_one_exception():
    hands = LADDER.split()
    assert len(set(map(hand_of, hands))) == 56
    for pair in combinations(hands, 2):
        better, worse = map(hand_of, reversed(pair) if pair == ("211", "111") else pair)
        assert beats(better, worse, True) and not beats(worse, better, True), pair


def test_plain_hands_may_rank_as_numbers():
    hands = [*LADDER.split()[:22], *sorted(LADDER.split()[22:], reverse=True)]
    assert all(beats(hand_of(a), hand_of(b), False) for a, b in pairwise(hands))
    assert hand(new("554 661"), "bet 2, call") == [0, 2]
    assert hand(new("554 661", **{"plain-hands": "digits"}), "bet 2, call") == [2, 0]


def test_a_whole_set():
    match = new("654 654  654 654  322 211  211 322", **{"sets-to-win": "1"})
    assert hand(match, "bet 4, fold") == [0, 2]
    assert hand(match, "bet 2, raise 6, fold") == [0, 4]
    assert hand(match, "bet 6, call") == [6, 3]
    assert hand(match, "bet 2, raise 2, call") == [9, 0]
    assert (match.result.winners, match.result.scores) == ((1,), (0, 1))


def test_two_sets_win_and_the_opener_alternates_across_them():
    match = new("211 322  322 211")
    assert hand(match, "bet 6, raise 6, call") == [0, 0]
    assert (match.view(None).scores, match.to_move) == ((1, 0), 1)
    hand(match, "bet 6, raise 4, call")
    assert (match.result.winners, match.result.scores) == ((0,), (2, 0))


def test_identical_hands_cost_nobody():
    assert hand(new("642 246"), "bet 6, call") == [0, 0]


@pytest.mark.parametrize(
    ("number", "penalties", "sets"), [(19, [0, 0], (0, 0)), (20, [0, 0], (1, 0)), (20, [1, 0], (0, 0))]
)
def test_from_the_twentieth_hand_the_larger_pile_loses(number, penalties, sets):
    match = new(position={"hand": number, "penalties": penalties})
    hand(match, "bet 2, fold")
    assert match.view(None).scores == sets


def test_any_throw_may_be_picked_or_only_the_last():
    match = play(new("421 653 322"), "throw, throw, throw")
    assert match.legal_moves() == ["pick 1", "pick 2", "pick 3"]
    assert play(match, "pick 1").view(0).dice == (4, 2, 1)
    match = play(new("421 653", keep="last"), "throw, throw")
    assert (match.legal_moves(), match.view(0).dice) == (["throw", "pick 2"], (6, 5, 3))


def test_the_rival_learns_only_the_number_of_throws():
    first, second = (play(new("421 653"), f"throw, throw, pick {number}") for number in (1, 2))
    assert (first.view(1), first.log(1)) == (second.view(1), second.log(1))
    assert first.log(1, "en") == ["Player 1 stops after 2 throws"]


def test_a_call_shows_the_dice_and_a_fold_does_not():
    called, folded = (play(new("421 653"), f"{BOTH_STAND}, bet 2, {move}") for move in ("call", "fold"))
    assert "4-2-1" in " ".join(called.log(None))
    assert "4-2-1" not in " ".join(folded.log(1))


@pytest.mark.parametrize(
    ("moves", "attempt", "reason"),
    [
        ("throw", "bet 2", "First pick"),
        ("throw", "pick 2", "you have made"),
        ("throw, throw, throw", "throw", "all three"),
        (BOTH_STAND, "fold", "has to bet"),
        (BOTH_STAND, "bet 3", "2, 4 or 6"),
        (f"{BOTH_STAND}, bet 2, raise 2", "raise 2", "only one raise"),
    ],
)
def test_refusals(moves, attempt, reason):
    assert reason in play(new(), moves).why_not(attempt, "en")


@pytest.mark.parametrize("position", [{"penalties": [5, 5]}, {"penalties": [9, 0]}, {"sets": [2, 0]}, []])
def test_a_bad_position_is_refused(position):
    with pytest.raises(ValueError):
        new(position=position)


@pytest.mark.parametrize("level", ["gentle", "steady", "sharp"])
def test_the_computer_sometimes_bluffs(level):
    match = play(new("322 654"), BOTH_STAND)
    bets = [suggest(match, level, seed) for seed in range(60)]
    assert 0 < bets.count("bet 6") < bets.count("bet 2")
