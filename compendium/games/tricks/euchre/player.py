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
_ENOUGH = {4: 6.4, 3: 7.0}


def strength(game: Euchre, cards: Sequence[str], suit: str) -> float:
    trumps = game.ranking_for(suit).trumps
    plain = [card for card in cards if card not in trumps]
    voids = 3 - len({card[1] for card in plain}) if len(cards) - len(plain) >= 2 else 0
    worth = sum(_TRUMP_WORTH[trumps.index(card)] for card in cards if card in trumps)
    return worth + sum({"A": 1.2, "K": 0.3}.get(card[0], 0) for card in plain) + 0.35 * voids


class EuchreStyle(Style[Euchre]):
    costly = 0.25
    verdicts: ClassVar[Mapping[str, str]] = {"play": "hint.play", "look": "hint.look"}

    def draws_trumps(self, look: Outlook) -> bool:
        return self.game.maker in look.side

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
        worth = {move: _worth(game, seat, move) for move in moves if move != "pass"}
        enough = _ENOUGH[game.players]
        doubtful = [move for move in worth if worth[move] > enough + (1.5 if "alone" in move else -1.5)]
        return doubtful + (["pass"] if "pass" in moves and max(worth.values()) < enough + 1.5 else [])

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


def _worth(game: Euchre, seat: int, move: str) -> float:
    """The strength of the hand after this call, with what the dealer gains by the turned card."""
    suit, held = game.suit_called(move), game.held(seat)
    if game.second_round or game.turned is None:
        return strength(game, held, suit)
    if seat == game.dealer:
        return max(strength(game, [game.turned, *(c for c in held if c != away)], suit) for away in held)
    gift = strength(game, [game.turned], suit) / 2.5
    return strength(game, held, suit) + (gift if game.dealer in game.team(seat) else -gift)


def _make_trumps(game: Euchre, seat: int, moves: Sequence[str], misjudged: float) -> str:
    calls = [move for move in moves if move != "pass" and "alone" not in move]
    worth, best = max((_worth(game, seat, move), move) for move in calls)
    if worth + misjudged < _ENOUGH[game.players] and "pass" in moves:
        return "pass"
    if f"{best} alone" in moves and worth >= (10 if game.options.scoring == "standard" else 11.4):
        return f"{best} alone"
    return best


judge = partial(judge_by, EuchreStyle)
