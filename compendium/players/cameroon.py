"""Cameroon: the most points to be expected from this turn, with a bet wherever it pays."""

from functools import cache

from compendium.games.dice.cameroon import BET, PASS, ROWS, Cameroon, worth
from compendium.games.dice.improving import keeping
from compendium.games.dice.throws import Hand, keepable, outcomes
from compendium.message import msg
from compendium.search.situation import Advice, Situation


def _best_bet(game: Cameroon, row: str) -> tuple[float, float, Hand]:
    """The expected points, the chance of winning, and the dice to keep."""
    room, now, all_five = game.room(row), game.offered(row), game.options["lost-bet"] == "all-five"

    def bet(kept: Hand) -> tuple[float, float, Hand]:
        points = chance = 0.0
        for hand, odds in outcomes(kept, 5).items():
            if (scored := min(room, worth(row, hand))) > now:
                points, chance = points + odds * scored, chance + odds
            else:
                points -= odds * (sum(hand) - (0 if all_five else sum(kept)))
        return points, chance, kept

    return max(bet(kept) for kept in keepable(tuple(sorted(game.dice))) if game.can_improve(row, kept))


def _most_from(game: Cameroon, row: str, kept: Hand) -> int:
    return max(min(game.room(row), worth(row, hand)) for hand in outcomes(kept, 5))


def _to_make_up(game: Cameroon) -> int | None:
    """How far the best rival is ahead, if this is the last turn of the match."""
    if game.players == 1 or game.round != game.rounds or game.left_of(game.turn) != game.starter:
        return None
    return max(game.points[seat] for seat in game.round_from(game.turn)[1:]) - game.points[game.turn]


def advise(situation: Situation[Cameroon]) -> Advice:
    game, hand = situation.game, tuple(sorted(situation.game.dice))
    rooms = {row: game.room(row) for row in ROWS}

    @cache
    def most(dice: Hand) -> int:
        return max(min(room, worth(row, dice)) for row, room in rooms.items())

    if game.bet:
        _, chance, kept = _best_bet(game, game.bet)
        return Advice(keeping(kept), msg("hint.rethrow", n=round(100 * chance)))
    if game.used == 1 and not situation.slips(0.5):
        average, kept = max(
            (sum(odds * most(end) for end, odds in outcomes(kept, 5).items()), kept)
            for kept in keepable(hand)
        )
        if average > most(hand):
            return Advice(
                keeping(kept), msg("hint.keep" if kept else "hint.throw-all", dice=kept, n=round(average))
            )
    bets = [
        (*_best_bet(game, row), row)
        for row in ROWS
        if situation.level != "gentle" and f"{BET} {row}" in situation.moves
    ]
    must_bet = False
    if (behind := _to_make_up(game)) is not None and bets:
        # On the match's last turn a sure win is not risked, and a sure loss is not accepted.
        catching_up = [bet for bet in bets if _most_from(game, bet[3], bet[2]) > behind]
        if most(hand) > behind:
            bets = []
        elif catching_up:
            bets, must_bet = catching_up, True
    if bets and (must_bet or max(bets)[0] > most(hand)):
        _, chance, _, row = max(bets)
        return Advice(f"{BET} {row}", msg("hint.bet", row=row, n=round(100 * chance)))
    if not most(hand):
        return Advice(PASS, msg("hint.pass"))
    row = max(ROWS, key=game.offered)
    return Advice(f"score {row}", msg("hint.score", row=row, n=most(hand)))
