import pytest

from compendium import Match, suggest
from compendium.games.cards.zoliky.melds import is_meld, meld_value
from compendium.games.packs import PACK_52, rest_of
from tests.helpers import play
from tests.screen import Screen

PACK = (*PACK_52, "X", "X") * 2
JUNK = "2C 2C 5D 5D 8H 8H JS JS"
OPENS = f"4S 5S 6S KH KD KC {JUNK}"


def position(mine, theirs="3D 7D", melds=(), top="QD", stock="2H", opened=(1,), **more):
    hands, laid = [mine.split(), theirs.split()], [meld.split() for meld in melds]
    return {
        "hands": hands,
        "melds": laid,
        "discards": [top],
        "stock": stock.split(),
        "opened": opened,
        **more,
    }


def holding(*cards, options=None, **more):
    return Match.new("zoliky", 2, options, position=position(*cards, **more), seed=1)


def opened(mine, *melds, **more):
    return holding(mine, melds=melds, opened=(0, 1), drawn=True, **more)


def moves(match, word):
    return {move for move in match.legal_moves() if move.startswith(word)}


def test_eldest_gets_a_fifteenth_card_and_only_discards():
    match = Match.new("zoliky", 3, {"wait": "none"}, packs=[PACK_52[:15]], seed=1)
    assert [len(match.view(seat).hand) for seat in range(3)] == [15, 14, 14]
    assert sorted(match.legal_moves()) == sorted(set(match.view(0).hand))


@pytest.mark.parametrize(
    ("meld", "value"), [("QH KH AH", 30), ("AH 2H 3H", 6), ("AC AD X", 30), ("X 2S 3S", 6)]
)
def test_what_a_meld_is_worth(meld, value):
    assert is_meld(tuple(meld.split()))
    assert meld_value(tuple(meld.split())) == value


@pytest.mark.parametrize("cards", ["KH AH 2H", "KD KH KH", "5C X X", "X 5C X", "4C 5C X X 8C", "KC KD X X"])
def test_what_is_no_meld(cards):
    assert not is_meld(tuple(cards.split()))


def test_45_with_a_clean_run_opens_and_once_begun_must_be_completed():
    match = play(holding(OPENS), "draw, meld KC KD KH")
    assert match.legal_moves() == ["meld 4S 5S 6S"]
    assert "2H" in play(match, "meld 4S 5S 6S").legal_moves()
    assert not moves(play(holding(OPENS, options={"opening": "51"}), "draw"), "meld")


def test_72_without_a_clean_run_does_not_open():
    match = play(holding("4S X 6S KH KD KC 9C 9D 9H 2C 2C 5D 5D JS"), "draw")
    assert not moves(match, "meld")
    assert "without a joker" in match.why_not("meld KC KD KH", "en")


@pytest.mark.parametrize(
    ("wait", "turn", "may"), [("three-turns", 3, False), ("three-turns", 4, True), ("none", 2, True)]
)
def test_nobody_melds_before_their_fourth_turn(wait, turn, may):
    assert bool(moves(play(holding(OPENS, options={"wait": wait}, round=turn), "draw"), "meld")) == may


def test_before_opening_a_discard_is_taken_only_to_be_melded():
    assert holding(OPENS).legal_moves() == ["draw"]
    match = play(holding(OPENS, top="7S"), "take, meld KC KD KH")
    assert set(match.legal_moves()) == {"meld 5S 6S 7S", "meld 4S 5S 6S 7S"}


def test_neither_the_taken_card_nor_its_twin_goes_back():
    assert play(holding("QD 4C", opened=(0, 1)), "take").legal_moves() == ["4C"]
    assert play(holding("QD", opened=(0, 1)), "take").legal_moves() == ["QD"]


def test_a_last_card_is_kept_to_close_with():
    assert not moves(opened("4S 5S 6S"), "meld")
    assert opened("7S", "4S 5S 6S").legal_moves() == ["7S"]


def test_an_ace_that_fits_both_ends_names_one_and_a_run_has_13_cards_at_most():
    match = opened("AH AH X 4C", " ".join(rank + "H" for rank in "23456789TJQK"))
    assert moves(match, "add AH") == {"add AH 1 low", "add AH 1 high"}
    assert not moves(play(match, "add AH 1 high"), "add")


def test_a_joker_is_never_laid_beside_another():
    assert moves(opened("X 2C", "X 5S 6S 7S", "9C 9D X"), "add") == {"add X 1 high"}


def test_a_joker_is_taken_from_a_run_or_from_a_set_of_four():
    match = opened("9H 9S 7S", "4S X 6S X 8S", "9C 9D X")
    assert moves(match, "swap") == {"swap 7S 1"}
    piles = play(match, "swap 7S 1, add 9H 2, swap 9S 2").view(0).piles
    assert (piles["meld 1"], piles["meld 2"]) == (("4S", "X", "6S", "7S", "8S"), ("9C", "9D", "9H", "9S"))
    assert match.view(0).hand == ("X", "X")


@pytest.mark.parametrize(("joker", "points"), [("20", 33), ("50", 63)])
def test_the_others_add_their_hands(joker, points):
    match = holding("7S", "AH X 3C", opened=(0, 1), drawn=True, options={"joker": joker})
    assert play(match, "7S").view(None).scores == (0, points)


def test_one_who_never_opened_adds_100():
    assert play(holding("7S", OPENS, opened=(0,), drawn=True), "7S").view(None).scores == (0, 100)


def test_after_30_turns_each_everyone_adds():
    assert play(holding(OPENS, stock="2H 9C", round=30), "draw, 2H, draw, 9C").view(None).scores == (100, 10)


def test_the_bottom_card_is_only_for_closing_from_the_hand_which_doubles():
    def with_bottom(mine, card):
        stock = rest_of(PACK, [*mine.split(), "3D", "7D", "QD", card])
        return holding(mine, stock=" ".join([*stock, card]), options={"bottom-card": "on"})

    assert with_bottom(OPENS, "7S").legal_moves() == ["draw"]
    match = with_bottom("4S 5S 6S KH KD KC 9C 9D 9H 2C 3C 4C 5C JS", "7S")
    play(match, "take bottom, meld KC KD KH, meld 4S 5S 6S 7S")
    assert set(match.legal_moves()) == {"meld 9C 9D 9H", "meld 2C 3C 4C 5C"}
    assert play(match, "meld 9C 9D 9H, meld 2C 3C 4C 5C, JS").view(None).scores == (0, 20)


@pytest.mark.parametrize("level", ["steady", "sharp"])
def test_the_computer_takes_the_card_that_opens_and_keeps_its_joker(level):
    assert suggest(holding(OPENS, top="7S"), level) == "take"
    assert suggest(opened("X 5S 6H 6C KD"), level) == "meld 6C 6H X"
    assert suggest(opened("X 2S 6H 9C KD"), level) != "X"


def test_either_of_two_identical_cards_can_be_discarded_on_the_screen():
    screen = Screen()
    match = screen.sit_down("zoliky", [True, False], position=position(f"{OPENS} 2H", drawn=True, stock=""))
    screen.use("spot:JS#2", "spot:discards")
    assert match.history[0] == "JS"
