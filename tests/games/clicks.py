"""The table as the seat to move sees it, and what clicks on its spots come to."""

from compendium.layout import Viewpoint
from compendium.sitting.gestures import Gestures
from tests.helpers import display_of


def layout_of(match, *picked, near=0):
    seat = match.to_move
    return display_of(match, Viewpoint(seat, near, seat, match.legal_moves(), picked)).layout()


def last_click(match, *spots):
    picked = ()
    for spot in spots:
        click = Gestures(layout_of(match, *picked), match.legal_moves()).click(picked, spot)
        picked = click.picked
    return click


def clicked(match, *spots):
    return last_click(match, *spots).moves
