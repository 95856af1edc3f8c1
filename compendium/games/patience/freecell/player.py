"""FreeCell: follows a line that wins, and keeps to it from one hint to the next."""

from compendium.games.packs import ACE_LOW, SUITS
from compendium.games.patience.building import HOME, column
from compendium.games.patience.freecell.player_solver import (
    TO_CELL,
    TO_GAP,
    TO_HOME,
    State,
    Step,
    distance,
    onward,
    solve,
    state_of,
)
from compendium.games.patience.freecell.rules import CELL, COLUMNS, NUMBERED_PACK, FreeCell
from compendium.message import Msg, msg
from compendium.search.best_first import Line
from compendium.search.judgement import Judgement, Scale
from compendium.search.situation import Situation

_POSITIONS = {"gentle": 20, "steady": 200, "sharp": 20_000}
_SAFE, _PLANNED = 2000, 1000


# The work that is left is only a guide, so no gap in it is costly.
_IN_WORK = Scale(equal=0, costly=10_000)
_ENDS = {"won": 1, "unknown": 0.75, "hopeless": 0}
_IN_ENDS = Scale(equal=0.3, costly=1)


def judge(situation: Situation[FreeCell]) -> Judgement:
    def reason(move: str) -> Msg:
        if move == situation.game.safe_move(situation.moves):
            return msg("hint.spare", card=move.split()[0])
        if (end := _line(situation).end) == "hopeless":
            return msg("hint.hopeless")
        return msg(f"hint.{end}", why=_purpose(situation.game, move))

    if situation.compared:
        return Judgement({move: _end_after(situation, move) for move in situation.compared}, _IN_ENDS, reason)
    return Judgement(_values(situation), _IN_WORK, reason)


def _end_after(situation: Situation[FreeCell], move: str) -> float:
    """A move is a mistake only if it is proved to lose a deal that is proved to come out."""
    run = situation.imagine()
    run.answer(move)
    assert isinstance(run.game, FreeCell)
    budget = situation.budget(_POSITIONS["sharp"])
    return _ENDS[solve(state_of(run.game.spread()), run.game.options.cells, budget).end]


def _values(situation: Situation[FreeCell]) -> dict[str, float]:
    """Minus the work that each move leaves. The next move of the line stands far above the others."""
    game = situation.game
    if safe := game.safe_move(situation.moves):
        return {safe: _SAFE}
    now = state_of(game.spread())
    worth: dict[str, float] = {
        move_for(game, step): -distance(then) for step, then in onward(game.options.cells, now)
    }
    if planned := _line(situation).moves.get(now):
        worth[move_for(game, planned)] += _PLANNED
    return worth


def _line(situation: Situation[FreeCell]) -> Line[State, Step]:
    """The oldest plan that passes through this position. A new one at every move could lead in a circle."""
    game, budget = situation.game, situation.budget(_POSITIONS[situation.level])
    now = state_of(game.spread())
    # Only the full search is likely to have found a plan earlier.
    for landmark in game.landmarks if situation.level == "sharp" else ():
        line = solve(state_of(landmark), game.options.cells, budget)
        if line.end == "won" and now in line.moves:
            return line
    return solve(now, game.options.cells, budget)


def move_for(game: FreeCell, step: Step) -> str:
    card, to = NUMBERED_PACK[step[0]], step[1]
    if to in (TO_HOME, TO_CELL):
        return f"{card} {HOME}" if to == TO_HOME else f"{card} to {CELL}"
    end = [] if to == TO_GAP else [NUMBERED_PACK[to]]
    return f"{card} to {next(n for n in COLUMNS if list(game.table[column(n)][-1:]) == end)}"


def _purpose(game: FreeCell, move: str) -> Msg:
    card = move.split()[0]
    source = game.pile_of(card)
    below = game.table[source][: game.table[source].index(card)]
    if move.endswith(HOME):
        return msg("hint.goes-home", card=card)
    if source in game.cells:
        return msg("hint.frees-cell")
    if not below:
        return msg("hint.frees-column")
    wanted = {ACE_LOW[count] + suit for suit in SUITS if (count := game.homes()[suit]) < len(ACE_LOW)}
    buried = next((each for each in reversed(below) if each in wanted), None)
    if buried and buried != below[-1]:
        return msg("hint.digs", card=buried)
    return msg("hint.frees-for-home" if buried else "hint.frees", card=below[-1])
