"""The round pictures by which a card is asked for."""

from pygame import Surface

from compendium.drawing.figures import carves
from compendium.drawing.kit import svg
from compendium.drawing.picture_cards import medallion
from compendium.drawing.shapes import placed
from compendium.games.cards.kvarteto.display import Wish


@carves(Wish)
def carve_wish(width: int, seat: int, look: Wish) -> Surface:
    return svg(width, (100, 100), placed(medallion(look.card), 50, 50))
