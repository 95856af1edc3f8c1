"""What the catalogue says of a game's luck is borne out by playing it."""

import re
from random import Random

import pytest

from compendium import Match, catalogue
from compendium.engine import HIDDEN
from compendium.text.translate import LANGUAGES
from tests.helpers import EVERY_GAME, random_match


def is_a_choice(moves):
    """To pick one of the backs of a shuffled hand is none."""
    return len(moves) > 1 and not all(re.fullmatch(r"pick \d+", move) for move in moves)


def has_luck_or_secrets(match):
    drawn, piles = match.knowledge().blanked, match.view(None).piles.values()
    return bool(drawn.dice_thrown or drawn.shuffles or any(HIDDEN in pile for pile in piles))


def result_of(game, seed, choices):
    match, rng = Match.new(game, seed=seed), Random(choices)
    while match.result is None:
        match.play(rng.choice(match.legal_moves()))
    return match.result


@pytest.mark.parametrize("game", EVERY_GAME)
def test_the_luck_of_a_game_is_as_its_entry_says(game):
    choice = chance = False
    for match in random_match(game, 120, seed=1):
        if match.result or (choice and chance):
            break
        choice |= is_a_choice(match.legal_moves())
        chance = chance or (len(match.played) % 4 == 1 and has_luck_or_secrets(match))
    luck = catalogue.get(game).luck
    if choice and (luck == "all" or catalogue.get(game).player is None):
        choice = any(result_of(game, seed, 1) != result_of(game, seed, 2) for seed in range(20))
    assert luck == ("all" if not choice else "some" if chance else "none")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_games_that_are_alike_each_say_something_of_their_own(lang):
    alike = [info for info in catalogue.games() if info.alike]
    assert len({info.difference(lang) for info in alike}) == len(alike)
    assert all(sum(other.alike == info.alike for other in alike) > 1 for info in alike)
