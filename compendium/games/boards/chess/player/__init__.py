"""Chess: a beginner who overlooks things, and a search at two depths."""

from functools import partial

from compendium.games.boards.chess.moves import GRID, KINGS, RULES, arriving, attacks, cells_after, rook_path
from compendium.games.boards.chess.player.evaluation import WORTH
from compendium.games.boards.chess.player.reasons import mates, reason
from compendium.games.boards.chess.player.search import Search
from compendium.games.boards.chess.rules import Chess
from compendium.games.boards.player.chances import judged
from compendium.games.boards.positions import Move
from compendium.search.alpha_beta import WIN
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_STEADY = 2, 1_500
"""Turns and positions."""
_SHARP_TURNS, _SHARP_POSITIONS = 12, 30_000
_OVERSIGHTS, _BLUR = 0.5, 90
_SPREAD = 430


def judge(situation: Situation[Chess]) -> Judgement:
    game, prospect = situation.game, None
    moves = [game.legal()[text] for text in situation.compared or situation.moves]
    situation.rng.shuffle(moves)
    if situation.level == "gentle":
        found = _as_a_beginner(situation, moves)
    else:
        search = Search(game)
        limits = (
            _STEADY if situation.level == "steady" else (_SHARP_TURNS, situation.budget(_SHARP_POSITIONS))
        )
        found = search.values(search.likeliest_first(moves), *limits, exact=bool(situation.compared))
        prospect = search.prospect(max(found.values()))
    return judged(found, RULES.notation, partial(reason, game.position), _SPREAD, situation.seat, prospect)


def _as_a_beginner(situation: Situation[Chess], moves: list[Move]) -> dict[Move, float]:
    """Likes captures and going forwards, and at best minds the one piece that it moves."""
    position, careless = situation.game.position, situation.slips(_OVERSIGHTS)
    cells, rival = position.cells, 1 - position.mover
    king, found = cells.index(KINGS[rival]), dict[Move, float]()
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
            if mates(position, move):
                value = WIN - 1
        found[move] = value
    return found
