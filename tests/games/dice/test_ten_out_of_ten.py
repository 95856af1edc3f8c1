from tests.games.dice.aids import Example, played_to_the_end


def test_example():
    Example("622 551 123 / 666 564 / 444 334", (None,) * 3, [2]).check("ten-out-of-ten")


def test_each_game_brings_a_point_for_every_rival_outlasted_and_the_lead_moves_on():
    # Seat 0 opens and goes out, then seat 2; seat 1 opens and goes out with seat 2; seat 2 opens and wins.
    match = played_to_the_end(
        "ten-out-of-ten", 3, "666 111 111 111 666   666 666 111   111 666 666", rounds="3"
    )
    assert (match.result.scores, match.result.places) == ((2, 2, 3), (2, 2, 1))
