import pytest

from compendium import Match, suggest
from compendium.engine.script import dealt
from compendium.games.packs import PACK_52, RANKS, rest_of
from tests.games.tricks.deals import begun, scores_after_the_deal
from tests.helpers import play


def suit(letter, ranks=RANKS):
    return " ".join(rank + letter for rank in ranks)


A_SUIT_EACH = suit("C"), suit("D"), suit("H"), suit("S")


def with_second_hand(cards, **options):
    """Seat 0 has the lowest clubs that are left."""
    rest = rest_of(PACK_52, cards.split())
    first, third, fourth = (" ".join(rest[start : start + 13]) for start in (0, 13, 26))
    return begun("hearts", first, cards, third, fourth, passing="off", **options)


@pytest.mark.parametrize(("deal", "receiver"), [(1, 1), (2, 3), (3, 2), (5, 1)])
def test_three_cards_go_left_right_and_across_and_arrive_together(deal, receiver):
    eldest = (deal - 1) % 4
    pack = dealt(*A_SUIT_EACH[eldest:], *A_SUIT_EACH[:eldest])
    match = Match.new("hearts", position={"scores": [0] * 4, "deal": deal}, packs=[pack])
    play(match, "2C, 3C, 4C, 2D, 3D, 4D, 2H, 3H, 4H, 2S, 3S")
    assert "2C" not in match.view(receiver).hand
    assert {"2C", "3C", "4C"} <= set(play(match, "4S").view(receiver).hand)
    assert (match.to_move, match.legal_moves()) == (receiver, ["2C"])
    assert "3C" not in match.view(receiver % 3 + 1).piles[f"hand {receiver}"]


def test_none_are_passed_in_the_fourth_deal():
    assert Match.new("hearts", position={"scores": [0] * 4, "deal": 4}).legal_moves() == ["2C"]


def test_no_points_go_on_the_first_trick_unless_there_is_nothing_else():
    assert play(with_second_hand(f"QS 4D {suit('H', RANKS[2:])}"), "2C").legal_moves() == ["4D"]
    assert len(play(with_second_hand(f"QS {suit('H', RANKS[1:])}"), "2C").legal_moves()) == 13


@pytest.mark.parametrize(("queen_breaks", "may_lead"), [("off", False), ("on", True)])
def test_the_queen_may_be_led_but_frees_the_hearts_only_as_a_house_rule(queen_breaks, may_lead):
    hands = (
        f"{suit('C', RANKS[:-1])} 2S",
        f"AC QS KS {suit('H', RANKS[:10])}",
        f"{suit('D', RANKS[:10])} 3S QH KH",
        f"QD KD AD AH {suit('S', '456789TJA')}",
    )
    match = begun("hearts", *hands, moves="2C, AC, 2D, QD", passing="off", **{"queen-breaks": queen_breaks})
    assert set(match.legal_moves()) == {"QS", "KS"}
    assert ("2H" in play(match, "QS, 3S, 4S, 2S").legal_moves()) == may_lead


def test_a_hand_of_only_hearts_may_lead_one():
    match = with_second_hand(f"AC {suit('H', RANKS[1:])}")
    play(match, "2C, AC, 3D, 2S")
    assert len(match.legal_moves()) == 12


def test_shooting_the_moon_gives_the_others_26_and_can_end_the_match():
    match = begun("hearts", *A_SUIT_EACH, position={"scores": [80, 60, 75, 74]}, passing="off")
    assert scores_after_the_deal(match) == (80, 86, 101, 100)
    assert match.result.winners == (0,)


def test_one_deal_shares_out_26_points_and_is_the_match():
    match = Match.new("hearts", options={"target": "one-deal"}, seed=2)
    assert sum(scores_after_the_deal(match)) == 26
    assert match.result


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_passes_an_unguarded_queen(level):
    hands = f"QS {suit('C', RANKS[:-1])}", suit("D"), suit("H"), f"AC {suit('S', '23456789TJKA')}"
    assert suggest(begun("hearts", *hands), level) == "QS"
