from tests.games.dice.aids import Example


def test_example():
    Example("53 / 55 / 23 / 64", (5, 25, 0, 0)).check("pentagram")
