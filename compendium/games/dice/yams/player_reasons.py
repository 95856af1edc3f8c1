"""Why a move of Yams is good: the odds of the box that it aims at, or what the box would bring later."""

from compendium.engine import THROW
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.throws import NUMBERS
from compendium.games.dice.yams.player_turn import Turn
from compendium.games.dice.yams.rules import Yams
from compendium.message import Msg, msg


def reason_for(game: Yams, move: str) -> Msg:
    if move == THROW:
        return msg(
            "hint.throw-all", n=max(game.form.points(box, game.dice) for box in game.entries().values())
        )
    if move not in game.entries():
        return _aim(game, tuple(sorted(map(int, move.split()[1:]))))
    box = game.entries()[move]
    points, usual = game.form.points(box, game.dice), round(_average(game, box))
    if (
        box in NUMBERS
        and not game.bonus(game.turn)
        and game.numbers(game.turn) + points >= game.form.bonus_from
    ):
        return msg("hint.bonus", box=box, n=points, bonus=game.form.bonus)
    if points >= usual > 0:
        return msg("hint.score", box=box, n=points, usual=usual)
    return msg("hint.little" if points else "hint.strike", box=box, n=points, usual=usual)


def _average(game: Yams, box: str, kept: Faces = (), throws: int = 3) -> float:
    """Of one who plays for this box alone."""
    return Turn(game.options.sheet, {box: float}).after_keeping(kept, throws)


def _aim(game: Yams, kept: Faces) -> Msg:
    """The box for which these dice do most, beside none at all."""
    throws = game.improving.throws_left
    averages = {box: _average(game, box, kept, throws) for box in game.entries().values()}
    box = max(averages, key=lambda box: averages[box] - _average(game, box, (), throws))
    if box in NUMBERS or game.form.patterns[box].points is None:
        return msg("hint.keep-for-points", dice=kept, box=box, n=round(averages[box]))
    chance = Turn(game.options.sheet, {box: bool}).after_keeping(kept, throws)
    return msg("hint.keep-for-pattern", dice=kept, box=box, n=round(100 * chance))
