"""What the table says of the rules follows the house rules."""

import pytest

from compendium import Match
from tests.helpers import display_of


@pytest.mark.parametrize(
    ("game", "options", "only_as_usual"),
    [
        ("seesaw", {"minus": "at-end"}, "Below zero you fall off"),
        ("marathon", {"sprint": "first-only"}, "you throw three times as often"),
        ("hundred-percent", {"doubles": "doubled"}, "but not two ones"),
    ],
)
def test_a_rule_that_does_not_hold_is_not_stated(game, options, only_as_usual):
    def stated(chosen):
        match = Match.new(game, options={"first": "seat", **chosen}, seed=1)
        display = display_of(match)
        texts = [display.needs(), *(row.cells[-1] for row in display.legend_sheet().rows)]
        return " ".join(map(match.words("en").say, texts))

    assert only_as_usual in stated({})
    assert only_as_usual not in stated(options)
