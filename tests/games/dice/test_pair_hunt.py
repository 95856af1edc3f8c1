from tests.games.dice.aids import STAND, scores, table


def test_values():
    values = {"552": 5, "334": 3, "666": 24, "111": 4, "123": 0}
    assert {hand: scores(table("pair-hunt", hand, STAND))[0] for hand in values} == values
