"""The rough figures by which the games' lengths and payouts were chosen."""

from statistics import mean

import pytest

from compendium import Match, suggest
from tests.helpers import played_out


def played_well(game, players, seed, **options):
    match = Match.new(game, players, {"first": "seat", **options}, seed=seed)
    while not match.result:
        match.play(suggest(match, "sharp"))
    return match


@pytest.mark.parametrize(("payout", "share"), [("2", 0.4), ("1", 0.8)])
def test_how_often_the_banker_wins_ten(payout, share):
    options = {"first": "seat", "payout": payout}
    results = [played_out("ten", players=2, options=options, seed=seed).result for seed in range(200)]
    assert mean(0 in result.winners for result in results) == pytest.approx(share, abs=0.08)


def test_a_turn_of_english_pass_is_about_seven_throws():
    matches = [played_out("english-pass", players=4, options={"first": "seat"}, seed=n) for n in range(60)]
    throws, turns = sum(m.game.throws for m in matches), sum(len(m.history) for m in matches)
    assert throws / turns == pytest.approx(7, abs=0.7)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "options", "rounds"),
    [
        ("four-two-one", 2, {"loading-throws": "1"}, 17),
        ("one-to-sixteen", 1, {"rounds": "unlimited"}, 46),
        ("one-to-sixteen", 1, {"rounds": "unlimited", "order": "ascending"}, 94),
        ("cameroon", 2, {"rounds": "unlimited"}, 55 / 2),
    ],
)
def test_how_many_rounds_sensible_play_takes(game, players, options, rounds):
    lengths = [played_well(game, players, seed, **options).game.round for seed in range(60)]
    assert mean(lengths) == pytest.approx(rounds, rel=0.2)
