import pytest

from tests.games.cards.aids import begun
from tests.helpers import play, played_out


@pytest.mark.parametrize(
    ("first", "second", "counts"), [("9H 7C", "9S AD", (14, 18)), ("KH 8C TD", "KS 8D 7H", (19, 13))]
)
def test_a_tie_in_war_turns_one_more_card(first, second, counts):
    assert play(begun("war", first, second), "battle").view(0).scores == counts


def test_a_tie_in_the_standard_war_skips_a_card():
    match = begun("war", "9H 7C AS", "9S AD 7D", tie="face-down-first")
    assert play(match, "battle").view(0).scores == (19, 13)


def test_a_war_that_is_level_after_the_last_battle_has_one_more():
    def after_fifty(seed):
        return played_out("war", 50, players=2, seed=seed)

    match = next(m for m in map(after_fifty, range(200)) if m.view(0).scores == (16, 16))
    assert match.result is None
    assert play(match, "battle").result.outcome == "won"
