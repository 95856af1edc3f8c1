from tests.games.patience.aids import begun
from tests.helpers import play


def test_a_spiral_goes_round_from_king_to_ace_to_two():
    match = play(begun("spiral", "KH 2D AS 9C 7H TD", 2), "turn, KH")
    assert match.legal_moves() == ["AS high"]
    play(match, "AS high, 2D high")
    assert (match.to_move, match.view(0).scores) == (1, (3, 0))


def test_a_card_that_fits_both_ends_of_a_spiral_may_go_on_either():
    chain = [rank + "H" for rank in "9TJQKA234567"]
    match = begun("spiral", " ".join([*chain, "8H", "3C", "3D"]), 2)
    play(match, "turn, 9H, " + ", ".join(f"{card} high" for card in chain[1:]))
    assert sorted(match.legal_moves()) == ["8H high", "8H low"]


def test_cards_that_do_not_fit_go_under_the_pack_in_order():
    chain = [rank + "H" for rank in "56789TJQK"]
    match = begun("spiral", " ".join([*chain, "2D", "AS", "9C", "7C", "TD", "8S"]), 2)
    play(match, "turn, 5H, " + ", ".join(f"{card} high" for card in [*chain[1:], "AS", "2D"]))
    pack = match.game.table["pack 0"][::-1]
    assert (match.to_move, pack[0], pack[-3:]) == (1, "8S", ["9C", "7C", "TD"])


def test_a_spiral_does_not_grow_inwards():
    match = play(begun("spiral", "7H 8H 9H 7C 9D 8S", 2), "turn, 7H, 8H high, 9H high")
    assert match.to_move == 1
