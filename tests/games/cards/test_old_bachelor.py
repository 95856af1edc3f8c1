import pytest

from tests.games.cards.aids import holding
from tests.helpers import play


@pytest.mark.parametrize(("game", "winners"), [("mistigri", (0, 1)), ("old-bachelor", (0,))])
def test_only_old_bachelor_is_a_race(game, winners):
    assert play(holding(game, "8H", "8C", "JS"), "pick 1").result.winners == winners


def test_the_old_bachelor_is_last():
    match = play(holding("old-bachelor", "KH", "JS", "KD"), "pick 1")
    hidden = match.view(1).piles["hand 1"][::-1]
    first, last, second = play(match, f"pick {hidden.index('KH') + 1}").result.places
    assert first < second < last
