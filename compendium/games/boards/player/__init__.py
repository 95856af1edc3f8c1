"""The two-player boards: one search, and for each game what a position is worth."""

from functools import cache, partial
from typing import Any

from compendium.games.boards.player.chances import judged
from compendium.games.boards.player.evaluation import Evaluation
from compendium.games.boards.player.search import Search, unless_decided
from compendium.games.boards.positions import Move, Rules
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_STEADY_POSITIONS = 1_500


@cache
def _prepared(kind: type[Evaluation[Any]], rules: Rules) -> Evaluation[Any]:
    return kind(rules)


def judge_by(kind: type[Evaluation[Any]], situation: Situation[BoardGame[Any]]) -> Judgement:
    game = situation.game
    evaluation = _prepared(kind, game.rules)
    if situation.level == "sharp":
        evaluation = evaluation.for_sharp()
    elif situation.level == "steady":
        evaluation = evaluation.for_steady(game.position, game.quiet_turns)
    moves = [game.legal()[text] for text in situation.compared or situation.moves]
    situation.rng.shuffle(moves)
    search = Search(game, evaluation, impartial=bool(situation.compared))
    if situation.level == "gentle":
        found = _as_a_beginner(situation, search, moves)
    elif situation.level == "steady":
        deepest = evaluation.steady_turns_in(game.position, game.quiet_turns)
        found = search.values(moves, deepest, _STEADY_POSITIONS)
    else:
        deepest, positions = (
            evaluation.sharp_turns(game.position),
            situation.budget(evaluation.sharp_positions),
        )
        found = search.values(moves, deepest, positions, bool(situation.compared), evaluation.stride)
    level = evaluation.worth(game.rules.opening()._replace(mover=situation.seat))
    prospect = search.prospect(max(found.values())) - level if situation.level == "sharp" else None
    leads = {move: unless_decided(value, -level) for move, value in found.items()}
    reason = partial(_reason, search, level)
    return judged(leads, game.rules.notation, reason, evaluation.spread, situation.seat, prospect)


def _as_a_beginner(
    situation: Situation[BoardGame[Any]], search: Search, moves: list[Move]
) -> dict[Move, float]:
    """Sees wins and captures, has little feeling for position, and now and then forgets the reply."""
    evaluation = search.evaluation
    look = search.glance if situation.slips(evaluation.oversights) else search.with_reply
    blur = evaluation.blur_in(search.root)
    return {move: look(move) + situation.rng.gauss(0, blur) for move in moves}


def _reason(search: Search, level: int, move: Move, value: float) -> Msg:
    evaluation, root = search.evaluation, search.root
    if value == WIN - 1 or (value > DECIDED and evaluation.sees_every_move):
        return msg("hint.wins")
    if value < -DECIDED:
        return msg("hint.holds-out")
    return evaluation.reason(root, move, round(value) + level - evaluation.worth(root))
