"""Mariáš: announces and doubles by counting trumps, aces and marriages."""

from collections.abc import Sequence
from functools import partial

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
)
from compendium.games.tricks.marias.rules import LAST_TRICK, Marias
from compendium.games.tricks.player import advise_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.message import msg
from compendium.search.judgement import Advice

_FAULTS = {BETL: betl_holes, DURCH: durch_losers}
# The strength that each double of the game needs. Letting it go loses it for sure, so the first needs little.
_TO_DOUBLE = (4.2, 8.2, 7.2, 11, 10, 13)
_TRUMPS_FOR_A_SEVEN = 5


class MariasStyle(Style[Marias]):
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

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        held = self.game.held(seat)
        match self.game.phase:
            case "choosing":
                suit = max((card[1] for card in held), key=lambda suit: strength(held, suit))
                card = [card for card in held if card[1] == suit][-1]
                return Advice(card, msg("hint.trumps", suit=suit, n=length(held, suit)))
            case "naming":
                return _name(held, moves)
            case "laying away":
                return self._lay_away(held, moves)
            case "consenting":
                return _consent(held, moves)
            case "announcing":
                return self._announce(held, moves, nerve)
        return self._double(held, moves, nerve + self.stakes(seat).boldness())

    def _lay_away(self, held: Sequence[str], moves: Sequence[str]) -> Advice:
        game = self.game
        if game.contract == WITH_TRUMPS:
            (chosen,) = game.table[chosen_by(game.declarer)]
            return Advice(min(moves, key=lambda card: loss(card, held, chosen[1])), msg("hint.discard"))
        _, away = best_without(held, 2 - len(game.table[TALON]), _FAULTS[game.contract])
        return Advice(away[0], msg("hint.discard"))

    def _announce(self, held: Sequence[str], moves: Sequence[str], nerve: float) -> Advice:
        trump = self.game.trump
        trumps = length(held, trump)
        parts = []
        if trump in marriage_suits(held) and trumps >= 5 and trumps + sharp_cards(held) + nerve / 2 >= 8.8:
            parts.append(HUNDRED)
        if SEVEN in moves and trumps + nerve / 2 >= _TRUMPS_FOR_A_SEVEN:
            parts.append(SEVEN)
        return Advice(" ".join(parts) or GAME, msg(f"hint.{parts[0]}" if parts else "hint.plain", n=trumps))

    def _double(self, held: Sequence[str], moves: Sequence[str], nerve: float) -> Advice:
        game = self.game
        trumps = length(held, game.trump)
        if f"{SEVEN} against" in moves and trumps >= _TRUMPS_FOR_A_SEVEN:
            return Advice(f"{SEVEN} against", msg("hint.seven", n=trumps))
        for name, part in game.parts.items():
            if f"double {name}" in moves and self._is_worth_doubling(name, part.doubles, held, nerve):
                return Advice(f"double {name}", msg("hint.flek", n=trumps))
        return Advice(GOOD, msg("hint.no-more"))

    def _is_worth_doubling(self, name: str, doubles: int, held: Sequence[str], nerve: float) -> bool:
        trump = self.game.trump
        if name == GAME:
            return strength(held, trump) + nerve >= _TO_DOUBLE[doubles]
        if name == SEVEN:
            return length(held, trump) >= 4 + 2 * doubles
        return name == HUNDRED and not doubles and length(held, trump) + sharp_cards(held) >= 5.5

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        taken = outcome.tricks[game.declarer]
        if game.contract == WITH_TRUMPS:
            own, other = (
                self._count(game.declarer, outcome),
                self._count(game.left_of(game.declarer), outcome),
            )
            # The points tell apart the ways to one bill.
            each = with_trumps(game.parts, own, other, False, game.options).each + own.in_tricks / 100
        else:
            made = taken == (0 if game.contract == BETL else game.trick_count)
            each = without_trumps(game.contract, game.parts[game.contract], made, game.options).each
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


def _name(held: Sequence[str], moves: Sequence[str]) -> Advice:
    faults = {name: best_without(held, 2, count)[0] for name, count in _FAULTS.items()}
    for name in (DURCH, BETL):
        if not faults[name]:
            return Advice(name, msg(f"hint.{name}"))
    if WITH_TRUMPS in moves:
        return Advice(WITH_TRUMPS, msg("hint.with-trumps"))
    return Advice(min(faults, key=faults.__getitem__), msg("hint.lesser-risk"))


def _consent(held: Sequence[str], moves: Sequence[str]) -> Advice:
    """The talon may be no help, so the hand must do nearly as it is."""
    if not durch_losers(held):
        return Advice(moves[-1], msg("hint.durch"))
    if BAD in moves and not betl_holes(held):
        return Advice(BAD, msg("hint.betl"))
    return Advice(GOOD, msg("hint.consent"))


advise = partial(advise_by, MariasStyle)
