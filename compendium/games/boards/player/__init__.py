"""The two-player boards: one search, and for each game what a position is worth."""

from functools import cache
from typing import Any

from compendium.games.boards.player.evaluation import Evaluation
from compendium.games.boards.player.search import Search
from compendium.games.boards.positions import Move, Rules
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Advice
from compendium.search.situation import Situation

_STEADY_POSITIONS = 1_500


@cache
def _prepared(kind: type[Evaluation[Any]], rules: Rules) -> Evaluation[Any]:
    return kind(rules)


def advise_by(kind: type[Evaluation[Any]], situation: Situation[BoardGame[Any]]) -> Advice:
    game = situation.game
    evaluation = _prepared(kind, game.rules)
    if situation.level == "sharp":
        evaluation = evaluation.for_sharp()
    elif situation.level == "steady":
        evaluation = evaluation.for_steady(game.position, game.quiet_turns)
    moves = list(game.legal().values())
    situation.rng.shuffle(moves)
    search = Search(game, evaluation)
    if situation.level == "gentle":
        move, value = _as_a_beginner(situation, search, moves), 0
    elif situation.level == "steady":
        deepest = evaluation.steady_turns_in(game.position, game.quiet_turns)
        move, value = search.best(moves, deepest, _STEADY_POSITIONS)
    else:
        deepest = evaluation.sharp_turns(game.position)
        move, value = search.best(moves, deepest, situation.budget(evaluation.sharp_positions))
    return Advice(game.rules.notation(move), _reason(search, move, value))


def _as_a_beginner(situation: Situation[BoardGame[Any]], search: Search, moves: list[Move]) -> Move:
    """Sees wins and captures, has little feeling for position, and now and then forgets the reply."""
    evaluation = search.evaluation
    look = search.glance if situation.slips(evaluation.oversights) else search.with_reply
    blur = evaluation.blur_in(search.root)
    return max(moves, key=lambda move: look(move) + situation.rng.gauss(0, blur))


def _reason(search: Search, move: Move, value: int) -> Msg:
    evaluation, root = search.evaluation, search.root
    if value == WIN - 1 or (value > DECIDED and evaluation.sees_every_move):
        return msg("hint.wins")
    if value < -DECIDED:
        return msg("hint.holds-out")
    return evaluation.reason(root, move, value - evaluation.worth(root))
