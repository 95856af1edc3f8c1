"""Skat: the auction, the contract, and what a deal pays."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import tanh

from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.guesses import ruled_out
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.playout import Outcome, Pack, PlaysOut
from compendium.games.tricks.player.rules_of_thumb import to_lose
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.skat import player_reasons, player_signals
from compendium.games.tricks.skat.player_calls import BONUS, Bidder, first_steps
from compendium.games.tricks.skat.player_extras import try_extras, with_the_skat
from compendium.games.tricks.skat.player_hands import plans, strength
from compendium.games.tricks.skat.player_playout import SkatPlayout, playout_of
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import BASES, GAMES, NULL_VALUES, plain_worth, reckon
from compendium.message import Msg
from compendium.search.judgement import CHANCE, Judgement, Scale
from compendium.search.situation import Situation
from compendium.search.trials import Tried, try_beside

# A strength of 0 is a game that is won about as often as it must be; the skat adds about this much.
_SKAT_HELPS = 1.0
_CALLS, _RAMSCH_STAKE = Scale(equal=3, costly=20), 110
# For a card Sharp plays about this many cards in its head.
_CARDS, _MOST_TRIES = 21_000, 1_100
# By how many standard errors a card must beat the usual one; more where that would be a signal.
_CAUTION, _CAUTION_WITH_A_SIGNAL = 0.7, 1.8


class SkatStyle(Style[Skat]):
    costly, costly_points, win = CHANCE.costly, 9, 750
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
            return first_steps(plans(game, held)[0])[0]
        if "re" in moves and self._needs_re(seat):
            return "re"
        kontra = self._kontra(seat) if "kontra" in moves else None
        return kontra or moves[0]

    def _limit(self, seat: int, nerve: float) -> int:
        held, nerve = self.game.held(seat), nerve + self.stakes(seat).boldness()
        playable = [name for name in GAMES if strength(held, name) + _SKAT_HELPS + 0.6 * nerve >= 0]
        return max((plain_worth(held, name, False, self.game.international) for name in playable), default=0)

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
        value = plain_worth(self._declarers_cards, contract.game, contract.hand, self.game.international)
        return stakes.is_last_deal and stakes.margin + contract.doubling * value <= 0

    @cached_property
    def _declarers_cards(self) -> list[str]:
        """With the skat. What the seat has not seen of them is a guess."""
        game, declarer = self.game, self.game.soloist
        return [*game.played_by(declarer), *game.held(declarer), *game.table[SKAT]]

    def _up_to(self, limit: int, moves: Sequence[str]) -> str:
        return self.game.follow_order(limit, moves) or "pass"

    # Sharp's calls

    def before_play(self, situation: Situation[Skat]) -> Judgement:
        game, seat, moves = self.game, situation.seat, situation.moves
        reason = partial(player_reasons.why_called, game, seat, moves)
        if situation.level != "sharp":
            return replace(super().before_play(situation), reason=reason)
        if game.contract.game:
            guesser, stakes = self.guesser(seat, situation.knowledge.unseen), self.stakes_in(situation)
            tried = try_extras(situation, self.call(seat, moves), guesser, stakes)
            return tried.judged(self.scale(seat), reason)
        bidder = Bidder(game, seat, situation.effort)
        # Both discards and the game meet the same deals, and so follow one plan. A comparison needs others.
        seed = situation.rng.getrandbits(64) if situation.compared else 0
        values = bidder.values(moves, situation.compared, seed)
        scale = Scale(*(bidder.unit * gap for gap in _CALLS))
        return Judgement(values, scale, reason)

    # Sharp's cards

    @cached_property
    def _lacking(self) -> list[int]:
        """The suits that each seat has failed to follow."""
        return ruled_out(self.game, self.pack, list(self.pack.value))

    def playout(self) -> PlaysOut:
        if self.game.declarer is None:
            return super().playout()
        return playout_of(self.game.contract.game, self.game.declarer, True, self._lacking)

    def playouts(self) -> Sequence[PlaysOut]:
        """Defenders of a null who saw the cards would find every hole, and no card would seem to matter."""
        contract = self.game.contract
        if self.game.declarer is None or (contract.ouvert and contract.game == "null"):
            return [self.playout()]
        return [self._unseeing] if contract.game == "null" else [self._unseeing, self.playout()]

    @cached_property
    def _unseeing(self) -> SkatPlayout:
        return playout_of(self.game.contract.game, self.game.soloist, False, self._lacking)

    def at_play(self, situation: Situation[Skat]) -> Judgement:
        """Sharp keeps to the conventions, which its partner reads, unless trials show a better card."""
        if situation.level != "sharp" or self.game.declarer is None:
            return super().at_play(situation)
        seat, pack = situation.seat, self.pack
        held, out = pack.bits(self.game.held(seat)), pack.bits(outstanding(self.game, seat))
        habit = self._unseeing.habit(held, out, self.progress())
        usual = next(card for card in situation.moves if pack.bit[card] == habit)
        twins = _twins(pack, [usual, *situation.moves], out | pack.bits(self.game.table[TRICK]))
        tries = min(_MOST_TRIES, _CARDS / self.cards_left()) * (2 if situation.compared else 1)
        is_signal = seat != self.game.declarer and not self.game.table[TRICK]
        caution = _CAUTION_WITH_A_SIGNAL if is_signal else _CAUTION
        tried = try_beside(
            situation, usual, list(dict.fromkeys(twins.values())), self.card_trial(situation), tries, caution
        )
        if not situation.compared:
            values = {**tried.values, **{card: tried.values[twin] for card, twin in twins.items()}}
            tried = Tried(values, {card: tried.errors[twin] for card, twin in twins.items()})
        return tried.judged(self.scale(seat), self.card_reason(situation))

    def why_played(self, look: Outlook, card: str) -> Msg:
        own = None if self.avoids else player_reasons.why_played(self.game, look, card)
        return own or super().why_played(look, card)

    @cached_property
    def _signals(self) -> dict[tuple[int | None, str], float]:
        return player_signals.read(self.game)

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
        signalled = self._signals.get((holder, card), 1)
        if card not in game.ranking.trumps and card[0] != "A":
            return signalled
        if holder is None:
            return 1 if game.contract.hand else 0.1
        return signalled * (3 if card in game.ranking.trumps else 2) if holder == game.declarer else signalled

    # What a deal pays

    def at_stake(self, seat: int) -> float:
        game = self.game
        if game.declarer is None or not game.contract.game:
            return _RAMSCH_STAKE
        return self._swing if seat == game.declarer else self._swing / 2

    @cached_property
    def _value(self) -> int:
        """Of the plain game, as far as the seat to move can tell."""
        game, contract = self.game, self.game.contract
        if contract.game == "null":
            return NULL_VALUES[contract.hand, contract.ouvert]
        if game.turn != game.declarer or contract.hand:
            return max(contract.bid, 3 * BASES[contract.game])
        return plain_worth(self._declarers_cards, contract.game, False, game.international)

    @cached_property
    def _swing(self) -> int:
        """From a game lost to a game won."""
        contract = self.game.contract
        return (3 * max(self._value, contract.bid) + 2 * BONUS) * contract.doubling

    @cached_property
    def _needed(self) -> int:
        said = self.game.contract.announced or self.game.contract.threatened
        if self.game.contract.threatened:
            return 31 if said == "schneider" else 1
        if said == "schwarz":
            return 120
        # Only schneider can save an overbid game.
        return 90 if said or self._value < self.game.contract.bid else 61

    def gains(self, outcome: Outcome) -> Sequence[float]:
        """Winning is nearly all; a little is left for the points, as a playout is not the real play."""
        declarer = self.game.declarer
        if declarer is None:
            return [-points for points in outcome.points]
        gains, tricks = [0.0, 0.0, 0.0], outcome.tricks[declarer]
        if self.game.contract.game == "null":
            gains[declarer] = 0 if tricks else self._swing
            return gains
        points, needed = with_the_skat(outcome, declarer), self._needed
        is_won = tricks == 10 if needed == 120 else points >= needed
        nearness = tanh((points - needed + 0.5) / 15) + points / 200
        steps = (points >= 90) + (tricks == 10) - 2 * (points <= 30)
        gains[declarer] = self._swing * (is_won + nearness) / 3 + steps * BASES[self.game.contract.game]
        return gains

    def match_winners(self, outcome: Outcome) -> Sequence[int]:
        game, declarer, totals = self.game, self.game.declarer, list(self.game.totals)
        if game.deal < game.deals:
            return ()
        if declarer is None:
            totals = [total - int(taken) for total, taken in zip(totals, outcome.points, strict=True)]
            totals[outcome.last] -= 120 - int(sum(outcome.points))
        else:
            points, tricks = with_the_skat(outcome, declarer), outcome.tricks[declarer]
            reckoning = reckon(game.contract, self._declarers_cards, points, tricks, game.international)
            totals[declarer] += reckoning.score
        return [seat for seat in range(3) if totals[seat] == max(totals)]


def _twins(pack: Pack, cards: Sequence[str], others: int) -> dict[str, str]:
    """For each card, the first that has its suit and its points, with none of the `others` between them."""

    def kind(card: str) -> tuple[int, float, int]:
        bit = pack.bit[card]
        return pack.suit[bit], pack.value[bit], others & pack.suit[bit] & -bit

    return {card: next(other for other in cards if kind(other) == kind(card)) for card in cards}


judge = partial(judge_by, SkatStyle)
