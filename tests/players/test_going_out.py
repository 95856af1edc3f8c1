"""The computers bring a shedding game to its end, and do not just play until its limit."""

import pytest

from compendium import Match
from tests.players.aids import computers_play


@pytest.mark.parametrize(("game", "players", "level"), [("liar", 2, "gentle"), ("swelling", 5, "steady")])
def test_most_matches_end_with_somebody_out(game, players, level):
    matches = [computers_play(Match.new(game, players, seed=seed), level, seed) for seed in range(12)]
    assert sum(0 in match.game.scores() for match in matches) >= 10
