"""Écarté, Triomphe, Rams, Mouche and Hombre: a hand is judged by the tricks that it is likely to take."""

from collections.abc import Sequence
from math import exp, prod

from compendium.games.tricks.deal import STOCK
from compendium.games.tricks.ecarte import Ecarte
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.hombre import Hombre
from compendium.games.tricks.mouche import Mouche
from compendium.games.tricks.rams import RAMS, Rams
from compendium.games.tricks.ranking import TRUMPS
from compendium.games.tricks.triomphe import NEEDED, Triomphe
from compendium.message import msg
from compendium.players.tricks.outlook import outstanding
from compendium.players.tricks.playout import Outcome
from compendium.players.tricks.style import Style
from compendium.search.situation import Advice


def chances(game: TrickGame, seat: int, cards: Sequence[str], rivals: int) -> dict[str, float]:
    """How likely each card of a hand is to take a trick against so many other hands, roughly."""
    ranking, unseen = game.ranking, outstanding(game, seat)
    absent = max(0.15, 1 - rivals * len(cards) / len(unseen))

    def chance(card: str) -> float:
        higher = sum(other[1] == card[1] and ranking.beats(other, card) for other in unseen)
        if ranking.suit(card) != TRUMPS:
            return float(absent**higher * 0.78 * 0.84 ** (rivals - 1))
        ruff = 0.72 * 0.8 ** (rivals - 1)
        return float(ruff + (1 - ruff) * absent**higher)

    return {card: chance(card) for card in cards}


def likely_tricks(game: TrickGame, seat: int) -> float:
    return sum(chances(game, seat, game.held(seat), game.players - 1).values())


def spare_cards(game: TrickGame, seat: int) -> list[str]:
    """The cards worth less than a fresh one, worst first: all but trumps and the two top ranks."""
    plain = [card for card in game.held(seat) if card not in game.ranking.trumps]
    return sorted((card for card in plain if card[0] not in game.ranks[:2]), key=game.ranking.strength)


def exchange(game: TrickGame, seat: int, moves: Sequence[str]) -> Advice:
    """The next move of an exchange."""
    if spare := [card for card in spare_cards(game, seat) if card in moves]:
        return Advice(spare[0], msg("hint.throw-low"))
    if "done" in moves:
        return Advice("done", msg("hint.keep-rest"))
    return Advice(min(moves, key=game.ranking.strength), msg("hint.cheapest"))


class EcarteStyle(Style[Ecarte]):
    _GOOD_HAND = 3.05

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        if "play" not in moves and "refuse" not in moves:
            return exchange(self.game, seat, moves)
        if not self.game.exchanged:
            # Losing without an exchange costs 2 instead of 1.
            nerve += self.stakes(seat).boldness(1)
        if likely_tricks(self.game, seat) + nerve >= self._GOOD_HAND or not spare_cards(self.game, seat):
            return Advice("play" if "play" in moves else "refuse", msg("hint.good-hand"))
        return Advice("propose" if "play" in moves else "accept", msg("hint.weak-hand"))

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if "play" in moves or "refuse" in moves else ()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [
            (tricks >= 3) * (2 if tricks == 5 or self.game.maker == 1 - seat else 1)
            for seat, tricks in enumerate(outcome.tricks)
        ]


class TriompheStyle(Style[Triomphe]):
    # The tricks that a hand must promise, for each stake.
    _WORTH = (("stake 5", 3.0), ("stake 2", 2.6))
    # The promise at which three tricks are taken half the time, and how fast the odds grow with it.
    _EVEN_CHANCE, _SURENESS = 2.5, 2.5

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        tricks = likely_tricks(self.game, seat) + 0.7 * nerve
        if self.stakes(seat).is_last_deal:
            best = max(moves, key=lambda move: self._prospect(seat, move, tricks))
            return Advice(best, msg("hint.last-stake"))
        for move, needed in self._WORTH:
            if move in moves and tricks >= needed:
                return Advice(move, msg("hint.raise"))
        return Advice(moves[0], msg("hint.low"))

    def _prospect(self, seat: int, move: str, tricks: float) -> float:
        """What the call is worth for the match, if nobody raises it."""
        game, stakes = self.game, self.stakes(seat)
        chance = 1 / (1 + exp(self._SURENESS * (self._EVEN_CHANCE - tricks)))
        if move == "match":
            assert game.maker is not None
            taker, stake, chance = game.maker, game.stake, (1 - chance) * (0.5 if game.stake == 1 else 0.8)
        else:
            taker, stake = seat, int(move.split()[1])
        made, failed = (stakes.after(self._payments(taker, each)) for each in (stake, -stake))
        return chance * made + (1 - chance) * failed

    def _payments(self, taker: int, each: int) -> list[int]:
        return [
            each * (self.game.players - 1) if seat == taker else -each for seat in range(self.game.players)
        ]

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if self.game.stake <= 1 else ()

    def leaning(self, holder: int | None, card: str) -> float:
        return super().leaning(holder, card) if self.game.stake > 1 else 1

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        assert game.maker is not None
        return self._payments(game.maker, game.stake if outcome.tricks[game.maker] >= NEEDED else -game.stake)


