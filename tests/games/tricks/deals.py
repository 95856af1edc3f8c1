"""Ways to reach the end of a given deal."""

from random import Random

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.tricks.rules import DEAL_IS_SCORED
from tests.helpers import play


def begun(game, *hands, then="", moves="", position=None, **options):
    match = Match.new(
        game, len(hands), options=options, packs=[dealt(*hands, then=then)], position=position, seed=1
    )
    return play(match, moves) if moves else match


def played_to_the_sheet(match, choose=lambda moves: moves[0]):
    """The game as it stands when the sheet of its deal is shown."""
    closed = []

    def watch(run, moment):
        if moment == DEAL_IS_SCORED:
            closed.append(run.game.seen_by(None))

    while not closed:
        match.play(choose(match.legal_moves()), watch)
    return closed[0]


def with_tricks(game, moves, tricks, position=None, usable=lambda game: True, **options):
    """The first random deal in which, after these moves, the seats take so many tricks each.

    A move `?` is the first that is legal.
    """
    for seed in range(3000):
        match = Match.new(game, len(tricks), options=options, position=position, seed=seed)
        for move in filter(None, moves.split(", ")):
            match.play(match.legal_moves()[0] if move == "?" else move)
        if match.game.ledger:
            continue
        closed = played_to_the_sheet(match, Random(seed).choice)
        if tuple(map(closed.taken, range(len(tricks)))) == tricks and usable(closed):
            return closed
    raise AssertionError("no such deal")
