"""Ways to set up and play a few throws of a dice game."""

import re
from itertools import product
from statistics import mean

from compendium import Match, suggest
from tests.helpers import as_in_the_old_rules, play, played_out

SEAT = {"first": "seat"}
STAND = "throw, stop"
THROWS = list(product(range(1, 7), repeat=3))


def flicked(game, players, flicks, position=None, **options):
    """Each flick is its strength, two luck dice and the face."""
    dice = [face for _, *faces in flicks for face in faces]
    match = Match.new(game, players, {**SEAT, **options}, dice=dice, position=position)
    for strength, *_ in flicks:
        match.play(f"flick {strength}")
    return match


def _faces(dice):
    """Of digits in a text, in which anything else only helps the reader, or of a list."""
    return [int(face) for face in re.findall(r"\d", str(dice))]


def _options(game, given):
    named = {name.replace("_", "-"): str(value) for name, value in given.items()}
    return {**SEAT, **as_in_the_old_rules(game), **named}


def table(game, faces, moves, players=2, position=None, **options):
    match = Match.new(game, players, _options(game, options), dice=_faces(faces), position=position)
    return play(match, moves)


def scores(match):
    return match.view(None).scores


def played_well(game, players, seed, **options):
    match = Match.new(game, players, {**SEAT, **options}, seed=seed)
    while not match.result:
        match.play(suggest(match, "sharp"))
    return match


def usual_rounds(game, players, options):
    return mean(played_well(game, players, seed, **options).game.round for seed in range(60))


def usual_turns(game, players):
    """Of a game whose only move is the throw."""
    matches = [played_out(game, players=players, options=SEAT, seed=seed) for seed in range(60)]
    return mean(len(match.history) for match in matches)


def thrown(game, players, faces, position=None, moves="", **options):
    """Play until exactly these faces are used: the given decisions in their turn, and else throws."""
    dice = _faces(faces)
    match = Match.new(game, players, _options(game, options), seed=1, dice=dice, position=position)
    decisions = [move.strip() for move in moves.split(",") if move]
    while match.result is None and (match._run.checkpoint().dice_thrown < len(dice) or decisions):
        match.play(decisions.pop(0) if len(match.legal_moves()) > 1 else "throw")
    assert match._run.checkpoint().dice_thrown == len(dice)
    return match


class Example:
    """A worked example of the rules, and how it comes out. `/` only separates turns for the reader."""

    def __init__(self, faces, scores, winners=None, position=None, moves="", **options):
        self.faces, self.position, self.moves, self.options = faces, position, moves, options
        self.scores, self.winners = scores, winners

    def __str__(self):
        return self.faces[:24]

    def check(self, game):
        match = thrown(game, len(self.scores), self.faces, self.position, self.moves, **self.options)
        found = match.view(None).scores, match.result and list(match.result.winners)
        assert found == (self.scores, self.winners), found


def played_to_the_end(game, players, faces, position=None, **options):
    match = Match.new(game, players, {**SEAT, **options}, dice=_faces(faces), position=position)
    while match.result is None:
        match.play(match.legal_moves()[-1])
    return match
