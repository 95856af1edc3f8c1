import pytest

from compendium import Match
from tests.games.tricks.deals import begun, played_to_the_sheet, with_tricks
from tests.helpers import play

EXCHANGE_FIVE = "exchange, ?, ?, ?, ?, ?, done, done"


@pytest.mark.parametrize(
    ("moves", "tricks", "totals"),
    [
        ("stand", (4, 3, 2), [4, 0, 0]),
        (EXCHANGE_FIVE, (4, 3, 2), [2, 0, 0]),
        ("stand", (4, 4, 1), [0, 2, 0]),
        ("stand", (3, 3, 3), [0, 2, 2]),
    ],
)
def test_scoring(moves, tricks, totals):
    assert with_tricks("hombre", moves, tricks).totals == totals


def test_after_seven_cards_the_next_player_may_change_five():
    match = play(Match.new("hombre", seed=1), "exchange")
    for count in range(7):
        assert ("done" in match.legal_moves()) == (count >= 5)
        match.play(match.legal_moves()[0])
    match.play("done")
    for _ in range(5):
        assert (match.to_move, match.legal_moves()[-1]) == (1, "done")
        match.play(match.legal_moves()[0])
    assert (match.to_move, match.ask.prompt.key) == (0, "ask.lead")


def test_a_deal_that_all_pass_does_not_count():
    match = play(Match.new("hombre", seed=1), "pass, pass, pass")
    assert (match.to_move, match.game.deal, match.game.ledger) == (1, 1, [])


def test_all_nine_tricks_win_whatever_the_scores():
    hands = [" ".join(rank + suit for rank in "KQJA76543") for suit in "HSC"]
    match = begun("hombre", *hands, then="2H", moves="stand", position={"scores": [0, 8, 6]})
    played_to_the_sheet(match)
    assert (match.result.scores, match.result.places) == ((4, 8, 6), (1, 2, 3))


@pytest.mark.parametrize(("target", "over"), [("6", True), ("10", False)])
def test_the_target(target, over):
    assert (
        with_tricks("hombre", "stand", (4, 3, 2), {"scores": [2, 0, 0]}, target=target).match_is_over()
        == over
    )
