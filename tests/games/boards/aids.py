from compendium import Match
from tests.helpers import play


def set_out(game, white, black, options=None, **more):
    return Match.new(game, options=options, position={"white": white.split(), "black": black.split(), **more})


def perft(match, depth):
    rules = match.game.rules

    def count(position, depth):
        moves = rules.moves(position)
        return len(moves) if depth == 1 else sum(count(rules.after(position, m), depth - 1) for m in moves)

    return count(match.game.position, depth)


def perfts(match, deepest=4):
    return [perft(match, depth) for depth in range(1, deepest + 1)]


def filling_perfts(match, deepest):
    game, positions, counts = match.game, [match.game.position], []
    for _ in range(deepest):
        positions = [game.after(position, move) for position in positions for move in game.moves(position)]
        counts.append(len(positions))
    return counts


def refusal_of(match, attempt):
    return match.refusal(attempt).key


def moves_of(match):
    return " ".join(sorted(match.legal_moves()))


def shuffle(match, moves, turns):
    """Play a round of moves, separated by commas, over and over for so many turns."""
    moves = moves.split(", ")
    for turn in range(turns):
        match.play(moves[turn % len(moves)])
    return match


NINE_POINTS = {"board": "nine-points"}


def winning_moves(game, *stones, **more):
    moves = set_out(game, *stones, **more).legal_moves()
    return [move for move in moves if play(set_out(game, *stones, **more), move).result]
