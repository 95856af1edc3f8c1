from tests.games.cards.aids import begun
from tests.helpers import play


def test_a_donkey_lays_all_that_come_to_fit_and_an_empty_hand_does_not_win_early():
    match = play(begun("donkey", "AH 4H 5H 7H 3H", "2H 9C 9D 9S TC"), "turn")
    assert (match.view(0).hand, match.result) == ((), None)
    play(match, ", ".join(["turn"] * 8))
    assert match.view(0).hand == ("7H",)
