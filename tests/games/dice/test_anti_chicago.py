import pytest

from compendium import suggest
from tests.games.dice.aids import table
from tests.helpers import play


@pytest.mark.parametrize(("call", "values", "winner"), [("low", (6, 11), 0), ("high", (105, 164), 1)])
def test_the_leader_calls_for_everybody(call, values, winner):
    match = table("anti-chicago", "123 164", "throw")
    assert match.why_not("stop", "en") == "First call high or low."
    result = play(match, f"call {call}, stop, throw").result
    assert (result.scores, result.winners) == (values, (winner,))


def test_the_computer_sees_the_obvious():
    assert suggest(table("anti-chicago", "232", "throw"), "steady") == "call low"
