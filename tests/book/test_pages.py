"""What a family needs from a page to play with real cards and dice."""

import pytest

from compendium import Match, catalogue


def section(info, title):
    return info.rules("en").partition(f"### {title}\n")[2].partition("\n### ")[0]


@pytest.mark.parametrize("game", ["hombre", "imperial", "skat", "belote-two-three", "poker", "stud-poker"])
def test_the_first_dealer_on_the_screen_is_the_one_named(game):
    match = Match.new(game, seed=1)
    named = {match.players - 1: "last", 1: "second"}[match.game.dealer] if match.players > 2 else "last"
    assert match.game.dealer != 0
    assert f"deals first; on the screen it is the {named}" in section(match.info, "Setting up")


@pytest.mark.parametrize("thing", ["paper", "slate", "token", "marker", "matches"])
def test_what_is_set_up_is_among_the_things_needed(thing):
    needing = [info for info in catalogue.games() if thing in section(info, "Setting up")]
    assert needing
    assert [info.id for info in needing if thing not in section(info, "You need").lower()] == []


def test_a_paper_or_slate_that_is_needed_is_not_replaced_by_the_other():
    rider = catalogue.get("black-rider")
    assert "slate" in section(rider, "Setting up")
    assert "paper" not in rider.rules("en")
