"""Cameroon: the most points to be expected from this turn, with a bet wherever it pays."""

from functools import cache
from typing import NamedTuple

from compendium.games.dice.cameroon.rules import BET, PASS, ROWS, Cameroon, worth
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.improving import keeping
from compendium.games.dice.rules.throws import keepable, outcomes
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


class Bet(NamedTuple):
    points: float
    """To be expected."""
    chance: float
    """Of winning it."""
    kept: Faces
    row: str


def _best_bet(game: Cameroon, row: str) -> Bet:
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

    return max(bet(kept) for kept in keepable(tuple(sorted(game.dice))) if game.can_improve(row, kept))


def _to_make_up(game: Cameroon) -> int | None:
    """How far the best rival is ahead, if this is the last turn of the match."""
    if game.players == 1 or game.round != game.rounds or game.left_of(game.turn) != game.starter:
        return None
    return max(game.points[seat] for seat in game.others(game.turn)) - game.points[game.turn]


def _bet_worth_making(situation: Situation[Cameroon], sure_points: int) -> Bet | None:
    game = situation.game
    bets = [_best_bet(game, row) for row in ROWS if f"{BET} {row}" in situation.moves]
    behind = _to_make_up(game)
    if behind is not None:
        # On the match's last turn a sure win is not risked, and a sure loss is not accepted.
        if sure_points > behind:
            return None
        if catching_up := [bet for bet in bets if game.most_from(bet.row, bet.kept) > behind]:
            return max(catching_up)
    return max((bet for bet in bets if bet.points > sure_points), default=None)


def advise(situation: Situation[Cameroon]) -> Advice:
    game = situation.game
    hand = tuple(sorted(game.dice))
    rooms = {row: game.room(row) for row in ROWS}

    @cache
    def most(dice: Faces) -> int:
        return max(min(room, worth(row, dice)) for row, room in rooms.items())

    if game.bet:
        made = _best_bet(game, game.bet)
        return Advice(keeping(made.kept), msg("hint.rethrow", n=round(100 * made.chance)))
    if game.improving.used == 1 and not situation.slips(0.5):
        average, kept = max(
            (sum(odds * most(end) for end, odds in outcomes(kept, 5).items()), kept)
            for kept in keepable(hand)
        )
        if average > most(hand):
            return Advice(
                keeping(kept), msg("hint.keep" if kept else "hint.throw-all", dice=kept, n=round(average))
            )
    bet = None if situation.level == "gentle" else _bet_worth_making(situation, most(hand))
    if bet:
        return Advice(f"{BET} {bet.row}", msg("hint.bet", row=bet.row, n=round(100 * bet.chance)))
    if not most(hand):
        return Advice(PASS, msg("hint.pass"))
    row = max(ROWS, key=game.offered)
    return Advice(f"score {row}", msg("hint.score", row=row, n=most(hand)))
