"""Mariáš: announces and doubles by counting trumps, aces and marriages."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from compendium.games.tricks.holdings import too_high
from compendium.games.tricks.marias.bidding import BAD, GOOD, TALON, WITH_TRUMPS, chosen_by, marriage_suits
from compendium.games.tricks.marias.bill import (
    BETL,
    DURCH,
    GAME,
    HUNDRED,
    SEVEN,
    Count,
    with_trumps,
    without_trumps,
)
from compendium.games.tricks.marias.player_hands import (
    best_without,
    betl_holes,
    durch_losers,
    length,
    loss,
    sharp_cards,
    strength,
    unbeatable,
)
from compendium.games.tricks.marias.rules import LAST_TRICK, Marias
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import holding, why_put_away, why_shed, why_trumps
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.message import Msg, msg

_FAULTS = {BETL: betl_holes, DURCH: durch_losers}
# The strength that each double of the game needs. Letting it go loses it for sure, so the first needs little.
_TO_DOUBLE = (4.2, 8.2, 7.2, 11, 10, 13)
_TRUMPS_FOR_A_SEVEN = 5
# About what each part is worth before any doubling, and what a whole deal is before they are known.
_PART_WORTH, _USUAL_STAKE = {GAME: 1, SEVEN: 2, HUNDRED: 4, BETL: 10, DURCH: 20}, 8


class MariasStyle(Style[Marias]):
    costly, costly_points = 0.25, 9
    verdicts: ClassVar[Mapping[str, str]] = {
        "game": "hint.plain",
        "seven": "hint.seven",
        "seven against": "hint.seven",
        "hundred": "hint.hundred",
        "hundred against": "hint.hundred",
        "hundred seven": "hint.hundred",
        "good": "hint.no-more",
    }
    gains_are_points = False

    @property
    def avoids(self) -> bool:
        return self.game.contract == BETL

    def draws_trumps(self, look: Outlook) -> bool:
        return look.seat == self.game.declarer and SEVEN not in self.game.parts

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        """Guesses know nothing of what was announced, and a playout keeps no seven back."""
        return ()

    def leaning(self, holder: int | None, card: str) -> float:
        if holder is None and self.game.contract == WITH_TRUMPS and card[0] in "AT":
            return 0
        return super().leaning(holder, card) if self.game.contract == WITH_TRUMPS else 1

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        held = self.game.held(seat)
        match self.game.phase:
            case "choosing":
                suit = max((card[1] for card in held), key=lambda suit: strength(held, suit))
                return [card for card in held if card[1] == suit][-1]
            case "naming":
                return _name(held, moves)
            case "laying away":
                return self._lay_away(held, moves)
            case "consenting":
                return _consent(held, moves)
            case "announcing":
                return self._announce(held, moves, nerve)
        return self._double(held, moves, nerve + self.stakes(seat).boldness())

    def _lay_away(self, held: Sequence[str], moves: Sequence[str]) -> str:
        game = self.game
        if game.contract == WITH_TRUMPS:
            return min(moves, key=lambda card: loss(card, held, self._chosen_suit(game.declarer)))
        _, away = best_without(held, 2 - len(game.table[TALON]), _FAULTS[game.contract])
        return away[0]

    def _announce(self, held: Sequence[str], moves: Sequence[str], nerve: float) -> str:
        trump = self.game.trump
        trumps = length(held, trump)
        parts = []
        if trump in marriage_suits(held) and trumps >= 5 and trumps + sharp_cards(held) + nerve / 2 >= 8.8:
            parts.append(HUNDRED)
        if SEVEN in moves and trumps + nerve / 2 >= _TRUMPS_FOR_A_SEVEN:
            parts.append(SEVEN)
        return " ".join(parts) or GAME

    def _double(self, held: Sequence[str], moves: Sequence[str], nerve: float) -> str:
        game = self.game
        trumps = length(held, game.trump)
        if f"{SEVEN} against" in moves and trumps >= _TRUMPS_FOR_A_SEVEN:
            return f"{SEVEN} against"
        for name, part in game.parts.items():
            if f"double {name}" in moves and self._is_worth_doubling(name, part.doubles, held, nerve):
                return f"double {name}"
        return GOOD

    def _is_worth_doubling(self, name: str, doubles: int, held: Sequence[str], nerve: float) -> bool:
        trump = self.game.trump
        if name == GAME:
            return strength(held, trump) + nerve >= _TO_DOUBLE[doubles]
        if name == SEVEN:
            return length(held, trump) >= 4 + 2 * doubles
        return name == HUNDRED and not doubles and length(held, trump) + sharp_cards(held) >= 5.5

    def at_stake(self, seat: int) -> float:
        game = self.game
        each = sum(_PART_WORTH[name] << part.doubles for name, part in game.parts.items())
        stake = each * (2 if game.trump == "H" else 1) * (2 if seat == game.declarer else 1)
        return stake if game.playing else max(stake, _USUAL_STAKE)

    def why_played(self, look: Outlook, card: str) -> Msg:
        if self.game.contract == WITH_TRUMPS and card[0] in "KQ" and card[1] in marriage_suits(look.held):
            return msg("hint.marry", n=self.game.dowry(card))
        return super().why_played(look, card)

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        if game.phase == "choosing":
            return why_trumps("hint.make", game, held, move[1])
        if game.phase == "laying away" and game.contract == BETL:
            return why_shed(move, held, outstanding(game, seat))
        if move == WITH_TRUMPS:
            return why_trumps("hint.make", game, held, self._chosen_suit(seat))
        if game.phase == "laying away":
            ranking = game.ranking if game.contract == DURCH else game.ranking_for(self._chosen_suit(seat))
            return why_put_away(move, held, ranking, outstanding(game, seat), draws=False)
        if game.trump is None:
            return _why_without_trumps(game, held, move)
        if move.startswith("double"):
            return msg("hint.flek", holding=holding(held, game.ranking))
        return super().why_called(seat, move)

    def _chosen_suit(self, seat: int) -> str:
        (chosen,) = self.game.table[chosen_by(seat)]
        return chosen[1]

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        taken = outcome.tricks[game.declarer]
        if game.contract == WITH_TRUMPS:
            own = self._count(game.declarer, outcome)
            other = self._count(game.left_of(game.declarer), outcome)
            # The points tell apart the ways to one bill.
            each = with_trumps(game.parts, own, other, False, game.options).each + own.in_tricks / 100
        else:
            made = taken == (0 if game.contract == BETL else game.trick_count)
            each = without_trumps(game.contract, game.parts[game.contract], made, game.options).each
        each *= 2 if game.trump == "H" else 1
        return [2 * each if seat == game.declarer else -each for seat in range(game.players)]

    def _count(self, seat: int, outcome: Outcome) -> Count:
        """An announced seven is taken to be made if its side has the last trick."""
        game, side = self.game, self.game.side(seat)
        has_last = outcome.last in side
        marriages = [game.dowry(card) for who, card in game.marriages if who in side]
        if game.turn in side:
            marriages += [game.dowry(f"K{suit}") for suit in marriage_suits(game.held(game.turn))]
        in_tricks = round(sum(outcome.points[member] for member in side)) + (LAST_TRICK if has_last else 0)
        return Count(in_tricks, marriages, has_last if SEVEN in game.parts else None)


def _why_without_trumps(game: Marias, held: Sequence[str], move: str) -> Msg:
    high, tops = too_high(held), unbeatable(held)
    if move in (BETL, BAD):
        return msg("hint.few-too-high", n=len(high)) if high else msg("hint.none-too-high")
    if move == DURCH:
        return msg("hint.durch", n=len(tops))
    if game.phase == "doubling":
        each = without_trumps(game.contract, game.parts[game.contract], True, game.options).each
        return msg("hint.no-flek", n=each)
    if game.contract == WITH_TRUMPS and high:
        return msg("hint.no-betl", card=high[0])
    return msg("hint.no-durch", n=len(held) - len(tops))


def _name(held: Sequence[str], moves: Sequence[str]) -> str:
    faults = {name: best_without(held, 2, count)[0] for name, count in _FAULTS.items()}
    for name in (DURCH, BETL):
        if not faults[name]:
            return name
    if WITH_TRUMPS in moves:
        return WITH_TRUMPS
    return min(faults, key=faults.__getitem__)


def _consent(held: Sequence[str], moves: Sequence[str]) -> str:
    """The talon may be no help, so the hand must do nearly as it is."""
    if not durch_losers(held):
        return moves[-1]
    if BAD in moves and not betl_holes(held):
        return BAD
    return GOOD


judge = partial(judge_by, MariasStyle)
