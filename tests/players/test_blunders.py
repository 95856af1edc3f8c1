"""What a beginner would not give away: in tricks, in what has been seen, and in moving to and fro."""

from collections import Counter
from dataclasses import replace

import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.tricks.player.outlook import outstanding
from compendium.players import Question
from tests.helpers import play

THINKING = ("steady", "sharp")


def hint(match, level="sharp"):
    return Question.about(match, level, 0).answer()


def computers_play(match, level, seed=0):
    while match.result is None:
        match.play(suggest(match, level, seed))
    return match


@pytest.mark.parametrize("level", THINKING)
def test_a_lone_euchre_hand_ruffs_high_enough(level):
    hands = "AC KC QC TC 9C", "JH JD AH KH TH", "QH AS KS AD KD", "QS TS 9S QD TD"
    match = Match.new("euchre", packs=[dealt(*hands, then="9H")])
    assert suggest(play(match, "pass, order alone, AC"), level) in ("JH", "JD", "AH", "KH")


def whist(*hands):
    """The dealer's last card makes trumps."""
    return Match.new("whist", packs=[dealt(*hands)])


@pytest.mark.parametrize("level", THINKING)
def test_whist_ruffs_high_when_the_other_trumps_draw_all_that_are_out(level):
    match = whist(
        "AC KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C",
        "AH KH QH JH TH 9H 8H 4H 3H 2H AS KS QS",
        "7H 6H JS TS 9S 8S 7S 6S 5S 4S 3S 2S AD",
        "KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D 5H",
    )
    assert suggest(play(match, "AC"), level) in ("AH", "KH", "QH", "JH", "TH", "9H", "8H")


@pytest.mark.parametrize("level", THINKING)
def test_whist_leaves_the_partners_trumps_once_the_rivals_have_none(level):
    match = whist(
        "AH KH QH JH TH 9H 8H AS 2S 2C 3C 2D 3D",
        "KS QS JS TS 9S AC KC QC JC AD KD QD JD",
        "7H 6H 5H 4H 3H 3S 4S 4C 5C 6C 4D 5D 6D",
        "8S 7S 6S 5S TC 9C 8C 7C TD 9D 8D 7D 2H",
    )
    assert suggest(play(match, "AH, 9S, 3H, 2H, KH, TS, 4H, 5S"), level)[1] != "H"


def test_a_card_that_was_turned_down_is_in_nobodys_hand():
    match = Match.new("euchre", seed=1)
    turned = match.game.turned
    assert turned not in outstanding(play(match, "pass, pass, pass, pass").game, 0)


def liars_poker_round(second_turn):
    match = Match.new("liars-poker", 4, packs=[["2H", "4D", "5C", "7S", "9H"]])
    play(match, f"done, claim high-card 9, accept, {second_turn}, claim high-card T")
    return play(match, "accept, done, claim high-card J, accept, done")


@pytest.mark.parametrize("level", THINKING)
def test_liars_poker_knows_a_hand_that_comes_back_unchanged(level):
    move, reason = hint(play(liars_poker_round("done"), "claim high-card Q"), level)
    assert (move, reason.key) == ("liar", "hint.known-lie")


@pytest.mark.parametrize("level", THINKING)
def test_liars_poker_knows_that_one_new_card_makes_no_two_pairs_of_that_hand(level):
    move, reason = hint(play(liars_poker_round("2H, done"), "claim two-pairs 5"), level)
    assert (move, reason.get("n")) == ("liar", 1)


def test_liar_remembers_the_cards_that_another_took_although_that_player_has_laid_since():
    # Seat 0 holds three tens, and sees seat 1 pick up the fourth.
    hands = [["TC", "TD", "TH", "TS", "8C", "7C"], ["7D", "7H", "7S"], ["KC", "KD", "KH"]]
    match = Match.new("liar", 3, position={"hands": hands})
    play(match, "TC, 7D, believe, liar, 8C, 7H, believe, believe, KC")
    assert hint(match).reason.key == "hint.impossible"


def test_only_the_seat_that_knew_a_card_recalls_it():
    game = liars_poker_round("2H, done").game
    assert game.seen_by(0).table.recalled("hand 1", 0) == ["2H", "4D", "5C", "7S", "9H"]
    assert game.seen_by(2).table.recalled("hand 1", 0) == []


@pytest.mark.parametrize(
    "options", [{}, {"passes": "unlimited"}, {"draw": "3", "take-back": "on", "passes": "unlimited"}]
)
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_klondike_moves_no_card_to_and_fro(seed, options):
    match = computers_play(Match.new("klondike", seed=seed, options=options), "sharp")
    shifts = Counter(move for move in match.history if " " in move)
    assert max(shifts.values()) <= 2
    assert "going-nowhere" not in [event.message.key for event in match.events]


def test_klondikes_hint_says_when_no_useful_move_is_left():
    match = computers_play(Match.new("klondike", seed=1), "sharp")
    assert not match.result.winners
    match.undo()
    assert (hint(match).move, hint(match).reason.key) == ("concede", "hint.dead-end")


def test_a_board_player_does_not_step_straight_back():
    match = Match.new(
        "walled-draughts", position={"white": ["a1", "b1", "e5"], "black": ["j9", "j10", "i10"]}
    )
    for _ in range(16):
        match.play(replace(Question.about(match, "sharp", 0), effort=0.01).answer().move)
    steps = [move.split("-") for move in match.history]
    assert not any(step == later[::-1] for step, later in zip(steps, steps[2:], strict=False))


def test_simple_mill_between_steady_players_is_no_giveaway():
    matches = [computers_play(Match.new("simple-mill"), "steady", seed) for seed in range(4)]
    assert all(len(match.history) > 16 for match in matches)


@pytest.mark.parametrize(("game", "players", "level"), [("liar", 2, "gentle"), ("swelling", 5, "steady")])
def test_most_matches_end_with_somebody_out(game, players, level):
    matches = [computers_play(Match.new(game, players, seed=seed), level, seed) for seed in range(12)]
    assert sum(0 in match.game.scores() for match in matches) >= 10
