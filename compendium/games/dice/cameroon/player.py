"""Cameroon: the most points to be expected from this turn, with a bet wherever it pays."""

from functools import cache
from typing import NamedTuple

from compendium.games.dice.cameroon.rules import BET, PASS, ROWS, Cameroon, worth
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.improving import keeping
from compendium.games.dice.rules.throws import keepable, outcomes
from compendium.message import msg
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation

_IN_POINTS = Scale(equal=0.3, costly=4)
_WINNING = 1000


class Bet(NamedTuple):
    points: float
    """To be expected."""
    chance: float
    """Of winning it."""
    kept: Faces
    row: str


def _bets(game: Cameroon, row: str) -> list[Bet]:
    """The ways to throw for a row, the best first."""
    room = game.room(row)
    to_beat = game.offered(row)

    def bet(kept: Faces) -> Bet:
        spared = 0 if game.options.lost_bet == "all-five" else sum(kept)
        points = chance = 0.0
        for hand, odds in outcomes(kept, 5).items():
            scored = min(room, worth(row, hand))
            if scored > to_beat:
                points += odds * scored
                chance += odds
            else:
                points -= odds * (sum(hand) - spared)
        return Bet(points, chance, kept, row)

    keeps = (kept for kept in keepable(tuple(sorted(game.dice))) if game.can_improve(row, kept))
    return sorted(map(bet, keeps), reverse=True)


def _to_make_up(game: Cameroon) -> int | None:
    """How far the best rival is ahead, if this is the last turn of the match."""
    if game.players == 1 or game.round != game.rounds or game.left_of(game.turn) != game.starter:
        return None
    return max(game.points[seat] for seat in game.others(game.turn)) - game.points[game.turn]


def _keeps(game: Cameroon) -> dict[Faces, float]:
    """What each brings on average, if the next throw is written down."""
    rooms = {row: game.room(row) for row in ROWS}

    @cache
    def most(dice: Faces) -> int:
        return max(min(room, worth(row, dice)) for row, room in rooms.items())

    return {
        kept: sum(odds * most(end) for end, odds in outcomes(kept, 5).items())
        for kept in sorted(keepable(tuple(sorted(game.dice))), reverse=True)
    }


def _throw_for_the_bet(game: Cameroon, row: str) -> Judgement:
    bets = {keeping(bet.kept): bet for bet in _bets(game, row)}
    values = {move: bet.points for move, bet in bets.items()}
    return Judgement(values, _IN_POINTS, lambda move: msg("hint.rethrow", n=round(100 * bets[move].chance)))


def judge(situation: Situation[Cameroon]) -> Judgement:
    game = situation.game
    if game.bet:
        return _throw_for_the_bet(game, game.bet)
    values: dict[str, float] = {f"score {row}": game.offered(row) for row in ROWS if game.offered(row)}
    reasons = {f"score {row}": msg("hint.score", row=row, n=game.offered(row)) for row in ROWS}
    if not values:
        values[PASS], reasons[PASS] = 0, msg("hint.pass")
    if game.improving.used == 1 and not situation.slips(0.5):
        for kept, average in _keeps(game).items():
            values[keeping(kept)] = average
            reasons[keeping(kept)] = msg(
                "hint.keep" if kept else "hint.throw-all", dice=kept, n=round(average)
            )
    rows = [row for row in ROWS if f"{BET} {row}" in situation.moves and situation.level != "gentle"]
    bets = sorted((_bets(game, row)[0] for row in rows), reverse=True)
    # On the match's last turn a sure win is not risked, and a sure loss is not accepted.
    behind = _to_make_up(game) if bets else None
    if behind is not None:
        values = {move: points + (_WINNING if points > behind else 0) for move, points in values.items()}
    for bet in bets:
        catches_up = behind is not None and game.most_from(bet.row, bet.kept) > behind
        values[f"{BET} {bet.row}"] = bet.points + (_WINNING * bet.chance if catches_up else 0)
        reasons[f"{BET} {bet.row}"] = msg("hint.bet", row=bet.row, n=round(100 * bet.chance))
    scale = _IN_POINTS if behind is None else Scale(_IN_POINTS.equal, _WINNING * CHANCE.costly)
    return Judgement(values, scale, reasons.__getitem__)
