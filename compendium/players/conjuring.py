"""The tricks. A magician works from the announced number alone; a gentle one now and then miscounts."""

from compendium.games.dice.conjuring import ConjuringTrick
from compendium.games.dice.seven_tricks import ThreeDiceTrick, TowerTrick
from compendium.games.dice.two_dice_trick import SURPLUS, sums
from compendium.message import msg
from compendium.search.situation import Advice, Situation


def advise(situation: Situation[ConjuringTrick]) -> Advice:
    game, moves = situation.game, situation.moves
    word = moves[0].split()[0]
    number, worked = _work_out(game, word)
    place = moves.index(f"{word} {number}")
    if situation.slips(0.1):
        return Advice(moves[place - 1 if place else 1], msg("hint.luck"))
    reason = msg("hint.sum", sum=worked, n=number) if worked else msg(f"hint.{word}", n=number)
    return Advice(moves[place], reason)


def _work_out(game: ConjuringTrick, word: str) -> tuple[int, str]:
    """The answer, and the sum that gives it if there is one."""
    if isinstance(game, TowerTrick):
        return 7 * game.thrown - game.told, f"{game.thrown} × 7 − {game.told}"
    if isinstance(game, ThreeDiceTrick):
        return (game.told - 7) // 9, f"({game.told} − 7) : 9"
    if not game.told:
        question, result = sums(game.hidden)[game.step]
        return result, question
    rest = game.told - SURPLUS
    return (
        (rest, f"{game.told} − {SURPLUS}") if word == "answer" else (divmod(rest, 10)[word == "second"], "")
    )
