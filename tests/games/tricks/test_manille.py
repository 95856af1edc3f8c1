import pytest

from compendium import Match
from compendium.games.tricks.deal import Trick
from tests.helpers import play


@pytest.mark.parametrize(("players", "points"), [(2, 76), (3, 70), (4, 68)])
def test_the_points_in_a_deal(players, points):
    match = play(Match.new("manille", players, seed=1), "hearts")
    taken = []
    while not match.game.ledger:
        match.play(
            match.legal_moves()[0], lambda run, beat: taken.append(sum(map(run.game.count, run.game.teams())))
        )
    assert taken[-1] == points


@pytest.mark.parametrize(("trumps", "scores"), [("hearts", [8, 0]), ("no trumps", [16, 0])])
def test_42_points_score_8(trumps, scores):
    cards = "TH TS TD TC AH AS AD KH KS"
    game = play(Match.new("manille", 4, seed=1), trumps).game
    game.tricks = [Trick((), tuple(cards.split()), 0), *[Trick((), (), 2)] * 3]
    list(game.score_deal())
    assert game.totals == scores * 2


def test_at_par_nobody_scores():
    game = play(Match.new("manille", 4, seed=1), "hearts").game
    half = ("TH", "AH", "KH", "QH", "JH") * 2
    game.tricks = [Trick((), half if n < 2 else (), n % 2) for n in range(8)]
    list(game.score_deal())
    assert game.totals == [0] * 4


def test_only_a_dealer_with_a_partner_may_leave_the_choice():
    match = play(Match.new("manille", 4, seed=1), "leave")
    assert (match.to_move, "leave" in match.legal_moves()) == (1, False)
    assert "leave" not in Match.new("manille", 3, seed=1).legal_moves()
    assert play(match, "clubs").to_move == 0
