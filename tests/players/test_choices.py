"""Single choices whose answer can be worked out by hand, or is published."""

from itertools import count

import pytest

from compendium.players.yams_table import to_come
from compendium.search.trials import best_by_trial


@pytest.mark.parametrize(("sheet", "best"), [("leaflet", 137.52), ("standard", 245.87)])
def test_an_empty_yams_sheet_is_worth_the_known_optimum(sheet, best):
    assert to_come(sheet, [])[0] == pytest.approx(best, abs=0.15)


def test_the_last_box_of_yams_is_worth_its_three_throws():
    others = ["ones", "twos", "threes", "fours", "fives", "small-straight", "large-straight"]
    worth = to_come("leaflet", [*others, "full-house", "four-of-a-kind", "yams"])
    sixes = 5 * 6 * (1 - (5 / 6) ** 3)
    assert (worth[0], worth[61]) == pytest.approx((sixes, sixes + 30), abs=0.15)


def test_a_trial_overrules_the_usual_move_only_on_good_evidence():
    def chosen(edge):
        guesses = count()

        def trial(moves):
            swing = (-1) ** next(guesses)
            return [0 if move == "usual" else edge + swing for move in moves]

        return best_by_trial("usual", ["other"], trial, 200)

    assert (chosen(0.01), chosen(0.5)) == ("usual", "other")
