"""Why a move of Sedma is made: what the trick holds, and how many cards that could kill are still out."""

from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.player.outlook import outstanding
from compendium.games.tricks.sedma.killing import POINTS, SEVEN, kills
from compendium.games.tricks.sedma.rules import DONE, Sedma
from compendium.message import Msg, msg


def reason(game: Sedma, move: str) -> Msg:
    trick = game.table[TRICK]
    if move == DONE:
        return msg("hint.stop" if game.points(trick) else "hint.stop-empty", n=game.points(trick))
    first = [*trick, move][0]
    kept = [card for card in game.held(game.turn) if card != move]
    killers = [card for card in kept if kills(card, first)]
    out = sum(kills(card, first) for card in outstanding(game, game.turn))
    if not trick:
        return _why_led(move, len(killers), out)
    if not kills(move, first):
        return _why_added(game, move, kept, killers)
    if not (at_stake := game.points([*trick, move])):
        return msg("hint.kill-for-lead")
    return msg("hint.kill" if out else "hint.kill-for-good", n=at_stake)


def _why_led(card: str, killers: int, out: int) -> Msg:
    if not out:
        return msg("hint.safe-lead")
    if card[0] in POINTS:
        return msg("hint.backed-points", n=killers) if killers else msg("hint.bare-points", n=out)
    return msg("hint.backed", n=killers) if killers else msg("hint.cheap-lead", n=out)


def _why_added(game: Sedma, card: str, kept: list[str], killers: list[str]) -> Msg:
    holder = game.holder()
    if card[0] in POINTS:
        if holder in game.side(game.turn):
            return msg("hint.feed", who=holder)
        return msg("hint.keep-others", cards=kept)
    if killers:
        sevens_first = sorted(killers, key=lambda each: each[0] != SEVEN)
        return msg("hint.saves-killer", n=game.points(game.table[TRICK]), kept=sevens_first[0])
    if pairs := [each for each in kept if sum(other[0] == each[0] for other in kept) > 1]:
        return msg("hint.keeps-pair", cards=[each for each in pairs if each[0] == pairs[0][0]])
    if sharp := [each for each in kept if each[0] in POINTS]:
        return msg("hint.keeps-points", kept=sharp[0])
    return msg("hint.no-points", first=game.table[TRICK][0])
