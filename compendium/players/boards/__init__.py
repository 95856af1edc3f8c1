"""The two-player boards: one search, and for each game what a position is worth."""

from functools import cache
from typing import Any

from compendium.games.boards.draughts_rules import DraughtsRules
from compendium.games.boards.family import BoardGame
from compendium.games.boards.halma import HalmaRules
from compendium.games.boards.losing_draughts import LosingRules
from compendium.games.boards.mill_rules import FirstMillRules, MillRules
from compendium.games.boards.rotating_draughts import RotatingRules
from compendium.games.boards.rules import Move, Rules
from compendium.games.boards.walled_draughts import WalledRules
from compendium.games.boards.wolves_and_sheep import WolvesRules
from compendium.message import Msg, msg
from compendium.players.boards.draughts import DraughtsEvaluation, LosingEvaluation, RotatingEvaluation
from compendium.players.boards.evaluation import Evaluation
from compendium.players.boards.halma import HalmaEvaluation
from compendium.players.boards.mill import FirstMillEvaluation, MillEvaluation
from compendium.players.boards.search import DECIDED, WIN, Search
from compendium.players.boards.walled import WalledEvaluation
from compendium.players.boards.wolves import WolvesEvaluation
from compendium.search.situation import Advice, Situation

_BY_RULES: dict[type[Rules], type[Evaluation[Any]]] = {
    DraughtsRules: DraughtsEvaluation,
    LosingRules: LosingEvaluation,
    RotatingRules: RotatingEvaluation,
    WolvesRules: WolvesEvaluation,
    WalledRules: WalledEvaluation,
    HalmaRules: HalmaEvaluation,
    MillRules: MillEvaluation,
    FirstMillRules: FirstMillEvaluation,
}
_STEADY_POSITIONS = 1_500


@cache
def evaluation_for(rules: Rules) -> Evaluation[Any]:
    return _BY_RULES[type(rules)](rules)


def advise(situation: Situation[BoardGame[Any]]) -> Advice:
    game, evaluation = situation.game, evaluation_for(situation.game.rules)
    if situation.level == "sharp":
        evaluation = evaluation.for_sharp()
    elif situation.level == "steady":
        evaluation = evaluation.for_steady(situation.seat)
    moves = list(game.legal().values())
    situation.rng.shuffle(moves)
    search = Search(game, evaluation)
    if situation.level == "gentle":
        move, value = _as_a_beginner(situation, search, moves), 0
    elif situation.level == "steady":
        move, value = search.best(moves, evaluation.steady_turns, _STEADY_POSITIONS)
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
