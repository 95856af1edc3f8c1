from compendium.layout import Box, Gesture, Layout, Pile, told_apart
from compendium.sitting.gestures import Gestures

HAND = ["8H", "8H", "9H", "X", "X"]


def clicked(spots, moves, *gestures):
    hand = Pile("hand", HAND, Box(0, 0, 400, 100), 60, "row", live=True, hand=True, spots=told_apart(HAND))
    ways, picked = Gestures(Layout([hand], "", [], gestures), moves), ()
    for spot in spots.split():
        click = ways.click(picked, spot)
        picked = click.picked
    return click


def test_either_copy_of_a_card_makes_its_move():
    assert clicked("8H#1", ["8H"]).moves == clicked("8H#2", ["8H"]).moves == ("8H",)


def test_a_selection_takes_any_copies_but_none_twice():
    meld = Gesture("meld 8H X X", ["8H", "X", "X", "meld"], any_order=True)
    assert clicked("X#2 8H#2 X#1 meld", [meld.move], meld).moves == (meld.move,)
    assert clicked("X#2 8H#2 meld", [meld.move], meld).refused == "X 8H meld"
    assert clicked("8H#1 8H#2 8H#1", [meld.move], meld).picked == ("8H#2",)
