import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from tests.games.tricks.deals import with_tricks
from tests.helpers import play, played_out
from tests.players.aids import THINKING


@pytest.mark.parametrize(
    ("tricks", "totals"), [((1, 1, 3, 0), [-2, -2, 6, -2]), ((1, 1, 2, 1), [2, 2, -6, 2])]
)
def test_the_taker_settles_with_everyone(tricks, totals):
    assert with_tricks("triomphe", "stake 1, match, stake 2, match", tricks).totals == totals


def test_the_stake_only_rises_and_five_ends_the_bidding():
    match = Match.new("triomphe", 4, seed=1)
    assert match.legal_moves() == ["stake 1", "stake 2", "stake 5"]
    assert play(match, "stake 2").legal_moves() == ["match", "stake 5"]
    assert "only go up" in match.why_not("stake 1", "en")
    assert (play(match, "stake 5").to_move, match.ask.prompt.key) == (0, "ask.lead")


@pytest.mark.parametrize(
    ("players", "rounds", "deals"), [(2, "2", 8), (3, "2", 6), (5, "1", 5), (2, "3", 12)]
)
def test_the_length_of_a_match(players, rounds, deals):
    assert (
        len(played_out("triomphe", players=players, options={"rounds": rounds}, seed=1).game.ledger) == deals
    )


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("scores", "highest"), [([4, -4], True), ([-3, 3], False)])
def test_triomphes_last_stake_is_what_the_match_needs(level, scores, highest):
    # Seat 1 speaks. Eight behind, only a stake of 5 overtakes; six ahead, only a stake of 5 can lose.
    pack = dealt("KH 9H KS QC 8D", "7C 8C 9S 7S 9D", then="7H")
    match = Match.new("triomphe", 2, position={"scores": scores, "deal": 8}, packs=[pack])
    assert (suggest(match, level) == "stake 5") == highest
