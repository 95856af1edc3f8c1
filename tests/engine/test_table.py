from random import Random

from compendium.engine import EVERYONE, NOBODY, hand
from compendium.engine.table import Table


def table_with(*cards):
    table = Table()
    table.add_hands(2)
    table.add_pile("open", EVERYONE)
    table.add_pile("down", NOBODY)
    table.put(hand(0), cards)
    return table


def test_a_card_picked_up_in_the_open_stays_known_but_not_its_place():
    table = table_with("AS", "KS")
    table.put("open", ["7H"])
    table.draw("open", hand(0))
    assert table.known(hand(0), 0) == ["AS", "KS", "7H"]
    assert table.known(hand(0), 1) == table.known(hand(0), None) == ["7H", "??", "??"]


def test_a_card_laid_face_down_makes_the_whole_hand_uncertain():
    for laid in ("7H", "AS"):
        table = table_with("AS", "7H")
        table.show(hand(0), top=1)
        table.move(laid, hand(0), "down")
        assert (table.known(hand(0), 1), table.known("down", 1)) == (["??"], ["??"])
        assert table.known("down", 0) == [laid]


def test_a_guess_keeps_what_is_known_and_deals_the_rest_afresh():
    guesses = set()
    for seed in range(40):
        table = table_with("AS")
        table.put(hand(1), ["2C", "3C"])
        table.put("down", ["4C"])
        table.fill_blanks(table.hide_from(0), Random(seed))
        assert (table[hand(0)], sorted(table.cards())) == (["AS"], ["2C", "3C", "4C", "AS"])
        guesses.add(table["down"][0])
    assert guesses == {"2C", "3C", "4C"}
