import pytest

from compendium import Match, suggest
from tests.helpers import play, played_out


def begun(game, cards, players=1, **options):
    return Match.new(game, players, options, packs=[cards.split()], seed=1)


def row(match):
    return [match.view(0).piles[name][-1] for name in match.game.row]


def test_four_suits_takes_two_hearts_not_three_and_is_then_blocked():
    match = begun("four-suits", "7H 9H KH 8S AC TD", rounds="1")
    assert sorted(match.legal_moves()) == ["remove 7H 9H", "remove 7H KH", "remove 9H KH"]
    result = play(match, "remove 7H 9H").result
    assert (result.outcome, result.scores) == ("lost", (30,))


def test_four_suits_ignores_equal_ranks():
    assert begun("four-suits", "7C 7D 7H 7S", rounds="1").result.scores == (32,)


def test_four_suits_comes_out_about_as_often_as_it_must():
    wins = sum(
        bool(played_out("four-suits", players=1, options={"rounds": "1"}, seed=n).result.winners)
        for n in range(600)
    )
    assert wins / 600 == pytest.approx(0.2178, abs=0.05)


def test_alliance_removes_two_cards_between_allies():
    match = play(begun("alliance", "7H 9S TD 7C"), "deal")
    assert match.legal_moves() == ["remove 9S TD"]
    assert row(play(match, "remove 9S TD")) == ["7H", "7C"]


@pytest.mark.parametrize(
    ("game", "cards", "options"),
    [
        ("alliance", "7H 9S TD JC KH", {}),
        ("alliance", "7H 9S TD 7C", {"gap": "one"}),
        ("packets", "7H 9S TD 7C", {}),
    ],
)
def test_allies_too_far_apart_make_no_move(game, cards, options):
    match = begun(game, cards, **options)
    for _ in cards.split()[3:]:
        match.play("deal")
    assert match.legal_moves() == ["deal"]


def test_a_packet_hops_onto_its_left_neighbour():
    assert row(play(begun("packets", "7H 9S KH"), "move 9S")) == ["9S", "KH"]


def test_with_several_players_the_fewest_left_wins():
    result = played_out("packets", players=3, seed=4).result
    assert {result.scores[seat] for seat in result.winners} == {min(result.scores)}


def six_piles(piles, face_down):
    return Match.new(
        "six-piles", 1, position={"piles": [pile.split() for pile in piles], "face_down": face_down}
    )


def test_six_piles_allows_gaps_but_only_in_suit():
    match = six_piles(["JH", "7S", "KD", "AH QH TH", "9C", "8S"], [8, 8, 8, 0, 0, 0])
    assert sorted(match.legal_moves()) == ["7S to 6", "TH to 1"]
    play(match, "TH to 1, JH to 4")
    assert match.view(0).piles["pile 1"][-1] != "??"


def test_six_piles_is_won_by_four_whole_suits():
    whole = [" ".join(rank + suit for rank in "AKQJT987") for suit in "CDS"]
    match = six_piles([*whole, "AH QH JH TH 9H 8H 7H", "KH", ""], [0] * 6)
    result = play(match, "QH to 5, KH to 4").result
    assert (result.outcome, result.scores) == ("won", (2,))


@pytest.mark.parametrize("seed", range(5))
def test_the_hints_solve_six_piles(seed):
    match = Match.new("six-piles", 1, seed=seed)
    while not match.result:
        match.play(suggest(match, "sharp"))
    assert match.result.outcome == "won"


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


def test_a_spiral_can_always_be_finished():
    assert max(played_out("spiral", players=2, seed=3).result.scores) == 52


def lying(game, cards):
    return Match.new(game, 1, {"rounds": "1"}, position={"row": cards.split()})


def test_four_suits_comes_out_with_the_last_two_pairs():
    result = play(lying("four-suits", "7H 8H 9S TS"), "remove 7H 8H, remove 9S TS").result
    assert (result.outcome, result.scores) == ("won", (0,))


def test_alliance_offers_every_move_in_the_row():
    moves = lying("alliance", "8C QD 9S 8H QS").legal_moves()
    assert sorted(moves) == ["remove 8H", "remove 9S 8H", "remove QD 9S"]


@pytest.mark.parametrize(("moves", "left"), [("move 7H, move 9S", 2), ("move 9S", 3)])
def test_the_order_of_hops_matters(moves, left):
    assert play(lying("packets", "9C 7H 9S KH"), moves).result.scores == (left,)


def test_cards_that_do_not_fit_go_under_the_pack_in_order():
    chain = [rank + "H" for rank in "56789TJQK"]
    match = begun("spiral", " ".join([*chain, "2D", "AS", "9C", "7C", "TD", "8S"]), 2)
    play(match, "turn, 5H, " + ", ".join(f"{card} high" for card in [*chain[1:], "AS", "2D"]))
    pack = match.game.table["pack 0"][::-1]
    assert (match.to_move, pack[0], pack[-3:]) == (1, "8S", ["9C", "7C", "TD"])


def test_a_spiral_does_not_grow_inwards():
    match = play(begun("spiral", "7H 8H 9H 7C 9D 8S", 2), "turn, 7H, 8H high, 9H high")
    assert match.to_move == 1
