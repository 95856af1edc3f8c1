"""Euchre: makes trumps on a count of bowers, trumps and aces."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from compendium.games.tricks.euchre.rules import Euchre
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import why_trumps, why_turned
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.style import Style
from compendium.message import Msg

_TRUMP_WORTH = (3.0, 2.6, 2.2, 1.9, 1.7, 1.5, 1.4)
# The strength that a call needs; `python -m benchmarks.strength audit` shows whether they are sound.
_ENOUGH, _TO_ORDER_UP_A_RIVAL, _IN_THE_LUCKY_COLOUR, _ENOUGH_OF_THREE = 6, 7.5, 4.5, 7
_ALONE = {"leaflet": 10.3, "standard": 8}
# Among four, the number of trumps counts beside their height.
_BY_COUNT = (-1, -1, 0, 0.7)
# Sharp plays out the calls that are within this much of what they need.
_DOUBTFUL = 1.5


def strength(game: Euchre, cards: Sequence[str], suit: str) -> float:
    trumps = game.ranking_for(suit).trumps
    plain = [card for card in cards if card not in trumps]
    voids = 3 - len({card[1] for card in plain}) if len(cards) - len(plain) >= 2 else 0
    worth = sum(_TRUMP_WORTH[trumps.index(card)] for card in cards if card in trumps)
    return worth + sum({"A": 1.2, "K": 0.3}.get(card[0], 0) for card in plain) + 0.35 * voids


class EuchreStyle(Style[Euchre]):
    costly = 0.25
    verdicts: ClassVar[Mapping[str, str]] = {"play": "hint.play", "look": "hint.look"}

    def at_stake(self, seat: int) -> float:
        return 1 if self.game.players == 4 else 0.7

    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.maker in look.side

    def card(self, look: Outlook) -> str:
        return super().card(look) if look.trick or self.game.players == 3 else _lead(self.game, look)

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        game, held = self.game, self.game.held(seat)
        if game.trump is None:
            boldness = self.stakes(seat).boldness(1)
            return _make_trumps(game, seat, self._sensible(seat, moves), 1.5 * (nerve + boldness))
        if "look" in moves:
            sure = strength(game, held, game.trump) >= 11 and "play" in self._sensible(seat, moves)
            return "play" if sure else "look"
        trump = game.trump
        return max(reversed(moves), key=lambda card: strength(game, [c for c in held if c != card], trump))

    def _sensible(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        """To do without the partner or the spare cards gains nothing if a march with them wins the match."""
        march = 2 if self.game.players == 3 or self.game.options.scoring == "standard" else 1
        if self.stakes(seat).needs > march:
            return moves
        return [move for move in moves if "alone" not in move and move != "play"]

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        game, moves = self.game, self._sensible(seat, moves)
        if game.trump is not None:
            return moves if "look" in moves else ()
        margins = {move: _margin(game, seat, game.suit_called(move)) for move in moves if move != "pass"}
        doubtful = [
            move for move in margins if margins[move] > (_DOUBTFUL if "alone" in move else -_DOUBTFUL)
        ]
        return doubtful + (["pass"] if "pass" in moves and max(margins.values()) < _DOUBTFUL else [])

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        if game.trump is not None:
            return super().why_called(seat, move)
        if move.endswith("alone"):
            return why_trumps("hint.alone", game, held, game.suit_called(move))
        if move != "pass" and seat == game.dealer and not game.second_round:
            return why_trumps("hint.pick-it-up", game, held, game.offered).with_args(card=game.turned)
        return why_turned(game, seat, move)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        assert game.maker is not None
        makers = self.sides[game.maker]
        points = game.makers_score(sum(outcome.tricks[seat] for seat in makers))
        return [points if seat in makers else (0 if points else 2) for seat in range(game.players)]


def _own_strength(game: Euchre, seat: int, suit: str) -> float:
    """The dealer's is that with the turned card."""
    held = game.held(seat)
    if game.second_round or seat != game.dealer or game.turned is None:
        return strength(game, held, suit)
    return max(strength(game, [game.turned, *(c for c in held if c != away)], suit) for away in held)


def _margin(game: Euchre, seat: int, suit: str) -> float:
    """How far the hand is above what making these trumps needs, with what the dealer gains by it."""
    worth, turned = _own_strength(game, seat, suit), [] if game.second_round else [str(game.turned)]
    is_dealers_side = game.dealer in game.team(seat)
    if turned and seat != game.dealer:
        gift = strength(game, turned, suit) / 2.5
        worth += gift if is_dealers_side else -gift
    if game.players == 3:
        return worth - _ENOUGH_OF_THREE
    trumps = game.ranking_for(suit).trumps
    count = sum(card in trumps for card in [*game.held(seat), *(turned if seat == game.dealer else ())])
    worth += _BY_COUNT[min(count, 3)]
    if turned:
        return worth - (_ENOUGH if is_dealers_side else _TO_ORDER_UP_A_RIVAL)
    # A side that turned a colour down has few of its bowers, so each side has its lucky colour.
    is_same_colour = trumps[1][1] == game.offered
    return worth - (_ENOUGH if is_same_colour == is_dealers_side else _IN_THE_LUCKY_COLOUR)


def _make_trumps(game: Euchre, seat: int, moves: Sequence[str], misjudged: float) -> str:
    calls = [move for move in moves if move != "pass" and "alone" not in move]
    margin, best = max((_margin(game, seat, game.suit_called(move)), move) for move in calls)
    if margin + misjudged < 0 and "pass" in moves:
        return "pass"
    is_strong = _own_strength(game, seat, game.suit_called(best)) >= _ALONE[game.options.scoring]
    return f"{best} alone" if is_strong and f"{best} alone" in moves else best


def _lead(game: Euchre, look: Outlook) -> str:
    """Among four. The makers draw trumps as soon as they have something to cash afterwards."""
    trumps = look.trumps(look.cards)
    plain = [card for card in look.cards if card not in trumps]
    winners, tops = [card for card in plain if look.holds_up(card)], [c for c in trumps if look.is_top(c)]
    are_makers, is_first = game.maker in look.side, not game.tricks
    if game.out and are_makers and trumps:
        if tops or len(trumps) > 1 or game.taken(look.seat) == len(game.tricks) == 3:
            return trumps[-1]
    elif game.out and is_first and plain:
        # Against one who plays alone a sole ace is kept back, as it may stop the march at the end.
        if len(winners) > 1:
            return winners[0]
        return _from_long_suit(look, [card for card in plain if card not in winners] or plain)
    if trumps and look.trumps(look.against):
        has_no_better = bool(winners) or not plain
        if tops and (has_no_better or (tops == trumps and not is_first)):
            return trumps[-1]
        if tops and are_makers and (is_first or len(trumps) > 2):
            return trumps[-1]
        helps_the_maker = is_first and look.seat != game.maker
        if are_makers and (len(trumps) > 2 or (len(trumps) == 2 and has_no_better) or helps_the_maker):
            return trumps[0]
    if winners:
        return max(winners, key=look.value)
    return _from_long_suit(look, plain) if plain else trumps[0]


def _from_long_suit(look: Outlook, cards: Sequence[str]) -> str:
    return max(cards, key=lambda card: (len(look.in_suit(card, cards)), look.ranking.strength(card)))


judge = partial(judge_by, EuchreStyle)
