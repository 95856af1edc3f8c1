import pytest

from compendium import Match, suggest
from compendium.games.cards.melds import meld_value, melds_in
from compendium.games.packs import PACK_52, rest_of
from tests.helpers import play

RIVAL = "AC 3C 5C 3D 5D 8S TS"


def holding(cards, options=None, rival=RIVAL, melds=(), **more):
    """Seat 0 has drawn; if there are melds on the table, it has opened."""
    position = {"hands": [cards.split(), rival.split()], "drawn": True, "melds": [m.split() for m in melds]}
    return Match.new("rummy", 2, options, seed=1, position=position | {"opened": [0] if melds else []} | more)


def moves(match, word):
    return sorted(move for move in match.legal_moves() if move.startswith(word))


def idle_turns(match, count):
    for _ in range(count):
        match.play("draw")
        match.play(match.view(match.to_move).hand[-1])
    return match


def test_the_deal_goes_one_card_at_a_time_and_turns_one_up():
    match = Match.new("rummy", 2, packs=[PACK_52[:15]])
    assert match.view(0).hand == PACK_52[0:14:2]
    assert (match.view(0).piles["discards"], match.legal_moves()) == ((PACK_52[14],), ["draw", "take"])
    assert len(match.view(0).piles["stock"]) == 53 - 15


def test_exactly_51_opens_and_the_second_meld_must_follow():
    match = play(holding("KS KH KD 7C 7D 7H 2S 4D"), "meld KD KH KS")
    assert match.legal_moves() == ["meld 7C 7D 7H"]
    assert match.why_not("2S") == "Lay a second meld first: 21 points to go."


@pytest.mark.parametrize("cards", ["9H TH JH QH KH 2C 4D 6S", "QS KS AS 9C 9D 9H 2D 4C"])
def test_too_little_to_open(cards):
    assert moves(holding(cards), "meld") == []


def test_going_out_at_a_stroke_needs_no_minimum():
    match = holding("2C 2D 2H 3S 4S 5S 6S KD", {"length": "1-deal"}, rival="AH AD 2S KS 9D X 3H")
    assert moves(match, "meld") == ["meld 2C 2D 2H", "meld 3S 4S 5S 6S"]
    result = play(match, "meld 2C 2D 2H, meld 3S 4S 5S 6S, KD").result
    assert (result.scores, result.winners) == ((-60, 66), (0,))


def test_the_joker_has_the_value_of_its_place():
    match = holding("JD QD X 6C 7C 8C 2H 4S")
    assert moves(match, "meld") == ["meld 6C 7C 8C", "meld JD QD X", "meld X JD QD"]
    assert [meld_value(meld) for meld in (("X", "2H", "3H"), ("2H", "3H", "X"), ("AC", "AD", "X"))] == [
        16,
        9,
        33,
    ]


def test_a_set_has_four_cards_at_most():
    assert max(map(len, melds_in(["9C", "9D", "9H", "9S", "X"]))) == 4
    match = holding("9S 2H", melds=["9C 9D 9H X"])
    assert match.why_not("add 9S 1") == "A set has four cards at most."


@pytest.mark.parametrize(("opening", "count"), [("51", 0), ("30", 1), ("0", 2)])
def test_the_opening_may_be_lower(opening, count):
    kings, twos = (holding(f"{r}S {r}H {r}D 7C 9D JH 4S 6D", {"opening": opening}) for r in "K2")
    assert len(moves(kings, "meld") + moves(twos, "meld")) == count


def test_laying_off_needs_an_opening_which_may_be_in_the_same_turn():
    match = holding("KS KH KD 7C 7D 7H 2S 4H", melds=["5H 6H X"], opened=[1])
    assert match.why_not("add 4H 1") == "You may lay off only once you have opened."
    play(match, "meld KD KH KS, meld 7C 7D 7H, add 4H 1")
    assert match.view(None).piles["meld 1"] == ("4H", "5H", "6H", "X")


def test_cards_go_on_either_end_of_a_run_but_no_ace_after_the_king():
    match = holding("AH TH X 2S", melds=["JH QH KH", "4S 5S 6S"])
    assert moves(match, "add") == ["add TH 1", "add X 1 low", "add X 2 high", "add X 2 low"]
    assert match.why_not("AH meld 1") == "The ace goes before the two, never after the king."
    assert "add 2S 2" in play(match, "add X 2 low").legal_moves()


