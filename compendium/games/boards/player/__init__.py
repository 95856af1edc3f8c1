"""The two-player boards: one search, and for each game what a position is worth."""

from functools import cache, partial
from typing import Any

from compendium.games.boards.player.chances import judged, moves_to_win
from compendium.games.boards.player.evaluation import Evaluation
from compendium.games.boards.player.search import Search, unless_decided
from compendium.games.boards.player.study import Study
from compendium.games.boards.positions import Move, Position, Rules
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_STEADY_POSITIONS, _SHARP_TURNS = 1_500, 40


@cache
def _prepared(kind: type[Evaluation[Any]], rules: Rules) -> Evaluation[Any]:
    return kind(rules)


def judge_by(kind: type[Evaluation[Any]], situation: Situation[BoardGame[Any]]) -> Judgement:
    game, prospect, exact = situation.game, None, bool(situation.compared)
    evaluation = _prepared(kind, game.rules)
    moves = [game.legal()[text] for text in situation.compared or situation.moves]
    situation.rng.shuffle(moves)
    if situation.level == "gentle":
        found = _as_a_beginner(situation, Search(game, evaluation), moves)
    elif situation.level == "steady":
        evaluation = evaluation.for_steady(game.position, game.quiet_turns)
        deepest = evaluation.steady_turns_in(game.position, game.quiet_turns)
        found = Search(game, evaluation).values(moves, deepest, _STEADY_POSITIONS)
    else:
        evaluation = evaluation.for_sharp(game)
        search = evaluation.own_search(game) or Search(game, evaluation, impartial=exact)
        found = search.values(moves, _SHARP_TURNS, situation.budget(evaluation.sharp_positions), exact)
        prospect = search.prospect(max(found.values())) - evaluation.level(situation.seat)
    level, reason = evaluation.level(situation.seat), partial(_reason, evaluation, game.position)
    leads = {move: unless_decided(value, -level) for move, value in found.items()}
    return judged(leads, game.rules.notation, reason, evaluation.spread, situation.seat, prospect)


def _as_a_beginner(
    situation: Situation[BoardGame[Any]], search: Search, moves: list[Move]
) -> dict[Move, float]:
    """Sees wins and captures, has little feeling for position, and now and then forgets the reply."""
    evaluation = search.evaluation
    study = search.glance if situation.slips(evaluation.oversights) else search.with_reply
    blur = evaluation.blur_in(search.root)
    return {move: study(move) + situation.rng.gauss(0, blur) for move in moves}


def _reason(evaluation: Evaluation[Any], root: Position, move: Move, value: float) -> Msg:
    if value == WIN - 1 or (abs(value) > DECIDED and evaluation.sees_every_move):
        return msg("hint.wins" if value > 0 else "hint.holds-out", n=moves_to_win(value))
    return evaluation.reason(Study(evaluation.rules, root, move))
