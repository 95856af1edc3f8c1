"""Games of stakes. A good bet is sized to finish ahead; a fair one is taken only in order to catch up."""

from functools import cache
from itertools import product

from compendium.engine import THROW
from compendium.games.dice.banks import UNDER, Dozen, Ten
from compendium.games.dice.craps import FIELD, FIELD_TOTALS, POINT, Craps, true_odds, ways
from compendium.games.dice.family import STOP
from compendium.games.dice.macao import NINE, Macao
from compendium.games.dice.purses import TokenGame
from compendium.games.dice.stakes import PASS
from compendium.message import msg
from compendium.search.situation import Advice, Situation


def throws_under(line: int) -> int:
    """Of the 216 throws of three dice."""
    return sum(sum(dice) < line for dice in product(range(1, 7), repeat=3))


def shooters_chance() -> float:
    points = sum(ways(point) ** 2 / (ways(point) + ways(7)) for point in (4, 5, 6, 8, 9, 10))
    return (ways(7) + ways(11) + points) / 36


def advise(situation: Situation[TokenGame]) -> Advice:
    game, moves = situation.game, situation.moves
    if situation.slips():
        return Advice(situation.rng.choice(moves), msg("hint.luck"))
    if isinstance(game, Macao):
        return _macao(game)
    if UNDER in moves:
        return Advice(situation.rng.choice(moves), msg("hint.either"))
    stakes = [move for move in moves if move != PASS]
    behind = game.points[situation.seat] < max(game.points)
    if isinstance(game, Craps) and game.bet == FIELD:
        return Advice(PASS, msg("hint.field", n=sum(map(ways, FIELD_TOTALS))))
    if isinstance(game, Craps) and game.bet == POINT:
        return _on_the_point(game.point, stakes, behind)
    chance, payout = (shooters_chance() if isinstance(game, Craps) else 0.5), 1
    if isinstance(game, Ten):
        chance, payout = throws_under(game.line) / 216, game.payout
    gain, percent = chance * payout - (1 - chance), round(100 * chance)
    if isinstance(game, Ten) and gain > 0:
        stake = _to_finish_ahead(game, situation.seat, [int(move.split()[1]) for move in stakes], chance)
        return Advice(
            f"stake {stake}",
            msg("hint.pays" if f"stake {stake}" == stakes[-1] else "hint.enough-stake", n=percent),
        )
    if abs(gain) > 0.05:
        return Advice(
            stakes[-1 if gain > 0 else 0], msg("hint.pays" if gain > 0 else "hint.costs", n=percent)
        )
    if behind:
        return Advice(stakes[-1], msg("hint.behind", n=percent))
    return Advice(PASS if PASS in moves else stakes[0], msg("hint.ahead", n=percent))


def _to_finish_ahead(game: Ten, seat: int, stakes: list[int], chance: float) -> int:
    """The stake most likely to end above the richest rival, counting only this seat's own bets."""
    rival = max(game.others(seat), key=game.points.__getitem__)
    swing = 2 if rival == game.banker else 1

    @cache
    def ahead(lead: int, bets: int) -> float:
        return max(after(stake, lead, bets) for stake in stakes) if bets else float(lead >= 0)

    def after(stake: int, lead: int, bets: int) -> float:
        won, lost = lead + swing * game.payout * stake, lead - swing * stake
        return chance * ahead(won, bets - 1) + (1 - chance) * ahead(lost, bets - 1)

    bets = (game.rounds - game.round + 1) * (game.players - 1 if isinstance(game, Dozen) else 1)
    lead = game.points[seat] - game.points[rival]
    return max(reversed(stakes), key=lambda stake: after(stake, lead, min(bets, 20)))


def _on_the_point(point: int, stakes: list[str], behind: bool) -> Advice:
    percent = round(100 * ways(point) / (ways(point) + ways(7)))
    amounts = [int(move.split()[1]) for move in stakes]
    paid_in_full = [n for n in amounts if true_odds(point, n) * ways(point) == n * ways(7)]
    if behind:
        return Advice(f"stake {max(paid_in_full or amounts)}", msg("hint.behind", n=percent))
    return Advice(PASS, msg("hint.ahead", n=percent))


@cache
def _beats(total: int, mark: int) -> float:
    """The chance of getting above the mark without going over nine."""
    if total > mark:
        return float(total <= NINE)
    return sum(_beats(total + face, mark) for face in range(1, 7)) / 6


def _macao(game: Macao) -> Advice:
    rivals = [game.totals[seat] for seat in game.still_in()[1:]]

    def stopping(total: int) -> float:
        """The share of the pot to expect."""
        if not max(rivals, default=0) <= total <= NINE:
            return 0
        return (1 - _beats(0, total)) ** rivals.count(0) / (1 + rivals.count(total))

    def throwing(total: int) -> float:
        reached = range(total + 1, min(total + 6, NINE) + 1)
        return sum(max(stopping(each), throwing(each)) for each in reached) / 6

    mine = game.totals[game.turn]
    move = THROW if throwing(mine) > stopping(mine) else STOP
    return Advice(move, msg(f"hint.{move}", n=max(0, mine + 6 - NINE)))
