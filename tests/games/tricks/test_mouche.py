import pytest

from compendium import Match
from tests.games.tricks.deals import begun, with_tricks
from tests.helpers import played_out

HEARTS, CLUBS, SPADES, MIXED = "KH QH JH AH TH", "7C 8C 9C TC AC", "KS QS JS AS TS", "7D 8D 9D 7S 8S"


def first_deal(*hands, then, moves, **options):
    return begun("mouche", *hands, then=then, moves=moves, **options).game.ledger[0][1]


@pytest.mark.parametrize(("penalty", "paid"), [("single", 20), ("double", 40), ("triple", 60)])
def test_tricks_share_the_pot(penalty, paid):
    closed = with_tricks("mouche", "keep, keep, keep, fold", (3, 2, 0, 0), mouche=penalty)
    assert (closed.totals, closed.pot) == ([7, 3, -5 - paid, -5], paid)


def test_a_mouche_in_trumps_is_best_and_the_other_pays():
    match = begun("mouche", HEARTS, CLUBS, MIXED, then="KC", moves="keep, keep, fold")
    assert match.game.ledger[0][1] == [-20, 10, -5]
    assert (match.game.pot, match.game.share) == (30, 6)


def test_then_the_pips_and_then_the_seat():
    assert first_deal(CLUBS, HEARTS, MIXED, then="KD", moves="keep, keep, fold") == [-20, 10, -5]
    assert first_deal(SPADES, HEARTS, MIXED, then="KD", moves="keep, keep, fold") == [10, -20, -5]


def test_the_last_one_in_takes_the_pot_unasked():
    assert first_deal(HEARTS, CLUBS, MIXED, then="KC", moves="fold, fold") == [-5, -5, 10]


def test_a_folded_hand_goes_under_the_stock():
    match = begun("mouche", HEARTS, CLUBS, MIXED, then="KC", moves="fold")
    assert set(match.game.table["stock"][:5]) == set(HEARTS.split())


def test_no_exchange_from_an_empty_stock():
    match = Match.new("mouche", 6, seed=1)
    for count in (5, 5, 3):
        match.play("exchange")
        for _ in range(count):
            match.play(match.legal_moves()[0])
    assert (match.to_move, match.legal_moves()) == (3, ["keep", "fold"])


@pytest.mark.parametrize(("players", "cards"), [(3, 32), (4, 36), (5, 40), (6, 44)])
def test_the_pack_and_the_length(players, cards):
    game = played_out("mouche", players=players, options={"deals": "3"}, seed=1).game
    assert (len(game.table.cards()), len(game.ledger)) == (cards, 3)
