"""The minutes shown agree with fresh matches, and no default match is over before it has begun."""

from random import Random
from statistics import fmean

import pytest

from benchmarks.short_matches import HANDFUL, survey
from compendium import catalogue
from compendium.catalogue import lengths
from tests.helpers import EVERY_GAME
from tools import minutes

FRESH_SEEDS = range(1000, 1100)
BY_THE_OLD_RULES_NOT_ALL_CHOOSE = {"ten", "sultan", "swelling", "alliance", "packets"}


def resimulated(info, players, options, moves, fewest):
    matches = []
    for seed in FRESH_SEEDS:
        matches.append(minutes.play(info, players, options, seed))
        if len(matches) >= fewest and sum(match.moves for match in matches) >= moves:
            break
    return fmean(match.seconds for match in matches) / 60


def some_set_up(info, seed):
    """A mixture of house rules, such as the table has never measured together."""
    rng = Random(f"{info.id}/{seed}")
    return rng.choice(info.players), {name: rng.choice(values) for name, values in info.options.items()}


def agree(shown, simulated):
    """Within a minute and a half, or a factor of 1.5: both sides are means of small samples."""
    return abs(shown - simulated) <= 1.5 or 1 / 1.5 <= shown / simulated <= 1.5


def test_the_table_has_every_game_and_number_of_seats_and_only_house_rules_that_exist():
    assert set(lengths.table()) == set(EVERY_GAME), "run python -m tools.minutes GAME"
    for info in catalogue.games():
        length = lengths.table()[info.id]
        assert tuple(length.seconds) == info.players
        for name, value in (rule.split("=") for rules in length.factors for rule in rules.split()):
            assert value in info.options[name][1:]


def samples():
    """Where the computer has to think, two games stand for the rest in the plain run."""
    for info in catalogue.games():
        if info.player is None or info.hints in ("dice_odds", "dice_stakes") or info.id in ("ludo", "euchre"):
            yield pytest.param(info.id, 400, 6, id=info.id)
        else:
            yield pytest.param(info.id, 2500, 12, id=info.id, marks=pytest.mark.slow)


@pytest.mark.parametrize(("game", "moves", "matches"), list(samples()))
def test_the_minutes_shown_are_those_of_fresh_matches(game, moves, matches):
    info = catalogue.get(game)
    for players, options in ((info.usual_players, {}), some_set_up(info, 1)):
        assert agree(info.minutes(players, options), resimulated(info, players, options, moves, matches))


def test_the_minutes_of_too_many_players_are_refused():
    with pytest.raises(ValueError, match="chess is for 2 players, not 3"):
        catalogue.get("chess").minutes(3, {})


def test_the_minutes_follow_the_house_rules_and_the_seats():
    ludo, skat = catalogue.get("ludo"), catalogue.get("skat")
    assert ludo.minutes(2, ludo.preset("quick")) < ludo.minutes(4, ludo.preset("quick")) <= 20
    assert ludo.minutes(4, {}) > 30
    assert skat.minutes(3, {"deals": "12"}) == pytest.approx(4 * skat.minutes(3, {"deals": "3"}), rel=0.2)


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.contest])
def test_a_default_match_is_more_than_a_handful_of_moves_and_comes_to_everyone(game):
    info, matches = catalogue.get(game), 12
    for players in {
        min(count for count in info.players if count > 1 or info.players == (1,)),
        info.players[-1],
    }:
        found = survey(info, players, matches)
        assert found.moves >= HANDFUL
        assert found.someone_never_moved <= matches / 4
        assert found.someone_never_chose <= matches / 4 or game in BY_THE_OLD_RULES_NOT_ALL_CHOOSE
