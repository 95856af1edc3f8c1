"""Chess: a beginner who overlooks things, and a search at two depths."""

from compendium.games.boards.chess.moves import (
    GRID,
    RULES,
    arriving,
    attacks,
    cells_after,
    in_check,
    rook_path,
)
from compendium.games.boards.chess.notation import kind_of
from compendium.games.boards.chess.player.evaluation import WORTH
from compendium.games.boards.chess.player.search import Search
from compendium.games.boards.chess.rules import Chess
from compendium.games.boards.positions import Move, Position
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_STEADY_TURNS, _STEADY_POSITIONS = 2, 1_500
_SHARP_TURNS, _SHARP_POSITIONS = 12, 30_000
_OVERSIGHTS, _BLUR = 0.5, 90


def advise(situation: Situation[Chess]) -> Advice:
    text, value = next(iter(values(situation).items()))
    return Advice(text, _reason(situation.game.position, situation.game.legal()[text], value))


def values(situation: Situation[Chess]) -> dict[str, int]:
    """What this level thinks of each legal move, in hundredths of a pawn, the best first."""
    game = situation.game
    moves = list(game.legal().values())
    situation.rng.shuffle(moves)
    if situation.level == "gentle":
        found = _as_a_beginner(situation, moves)
    elif situation.level == "steady":
        found = Search(game).values(moves, _STEADY_TURNS, _STEADY_POSITIONS)
    else:
        found = Search(game).values(moves, _SHARP_TURNS, situation.budget(_SHARP_POSITIONS))
    return {RULES.notation(move): value for move, value in found.items()}


def _as_a_beginner(situation: Situation[Chess], moves: list[Move]) -> dict[Move, int]:
    """Likes captures and going forwards, and at best minds the one piece that it moves."""
    position, careless = situation.game.position, situation.slips(_OVERSIGHTS)
    cells, rival = position.cells, 1 - position.mover
    king, found = cells.index("Kk"[rival]), {}
    for move in moves:
        (start, end), piece = move.path, arriving(cells, move).lower()
        value = sum(WORTH[cells[square].lower()] for square in move.takes) + WORTH.get(move.becomes, 0)
        if piece == "k":
            value -= 0 if rook_path(cells, move) else _BLUR
        value += 15 * (GRID.distance(start, king) - GRID.distance(end, king))
        value += round(situation.rng.gauss(0, _BLUR))
        if not careless:
            if attacks(cells_after(cells, move), rival, end):
                value -= WORTH[piece]
            if _mates(position, move):
                value = WIN - 1
        found[move] = value
    return dict(sorted(found.items(), key=lambda entry: -entry[1]))


def _mates(position: Position, move: Move) -> bool:
    checks = in_check(cells_after(position.cells, move), 1 - position.mover)
    return checks and not RULES.turns(RULES.after(position, move))


def _reason(position: Position, move: Move, value: int) -> Msg:
    cells, mover, (start, end) = position.cells, position.mover, move.path
    after, piece = cells_after(cells, move), kind_of(cells[start])
    if _mates(position, move) and not move.becomes:
        return msg("hint.mate")
    if move.becomes:
        return msg("hint.promotes", piece=kind_of(move.becomes))
    if abs(value) > DECIDED:
        return msg("hint.forces-mate" if value > 0 else "hint.holds-out")
    if move.takes:
        key = "hint.captures" if attacks(after, 1 - mover, end) else "hint.captures-freely"
        return msg(key, piece=kind_of(cells[move.takes[0]]))
    if in_check(cells, mover):
        return msg("hint.parries")
    if rook_path(cells, move):
        return msg("hint.castles")
    if in_check(after, 1 - mover):
        return msg("hint.checks")
    if attacks(cells, 1 - mover, start) and not attacks(after, 1 - mover, end):
        return msg("hint.rescues", piece=piece)
    if piece in ("knight", "bishop") and GRID.rank(start) == (0, 7)[mover]:
        return msg("hint.develops", piece=piece)
    if piece == "pawn" and GRID.name(end) in ("d4", "e4", "d5", "e5"):
        return msg("hint.centre")
    return msg("hint.sound")
