"""Hearts: pass the dangerous cards, stay under the trick, and shed points. Sharp plays each card out."""

from collections.abc import Sequence
from functools import partial

from compendium.games.packs import RANKS
from compendium.games.tricks.hearts.rules import MOON, QUEEN, Hearts
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import why_shed
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.playout import Outcome, Playout
from compendium.games.tricks.player.style import Style
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import try_evenly

# For a card Sharp plays about this many cards in its head.
_CARDS, _MOST_TRIES = 100_000, 3_000
_OVER_THE_QUEEN = ("AS", "KS")
# With so many low spades the high ones are safe.
_GUARDS = 4


class _HeartsPlayout(Playout):
    def _lead_low(
        self, hands: list[int], held: int, rivals: list[int], friends: list[int], bound: bool
    ) -> int:
        hearts = self.pack.suit[self.pack.bit["2H"]]
        if sum(hands) & hearts == hearts:
            held = held & ~hearts or held
        return super()._lead_low(hands, held, rivals, friends, bound)


def _height(card: str) -> int:
    return RANKS.index(card[0])


def _danger(card: str, held: Sequence[str], queen_is_out: bool = True) -> float:
    """How good it is to be rid of the card."""
    suit = [other for other in held if other[1] == card[1]]
    if card[1] == "S" and queen_is_out:
        guards = sum(_height(other) < _height(QUEEN) for other in suit)
        if card == QUEEN or card in _OVER_THE_QUEEN:
            return 8 if guards >= _GUARDS else 30 + (1 if card == QUEEN else 0)
        return _height(card) / 4
    low_cards = sum(_height(other) < 4 for other in suit)
    shortness = 0 if card[1] == "H" else 2 * max(0, 4 - len(suit))
    return _height(card) + shortness - 1.5 * low_cards + (2 if card[1] == "H" else 0)


def _by_thumb(look: Outlook, card: str) -> float:
    game, cost = look.game, look.game.card_value(card)
    queen_is_out = QUEEN in look.unplayed
    courts_the_queen = 13 if card in _OVER_THE_QUEEN and queen_is_out else 0
    if not look.trick:
        others = look.rivals_in_suit(card)
        below = sum(_height(other) < _height(card) for other in others)
        return -(below / len(others) + 0.1 if others else 2) * (1 + cost + courts_the_queen)
    if card[1] != look.trick[0][1]:
        return 50 if card == QUEEN else _danger(card, look.held, queen_is_out or QUEEN in look.held)
    is_free = not cost and not game.points(look.trick) and (not look.rivals_behind or not game.tricks)
    if is_free or not look.ranking.beats(card, look.best):
        return 10 + cost + _height(card) / 10
    if look.rivals_behind:
        return -cost - courts_the_queen - _height(card) / 10
    return -cost + _height(card) / 20


class HeartsStyle(Style[Hearts]):
    avoids, costly = True, 1.9

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        held = self.game.held(seat)
        return max(moves, key=lambda card: _danger(card, held))

    def card(self, look: Outlook) -> str:
        return max(look.cards, key=partial(_by_thumb, look))

    def leaning(self, holder: int | None, card: str) -> float:
        return 1

    def playout(self) -> Playout:
        return _HeartsPlayout(self.pack, self.sides, self.game.duties, avoids=True)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        if MOON in outcome.points:
            return [points - MOON for points in outcome.points]
        return [-points for points in outcome.points]

    def why_called(self, seat: int, move: str) -> Msg:
        if move == QUEEN:
            return msg("hint.pass-queen")
        if move in _OVER_THE_QUEEN:
            return msg("hint.pass-spade")
        return why_shed(move, self.game.held(seat), outstanding(self.game, seat))

    def before_play(self, situation: Situation[Hearts]) -> Judgement:
        return _slip(situation) or super().before_play(situation)

    def at_play(self, situation: Situation[Hearts]) -> Judgement:
        scale, reason = self.scale(situation.seat), self.card_reason(situation)
        if situation.level != "sharp":
            return _slip(situation) or Judgement({self.card(self.outlook(situation)): 0}, scale, reason)
        tries = situation.budget(min(_MOST_TRIES, _CARDS / self.cards_left()))
        cards = situation.compared or situation.moves
        return try_evenly(cards, self.card_trial(situation), tries).judged(scale, reason)


def _slip(situation: Situation[Hearts]) -> Judgement | None:
    return on_a_whim(situation.rng.choice(situation.moves)) if situation.slips(0.5) else None


judge = partial(judge_by, HeartsStyle)
