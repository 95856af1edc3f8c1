import pytest

from compendium import Match
from compendium.games.dice.bank.player import Sum, average
from compendium.games.dice.bank.rules import SIGNS, applied, choices
from tests.games.dice.aids import scores, table
from tests.helpers import play


@pytest.mark.parametrize(
    ("dice", "operations", "points"),
    [
        ("35614", "add, throw, multiply, throw, divide", 44),
        ("45632", "add, throw, multiply, throw, subtract", 25),
        ("16324", "subtract, throw, multiply, throw", -3),
    ],
)
def test_a_deal_of_bank(dice, operations, points):
    match = table("bank", dice, f"throw, {operations}, throw")
    assert (scores(match), match.to_move) == ((0, points), 1)


def test_bank_refuses_a_remainder_and_a_used_sign():
    match = table("bank", "356", "throw, add, throw")
    assert match.why_not("divide", "en") == "8 ÷ 6 leaves a remainder."
    assert match.why_not("add", "en") == "You have used that sign in this deal."


def test_choices_in_bank_are_hidden_until_all_have_chosen():
    def seen(match):
        return match.view(0), match.log(0), vars(match.game.seen_by(0)) | {"table": None}

    one, other = (table("bank", "35", f"throw, {move}", banker_plays="on") for move in ("add", "multiply"))
    assert seen(one) == seen(other)
    assert play(one, "add").log(0) != play(other, "add").log(0)


def test_the_averages_and_length_of_bank():
    def at_random(total, unused):
        if not unused:
            return total
        means = []
        for face in range(1, 7):
            legal = choices(total, unused, face)
            ends = [at_random(applied(total, o, face), [u for u in unused if u != o]) for o in legal]
            means.append(sum(ends) / len(ends))
        return sum(means) / 6

    assert round(sum(average(Sum(face, tuple(SIGNS))) for face in range(1, 7)) / 6, 2) == 18.89
    assert round(sum(at_random(face, [*SIGNS]) for face in range(1, 7)) / 6, 2) == 5.90
    assert [Match.new("bank", players).game.rounds for players in (1, 3, 4)] == [3, 3, 1]
