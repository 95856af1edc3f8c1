import pytest

from compendium import Match, catalogue
from compendium.layout import Board
from tests.games.clicks import layout_of

GAMES = [info.id for info in catalogue.games() if "boards" in info.families]


@pytest.mark.parametrize("game", GAMES)
def test_the_board_can_be_turned_round(game):
    layouts = [layout_of(Match.new(game), near=near) for near in (0, 1)]
    (x, y), (turned_x, turned_y) = (p.places["b2"] for t in layouts for p in t.parts if isinstance(p, Board))
    assert layouts[0].turnable
    assert x < turned_x and y > turned_y
