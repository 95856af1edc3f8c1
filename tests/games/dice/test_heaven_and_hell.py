from tests.games.dice.aids import Example


def test_example():
    Example("62 / 11 / 34 / 66", (86, 32, 77, 122)).check("heaven-and-hell")
