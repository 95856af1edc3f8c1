import os
from importlib import import_module
from random import Random

from compendium import Match, catalogue
from compendium.layout import Viewpoint
from compendium.storage.household import HouseholdFile
from compendium.storage.results import Results

BYSTANDER = Viewpoint(None, 0, None)
EVERY_GAME = [info.id for info in catalogue.games()]
THOROUGH = int(os.environ.get("THOROUGH", "1"))
"""Multiplies the number of seeded matches."""


def play(match, moves):
    """Play moves separated by commas."""
    for move in moves.split(","):
        match.play(move.strip())
    return match


def as_in_the_old_rules(game):
    """The options of the short form that a game's worked examples use."""
    if game in ("chicago", "anti-chicago", "diagonal", "pair-hunt", "sequence", "twenty-one", "villain"):
        return {"rounds": "1"}
    return {
        "pairs-and-triples": {"rounds": "3"},
        "progression": {"laps": "1"},
        "four-two-one": {"loading-throws": "1"},
    }.get(game, dict(catalogue.get(game).when_absent))


def set_ups(game):
    """Every seat count and every value of every option, in seeded mixtures."""
    info, rng = catalogue.get(game), Random(game)
    rounds = THOROUGH * max(4, len(info.players), *map(len, info.options.values()))
    options = {name: rng.sample(values, len(values)) for name, values in info.options.items()}
    yield {"players": info.players[0], "seed": 1000}
    for index in range(rounds):
        chosen = {name: values[(index + index // 12) % len(values)] for name, values in options.items()}
        yield {"players": info.players[index % len(info.players)], "options": chosen, "seed": index}


def a_few_set_ups(game):
    """The fewest seats, the most, and one more; all of them in a thorough run."""
    every = list(set_ups(game))
    return every if THOROUGH > 1 else [every[0], every[len(catalogue.get(game).players)], every[-2]]


def shortest(game):
    """The options that make a match as short as it can be."""
    lengths = ("deals", "hands", "horses", "card-limit", "sets-to-win", "target", "rounds", "pairs")
    numbers = {
        name: [v for v in values if v.isdecimal()] for name, values in catalogue.get(game).options.items()
    }
    return {name: min(values, key=int) for name, values in numbers.items() if name in lengths and values}


def random_match(game, moves=20_000, **set_up):
    """Yield the match before each random move, and once more after the last."""
    match, rng = Match.new(game, **set_up), Random(set_up.get("seed"))
    while match.result is None and len(match.played) < moves:
        yield match
        match.play(rng.choice(match.legal_moves()))
    yield match


def played_out(game, moves=20_000, **set_up):
    *_, match = random_match(game, moves, **set_up)
    return match


def display_of(match, viewpoint=BYSTANDER):
    return match.info.display().of(match.game, viewpoint)


def position_of(match):
    """All that can be asked of a match from outside."""
    seats = [None, *range(match.players)]
    logs = [[event for event in match.events if event.seen_by(seat)] for seat in seats]
    return match.to_move, match.legal_moves(), [match.view(seat) for seat in seats], logs, match.result


def judge_of(game_id):
    """The class by which a trick game's or a board game's computer player judges."""
    return import_module(f"compendium.games.{catalogue.get(game_id).player}").judge.args[0]


def tallies():
    """Everyone's, with every result checked."""
    results = Results()
    results.catch_up()
    results.check()
    return results.tallies(HouseholdFile().now)
