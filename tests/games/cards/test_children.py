import pytest

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.packs import PACK_52
from tests.helpers import play, played_out


def begun(game, *hands, then="", **options):
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return Match.new(game, len(hands), options, packs=[dealt(*hands, then=then)], seed=1)


def test_good_riddance_rows_grow_from_the_first_rank():
    suits = [" ".join(rank + suit for rank in "A23456789TJQK") for suit in "HSCD"]
    match = play(begun("good-riddance", *suits), "9H")
    assert match.legal_moves() == ["9S"]
    assert sorted(play(match, "9S, 9C, 9D").legal_moves()) == ["8H", "TH"]


def test_good_riddance_does_not_go_round_and_pays_a_token_a_card():
    suits = [" ".join(rank + suit for rank in "A23456789TJQK") for suit in "HSCD"]
    match = play(begun("good-riddance", *suits, deals="1"), "KH, KS, KC, KD")
    assert match.legal_moves() == ["QH"]
    while not match.result:
        match.play(match.legal_moves()[0])
    assert match.result.scores == (3, -1, -1, -1)


def test_a_donkey_lays_all_that_come_to_fit_and_an_empty_hand_does_not_win_early():
    match = play(begun("donkey", "AH 4H 5H 7H 3H", "2H 9C 9D 9S TC"), "turn")
    assert (match.view(0).hand, match.result) == ((), None)
    play(match, ", ".join(["turn"] * 8))
    assert match.view(0).hand == ("7H",)


SWELLING = ("9H 2C 3C 4C 5C 6C 8C 9C TC JC", "2S 3S 4S 5S 6S 7S 9S TS JS QS", "AH 3D 4D 5D 6D 7D 8D 9D TD JD")


def test_swelling_draws_until_the_suit_comes_and_the_king_beats_the_ace():
    match = play(begun("swelling", *SWELLING, then="2D 7C KH 8S"), "9H, swell")
    assert match.legal_moves() == ["AH"]
    play(match, "AH")
    assert (match.to_move, match.view(0).scores) == (1, (9, 12, 9))


def test_swelling_may_leave_the_lead_with_the_leader():
    match = begun("swelling", *SWELLING, then="KH", trick_winner="leader")
    assert play(match, "9H, swell, AH").to_move == 0


@pytest.mark.parametrize(("players", "cards"), [(2, 11), (3, 10), (10, 3)])
def test_swelling_deals_thirteen_less_the_players(players, cards):
    assert Match.new("swelling", players, seed=1).view(0).scores == (cards,) * players


@pytest.mark.parametrize(
    ("first", "second", "counts"), [("9H 7C", "9S AD", (14, 18)), ("KH 8C TD", "KS 8D 7H", (19, 13))]
)
def test_a_tie_in_war_turns_one_more_card(first, second, counts):
    assert play(begun("war", first, second), "battle").view(0).scores == counts


def test_a_tie_in_the_standard_war_skips_a_card():
    match = begun("war", "9H 7C AS", "9S AD 7D", tie="face-down-first")
    assert play(match, "battle").view(0).scores == (19, 13)


@pytest.mark.parametrize("seed", range(6))
def test_war_plays_on_while_level(seed):
    match = played_out("war", players=2, options={"battles": "25"}, seed=seed)
    assert sum(match.result.scores) == 32
    assert match.result.scores[match.result.winners[0]] > 16


def holding(game, *hands):
    return Match.new(game, len(hands), position=[hand.split() for hand in hands], seed=1)


def test_of_three_alike_the_last_dealt_stays():
    assert sorted(holding("mistigri", "7C 7D 7H 9S 9C JS", "7S").view(0).hand) == ["7H", "JS"]


@pytest.mark.parametrize(("game", "winners"), [("mistigri", (0, 1)), ("old-bachelor", (0,))])
def test_only_old_bachelor_is_a_race(game, winners):
    assert play(holding(game, "8H", "8C", "JS"), "pick 1").result.winners == winners


def test_the_old_bachelor_is_last():
    match = play(holding("old-bachelor", "KH", "JS", "KD"), "pick 1")
    hidden = match.view(1).piles["hand 1"][::-1]
    first, last, second = play(match, f"pick {hidden.index('KH') + 1}").result.places
    assert first < second < last


@pytest.mark.parametrize(("players", "cards"), [(4, 29), (5, 49)])
def test_the_pack_has_one_jack(players, cards):
    piles = Match.new("mistigri", players, seed=1).view(None).piles
    assert sum(map(len, piles.values())) == cards


def test_whoever_pairs_their_last_card_is_skipped():
    match = holding("mistigri", "7H JS", "7C", "9D", "9S")
    match.play(f"pick {match.view(0).piles['hand 0'][::-1].index('7H') + 1}")
    assert (match.view(1).hand, match.to_move) == ((), 3)


@pytest.mark.parametrize(
    ("laid", "hand", "legal"), [("9H TH", "JH QH 8H 9S TS 8C", "8H 9S JH"), ("KS", "AS QS KD QD", "KD QS")]
)
def test_what_fits_in_good_riddance(laid, hand, legal):
    match = Match.new("good-riddance", 2, position={"hands": [hand.split(), ["2C"]], "laid": laid.split()})
    assert sorted(match.legal_moves()) == legal.split()


def test_each_pays_for_the_cards_they_hold():
    hands = [["KC", "KD", "KH"], ["KS"], ["QS"], ["QC", "QD"]]
    laid = [card for card in PACK_52 if not any(card in hand for hand in hands)]
    hands[0].append(laid.pop(laid.index("QH")))
    match = Match.new("good-riddance", 4, {"deals": "1"}, position={"hands": hands, "laid": laid})
    assert play(match, "QH, pass, QS").result.scores == (-3, -1, 6, -2)


def test_with_the_stock_gone_the_trick_is_picked_up():
    position = {"hands": [["9H", "2C"], ["4S", "5S"], ["AH", "3D"]], "stock": ["2D"]}
    match = play(Match.new("swelling", 3, position=position), "9H, swell")
    assert (match.to_move, sorted(match.view(1).hand)) == (1, ["2D", "4S", "5S", "9H"])
    assert len(match.view(2).hand) == 2


def test_a_war_that_is_level_after_the_last_battle_has_one_more():
    def after_fifty(seed):
        return played_out("war", 50, players=2, seed=seed)

    match = next(m for m in map(after_fifty, range(200)) if m.view(0).scores == (16, 16))
    assert match.result is None
    assert play(match, "battle").result.outcome == "won"