def test_going_out_later_scores_20_with_or_without_a_discard():
    for cards, last in (("TH 2S", "add TH 1, 2S"), ("TH 9H", "add TH 1, add 9H 1")):
        match = play(holding(cards, {"length": "1-deal"}, melds=["JH QH KH"]), last)
        assert match.result.scores == (-20, 11 + 3 + 5 + 3 + 5 + 8 + 10)


def test_the_card_just_taken_is_kept_unless_it_is_the_only_one():
    match = play(holding("TH", melds=["JH QH KH"], drawn=False, discards=["2S"]), "take")
    assert match.why_not("2S") == "You cannot discard the card you have just taken."
    assert play(match, "add TH 1").legal_moves() == ["2S"]


def test_the_joker_is_swapped_only_by_the_house_rule():
    assert holding("6H 2S", melds=["5H X 7H"]).why_not("swap 6H 1") == "A joker in a meld stays where it is."
    rule = {"joker-swap": "on"}
    match = play(holding("6H 2S", rule, melds=["5H X 7H"]), "swap 6H 1")
    assert (match.view(0).hand, match.view(0).piles["meld 1"]) == (("2S", "X"), ("5H", "6H", "7H"))
    assert moves(holding("9H 9S 2S", rule, melds=["9C 9D X"]), "swap") == ["swap 9H 1", "swap 9S 1"]
    assert moves(holding("6H 2S 4S 6S 9S QS KH KD", rule, melds=["5H X 7H"], opened=[1]), "swap") == []


def test_an_empty_stock_is_made_of_all_discards_but_the_top():
    cards = "KS KH 9D 7C 7D 4H 2S"
    discards = rest_of([*PACK_52, "X"], f"{cards} {RIVAL}".split())
    piles = holding(cards, drawn=False, discards=discards).view(0).piles
    assert (piles["discards"], piles["stock"]) == ((discards[0],), ("??",) * 38)


def test_after_20_turns_each_all_count_their_hands():
    match = holding("KS KH KD 7C 7D 4H 2S", {"length": "1-deal"}, drawn=False, discards=["9D"])
    assert idle_turns(match, 39).result is None
    assert idle_turns(match, 1).result.scores == (50, 45)


@pytest.mark.parametrize(("length", "deals"), [("1-deal", 1), ("3-deals", 3), ("5-deals", 5)])
def test_the_deal_moves_on_until_the_match_is_over(length, deals):
    match = Match.new("rummy", 2, {"length": length}, seed=1)
    for deal in range(deals):
        assert match.to_move == deal % 2
        idle_turns(match, 40)
    assert match.result is not None


@pytest.mark.parametrize(("before", "over"), [(954, False), (955, True)])
def test_playing_to_1000(before, over):
    match = holding("2S", {"length": "to-1000"}, melds=["JH QH KH"], totals=[0, before])
    assert (play(match, "2S").result is not None) == over


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        ("draw", "You have drawn already in this turn."),
        ("meld 9C 9D 9H", "You need 51 points to open, and this is 27."),
        ("QS KS AS meld", "The ace goes before the two, never after the king."),
        ("9C 9D meld", "A meld has at least three cards."),
        ("9C 2D 4C meld", "That is neither a set nor a run in one suit."),
        ("9C 2D discard", "Discard exactly one card."),
        ("discards", "First select cards in your hand."),
        ("8S", "You do not hold that card."),
    ],
)
def test_refusals(attempt, reason):
    assert holding("QS KS AS 9C 9D 9H 2D 4C").why_not(attempt) == reason


def test_a_position_must_be_possible():
    with pytest.raises(ValueError, match="holds 8 cards"):
        holding("2S")
    with pytest.raises(ValueError, match="run"):
        holding("2S", melds=["QH KH AH"])


def test_sharp_keeps_its_melds_back_for_a_stroke_until_a_rival_opens():
    def advised(**more):
        hands = [["KC", "KD", "KH", "QC", "QD", "QH", "2S", "7D"], more.pop("rival")]
        return suggest(Match.new("rummy", position={"hands": hands, "drawn": True, **more}), "sharp")

    assert advised(rival=["3C", "4D", "5H", "6S", "8C", "9D", "TH"]) in ("2S", "7D")
    assert advised(rival=["3C"], opened=[1]).startswith("meld")
