"""Skat: the auction, the contract, and what a deal pays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import tanh

from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.call_reasons import holding, why_put_away
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.playout import Outcome
from compendium.games.tricks.player.rules_of_thumb import to_lose
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.skat import player_trials
from compendium.games.tricks.skat.player_hands import Plan, plans, strength, worth
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import GAMES, ranking_of, reckon
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

# A strength of 0 is a game that is won about as often as it must be; the skat adds about this much.
_SKAT_HELPS = 1.0


class SkatStyle(Style[Skat]):
    costly, costly_points, win = 0.25, 9, 400
    gains_are_points = False

    @property
    def avoids(self) -> bool:
        return self.game.declarer is None or self.game.contract.game == "null"

    def draws_trumps(self, look: Outlook) -> bool:
        return look.seat == self.game.declarer

    def card(self, look: Outlook) -> str:
        return to_lose(look) if self.game.contract.game == "null" else super().card(look)

    def worth(self, card: str) -> float:
        return 0 if self.game.contract.game == "null" else self.game.card_value(card)

    def call(self, seat: int, moves: Sequence[str], nerve: float = 0) -> str:
        game, held = self.game, self.game.held(seat)
        if game.declarer is None:
            return self._up_to(self._limit(seat, nerve), moves)
        if "pick up" in moves:
            return "pick up"
        if len(held) > 10 or "grand" in moves:
            return _next_step(plans(game, held)[0])
        if "re" in moves and self._needs_re(seat):
            return "re"
        kontra = self._kontra(seat) if "kontra" in moves else None
        return kontra or moves[0]

    def _limit(self, seat: int, nerve: float) -> int:
        held, nerve = self.game.held(seat), nerve + self.stakes(seat).boldness()
        playable = [name for name in GAMES if strength(held, name) + _SKAT_HELPS + 0.6 * nerve >= 0]
        return max((worth(self.game, held, name, False) for name in playable), default=0)

    def _kontra(self, seat: int) -> str | None:
        """In the last deal the leader needs none, and it costs nothing against a declarer who leads."""
        game, stakes = self.game, self.stakes(seat)
        assert game.declarer is not None
        if stakes.is_last_deal and stakes.margin > 0:
            return None
        if stakes.is_last_deal and self.stakes(game.declarer).margin > 0:
            return "kontra"
        strong = strength(game.held(seat), game.contract.game) > 0
        return "kontra" if strong else None

    def _needs_re(self, seat: int) -> bool:
        """In the last deal, if the game as it stands would not take the lead even when won."""
        stakes, contract = self.stakes(seat), self.game.contract
        value = worth(self.game, self._declarers_cards, contract.game, contract.hand)
        return stakes.is_last_deal and stakes.margin + contract.doubling * value <= 0

    @cached_property
    def _declarers_cards(self) -> list[str]:
        """With the skat. What the seat has not seen of them is a guess."""
        game, declarer = self.game, self.game.soloist
        tricks = [
            *((trick.seats, trick.cards) for trick in game.tricks),
            (game.trick_seats, game.table[TRICK]),
        ]
        played = [cards[seats.index(declarer)] for seats, cards in tricks if declarer in seats]
        return [*played, *game.held(declarer), *game.table[SKAT]]

    def at_stake(self, seat: int) -> float:
        game = self.game
        if not game.playing or game.declarer is None:
            return 40
        return self._value * (1 if seat == game.declarer else 0.5)

    @cached_property
    def _value(self) -> int:
        contract = self.game.contract
        return max(contract.bid, 24) * contract.doubling

    def why_called(self, seat: int, move: str) -> Msg:
        game, held = self.game, self.game.held(seat)
        name = game.contract.game or (move if move in GAMES else max(GAMES, key=partial(strength, held)))
        if move in held:
            return why_put_away(move, held, game.ranking, outstanding(game, seat), draws=False)
        key = "hint.weak" if move == "pass" else "hint.stand"
        return msg(key, game=name, holding=holding(held, ranking_of(name)))

    def before_play(self, situation: Situation[Skat]) -> Judgement:
        if situation.level != "sharp" or situation.compared:
            return super().before_play(replace(situation, effort=situation.effort / 5))
        seat = situation.seat
        return Judgement({self._sharp_call(situation): 0}, self.scale(seat), partial(self.why_called, seat))

    def _sharp_call(self, situation: Situation[Skat]) -> str:
        game, moves, stakes = self.game, situation.moves, self.stakes(situation.seat)
        if situation.level == "sharp":
            if game.declarer is None:
                limit = player_trials.limit(situation)
                if stakes.is_last_deal and stakes.margin:
                    limit = (min if stakes.margin > 0 else max)(limit, self._limit(situation.seat, 0))
                return self._up_to(limit, moves)
            any_win_will_do = stakes.is_last_deal and stakes.margin > 0
            if "hand" in moves and not any_win_will_do and player_trials.plays_from_hand(situation):
                return "hand"
            if len(game.held(situation.seat)) > 10 or "grand" in moves:
                return _next_step(player_trials.best_plan(situation))
        return self.call(situation.seat, moves)

    def calls_to_try(self, seat: int, moves: Sequence[str]) -> Sequence[str]:
        return ()

    def _up_to(self, limit: int, moves: Sequence[str]) -> str:
        return self.game.follow_order(limit, moves) or "pass"

    def leaning(self, holder: int | None, card: str) -> float:
        game = self.game
        if game.declarer is None:
            return 1
        if game.contract.game == "null":
            return (
                {"7": 3, "8": 2, "Q": 0.5, "K": 0.3, "A": 0.2}.get(card[0], 1)
                if holder == game.declarer
                else 1
            )
        if card not in game.ranking.trumps and card[0] != "A":
            return 1
        if holder is None:
            return 1 if game.contract.hand else 0.1
        return (3 if card in game.ranking.trumps else 2) if holder == game.declarer else 1

    @cached_property
    def _needed(self) -> int:
        said = self.game.contract.announced or self.game.contract.threatened
        if self.game.contract.threatened:
            return 31 if said == "schneider" else 1
        return {"": 61, "schneider": 90, "schwarz": 120}[said]

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """Winning is nearly all; a little is left for the points, as a playout is not the real play."""
        declarer = self.game.declarer
        if declarer is None:
            return [-points for points in outcome.points]
        if self.game.contract.game == "null":
            gain = 0 if outcome.tricks[declarer] else 3.0
        else:
            points = _with_the_skat(outcome, declarer)
            gain = (1 if points >= self._needed else 0) + tanh((points - self._needed) / 15) + points / 200
        return [(gain - 1.7) * self._value if seat == declarer else 0 for seat in range(3)]

    def match_winners(self, outcome: Outcome) -> Sequence[int]:
        game, declarer, totals = self.game, self.game.declarer, list(self.game.totals)
        if game.deal < game.deals:
            return ()
        if declarer is None:
            totals = [total - int(taken) for total, taken in zip(totals, outcome.points, strict=True)]
            totals[outcome.last] -= 120 - int(sum(outcome.points))
        else:
            points, tricks = _with_the_skat(outcome, declarer), outcome.tricks[declarer]
            reckoning = reckon(game.contract, self._declarers_cards, points, tricks, game.international)
            totals[declarer] += reckoning.score
        return [seat for seat in range(3) if totals[seat] == max(totals)]


def _with_the_skat(outcome: Outcome, seat: int) -> int:
    return int(120 - sum(outcome.points) + outcome.points[seat])


def _next_step(plan: Plan) -> str:
    name, away = plan
    return away[0] if away else name


judge = partial(judge_by, SkatStyle)