class RamsStyle(Style[Rams]):
    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        game = self.game
        if "take" in moves:
            return Advice("take", msg("hint.take"))
        if "keep" not in moves:
            return exchange(game, seat, moves)
        rivals = len(game.in_play(0)) - 1
        odds = sorted(chances(game, seat, game.held(seat), rivals).values())
        if seat == game.dealer and game.turned:
            odds[0] = chances(game, seat, [game.turned, *game.held(seat)[:4]], rivals)[game.turned]
        if sum(odds) + 0.6 * (abs(nerve) + self.stakes(seat).boldness(1)) >= 1.45 or max(odds) > 0.85:
            return Advice("keep", msg("hint.stay"))
        # An unseen hand is a fair gamble only against few.
        if "swap" in moves and (rivals <= 2 or "fold" not in moves):
            return Advice("swap", msg("hint.swap"))
        if "fold" in moves:
            return Advice("fold", msg("hint.fold"))
        return Advice("keep", msg("hint.only-move"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [
            (tricks - self.game.taken(seat) if tricks else -RAMS) * (seat in self.sides)
            for seat, tricks in enumerate(outcome.tricks)
        ]


class MoucheStyle(Style[Mouche]):
    # The chance that a fresh card takes a trick, times the number of players.
    _FRESH = 0.8

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        game = self.game
        if "fold" not in moves:
            return exchange(game, seat, moves)
        held, staying = game.held(seat), len(game.in_play(0))
        if len({card[1] for card in held}) == 1:
            return Advice("keep", msg("hint.mouche"))
        spare = spare_cards(game, seat)[: len(game.table[STOCK])]
        odds = chances(game, seat, held, staying - 1) | dict.fromkeys(spare, self._FRESH / staying)
        nerve += self.stakes(seat).boldness()
        risk = prod(1 - chance for chance in odds.values())
        if (sum(odds.values()) - 0.3 + 1.2 * nerve) * game.share < risk * game.penalty:
            return Advice("fold", msg("hint.fold"))
        return Advice("exchange", msg("hint.exchange")) if spare else Advice("keep", msg("hint.stay"))

    def gains(self, outcome: Outcome) -> Sequence[float]:
        game = self.game
        return [
            (game.share * (tricks - game.taken(seat)) if tricks else -game.penalty) * (seat in self.sides)
            for seat, tricks in enumerate(outcome.tricks)
        ]


class HombreStyle(Style[Hombre]):
    _TO_STAND, _TO_EXCHANGE = 3.7, 2.45

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> Advice:
        if "stand" not in moves:
            return exchange(self.game, seat, moves)
        odds = sorted(chances(self.game, seat, self.game.held(seat), 2).values())
        nerve += self.stakes(seat).boldness(2)
        if sum(odds) + 0.7 * nerve >= self._TO_STAND:
            return Advice("stand", msg("hint.stand"))
        if sum(odds[-4:]) + 0.4 * nerve >= self._TO_EXCHANGE:
            return Advice("exchange", msg("hint.keep-four"))
        return Advice("pass", msg("hint.pass"))

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return moves if "stand" in moves else ()

    def gains(self, outcome: Outcome) -> Sequence[float]:
        hombre, tricks = self.game.maker, outcome.tricks
        assert hombre is not None
        gains = [2 * (seat != hombre and taken >= tricks[hombre]) for seat, taken in enumerate(tricks)]
        gains[hombre] = 0 if any(gains) else 4 if self.game.stood else 2
        return gains
