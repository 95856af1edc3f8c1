"""Every deal that is offered as one that can be won has a line that wins it."""

import pytest

from compendium import Match
from compendium.catalogue import deals
from tools.winnable_deals.lines import dealt, read, strictest, wins

LISTS = [(game, rules) for game, lists in deals.table().items() for rules in lists]


@pytest.mark.parametrize("every", [12, pytest.param(1, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("game", "rules"), LISTS)
def test_the_lines_win(game, rules, every):
    lines, numbers = read(game)[rules], deals.table()[game][rules]
    assert list(lines) == numbers
    for number in numbers[::every]:
        assert wins(dealt(game, strictest(rules), number), lines[number]), number
    assert not wins(dealt(game, strictest(rules), numbers[1]), lines[numbers[0]])


@pytest.mark.parametrize(
    ("game", "options", "rules"),
    [
        ("klondike", {}, "draw=1 passes=3,unlimited"),
        ("klondike", {"draw": "3", "passes": "unlimited", "take-back": "on"}, "draw=3 passes=3,unlimited"),
        ("klondike", {"draw": "3", "passes": "1"}, "draw=3 passes=1"),
        ("freecell", {"cells": "2"}, "cells=2"),
        ("spider", {}, "suits=1"),
        ("spider", {"suits": "2"}, "suits=2"),
        ("spider", {"suits": "4"}, "suits=4"),
    ],
)
def test_the_option_deals_one_that_is_won_under_the_chosen_rules(game, options, rules):
    match = Match.new(game, options={**options, "winnable": "on"})
    for move in read(game)[rules][match.seed]:
        match.play(move)
    assert match.result.winners == (0,)


def test_a_given_number_is_dealt_all_the_same():
    assert 11982 not in deals.winnable("freecell", {"cells": "4"})
    assert Match.new("freecell", options={"winnable": "on"}, seed=11982).seed == 11982
