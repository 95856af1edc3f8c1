"""Ways to reach the end of a given deal."""

from random import Random

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.tricks.belote.count import FOURS, Count, declarations, settle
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


EUCHRE_HANDS = ("JH JD AH KH QH", "AS KS QS TS JS", "AC KC QC TC 9C", "AD KD QD TD 9D")


# Each seat ends with a whole suit, if seat 0 takes the 7H.
A_SUIT_EACH = dealt(
    "JH 9H AH TH KH",
    "JS 9S AS TS KS",
    "JC 9C AC TC KC",
    "JD 9D AD TD KD",
    then="7H QH QS QC QD 8H 8S 8C 8D 7S 7C 7D",
)


def suit_each(game, moves, pack=A_SUIT_EACH, **options):
    return play(Match.new(game, options=options, packs=[pack], seed=1), moves)


def scores_after_the_deal(match):
    deals = len(match.game.ledger)
    while len(match.game.ledger) == deals:
        match.play(match.legal_moves()[0])
    return match.view(None).scores


def belote_scores(*cards, declared=None, multiplier=1, doubling=1):
    counts = [
        Count(each, declared=extra) for each, extra in zip(cards, declared or [0] * len(cards), strict=True)
    ]
    return settle(counts, 0, multiplier, doubling)[:2]


def declared(cards, fours=FOURS):
    return [each.points for each in declarations(cards.split(), "H", fours)]


def called(game, hands, moves="", **options):
    match = Match.new(game, packs=[dealt(*hands)], options=options, seed=1)
    return play(match, moves) if moves else match


def counts(match):
    return [match.game.count(seat) for seat in range(match.players)]
