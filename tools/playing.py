"""Quick ways to play many matches."""

from random import Random

from compendium import Match
from compendium.engine import Game
from compendium.engine.luck import Luck
from compendium.engine.run import Run


def uncopied_run(game: Game, seed: int) -> Run:
    """Without a match's copies for undo, which take most of the time."""
    return Run(Run.opening(game, game.start), Luck(seed), guess=game)


def played_at_random(match: Match, moves: int, seed: int) -> Match:
    """To its end, or until it has so many moves."""
    rng = Random(seed)
    while match.result is None and len(match.played) < moves:
        match.play(rng.choice(match.legal_moves()))
    return match
