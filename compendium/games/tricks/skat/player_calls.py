"""What Sharp expects of each bid, discard and game in Skat, in tournament points."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import log
from random import Random
from statistics import fmean
from typing import NamedTuple

from compendium.games.packs import PACK_32
from compendium.games.tricks.player.playout import Progress
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.skat.player_hands import Plan
from compendium.games.tricks.skat.player_odds import HOPELESS, chance, discards, fitted, promise
from compendium.games.tricks.skat.player_playout import SkatPlayout, pack_of, playout_of
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import GAMES, NULL_VALUES, plain_worth

# A tournament adds this to a game won and takes it from one lost, which makes for sound play.
BONUS = 50
# What a seat that passes can expect. Some of the others' games are lost, and then the defenders score.
_DEFENDING = 5
# In the last deal a leader needs only not to lose, and whoever is behind gains nothing by waiting.
_LEADERS_BONUS, _LEADERS_DEFENDING, _WAITING_IN_VAIN = 400, 200, -25
# In log odds: Sharp plays better than a playout's declarer, and open cards help the defenders of a null.
_SKILL, _OPEN_NULL = 0.3, -1.5
_SKATS, _PLAYOUTS, _PLANS, _PLANS_A_MOVE = 60, 120, 6, 3


class Prospect(NamedTuple):
    name: str
    odds: float
    value: int
    hand: bool


class Bidder:
    """For the seat to move, up to the naming of the game."""

    def __init__(self, game: Skat, seat: int, effort: float = 1) -> None:
        self._game, self._effort, self._held = game, effort, tuple(sorted(game.held(seat)))
        self._place, stakes = (seat - game.eldest) % 3, Stakes(game, seat)
        self._bonus, self._defending = BONUS, _DEFENDING
        if stakes.is_last_deal and stakes.margin > 0:
            self._bonus, self._defending = _LEADERS_BONUS, _LEADERS_DEFENDING
        elif stakes.is_last_deal and stakes.margin < 0:
            self._defending = _WAITING_IN_VAIN
        self.unit = (self._bonus + BONUS) / (2 * BONUS)
        """How many times as wide as usual the values lie apart."""

    def values(self, moves: Sequence[str], compared: Sequence[str], seed: int) -> dict[str, float]:
        bid = self._game.contract.bid
        if self._game.declarer is None:
            price = price_of(self._game, moves)
            return {
                "pass": self._defending,
                moves[0]: max(self._with_skat(price), *self._from_hand(price).values()),
            }
        if "hand" in moves:
            return {"pick up": self._with_skat(bid), "hand": max(self._from_hand(bid).values())}
        if self._game.contract.hand:
            return {name: value for name, value in self._from_hand(bid).items() if name in moves}
        return self._planned(compared, seed)

    def likeliest_game(self, bid: int) -> str:
        """The one that promises most, over all that the skat may bring."""
        picked_up, _ = self._prospects()
        return max(GAMES, key=lambda name: sum(self._score(each[name], bid) for each in picked_up))

    def _score(self, prospect: Prospect, bid: int) -> float:
        name, odds, value, hand = prospect
        if name != "null":
            return self._expected(odds + _SKILL, value, bid)
        return max(
            self._expected(odds, value, bid), self._expected(odds + _OPEN_NULL, NULL_VALUES[hand, True], bid)
        )

    def _expected(self, odds: float, value: int, bid: int) -> float:
        """Only schneider saves a game that is worth less than the bid."""
        won, value = chance(odds if value >= bid else min(odds + HOPELESS, HOPELESS / 2)), max(value, bid)
        return won * (value + self._bonus) - (1 - won) * (2 * value + self._bonus)

    # Before the skat is seen

    def _prospects(self) -> tuple[list[dict[str, Prospect]], list[dict[str, Prospect]]]:
        skats = max(_SKATS // 3, round(_SKATS * self._effort))
        return _prospects(self._held, self._place, self._game.international, skats)

    def _with_skat(self, bid: int) -> float:
        picked_up, _ = self._prospects()
        return fmean(max(self._score(prospect, bid) for prospect in each.values()) for each in picked_up)

    def _from_hand(self, bid: int) -> dict[str, float]:
        _, left_lying = self._prospects()
        return {name: fmean(self._score(each[name], bid) for each in left_lying) for name in GAMES}

    # After it is picked up

    def plans(self, must_go: Iterable[str] = ()) -> dict[Plan, Prospect]:
        """The best first. With `must_go`, also those that put any of these cards away."""
        game, lying, count = self._game, self._game.table[SKAT], len(self._held) - 10
        found = {}
        for name in game.games():
            pack, value = pack_of(name), plain_worth([*self._held, *lying], name, False, game.international)
            held, named = pack.bits(self._held), {pack.bit[card]: card for card in self._held}
            ways = list(discards(name, held, count))
            for bit in (pack.bit[card] for card in must_go if card in self._held):
                ways += [(bit, *rest) for rest in discards(name, held ^ bit, count - 1)]
            for bits in ways:
                away = tuple(sorted(named[bit] for bit in bits))
                odds = fitted().of(name, held - sum(bits), game.points([*lying, *away]), self._place)
                found[name, away] = Prospect(name, odds, value, False)
        return dict(sorted(found.items(), key=lambda each: -self._score(each[1], game.contract.bid)))

    def _planned(self, compared: Sequence[str], seed: int) -> dict[str, float]:
        """A discard or a game is worth the best plan that begins with it. The best few are played out."""
        plans = self.plans(compared)
        tried = [] if compared else list(plans)[:_PLANS]
        for move in compared:
            tried += [plan for plan in plans if move in first_steps(plan)][:_PLANS_A_MOVE]
        values: dict[str, float] = {}
        for plan in tried:
            value = self._score(self._played_out(plan, plans[plan], seed), self._game.contract.bid)
            for move in first_steps(plan):
                values[move] = max(value, values.get(move, value))
        return values

    def _played_out(self, plan: Plan, prospect: Prospect, seed: int) -> Prospect:
        name, away = plan
        ten = tuple(card for card in self._held if card not in away)
        skat, count = tuple(sorted([*self._game.table[SKAT], *away])), max(8, round(_PLAYOUTS * self._effort))
        won = _won(name, ten, skat, self._place, count, seed)
        # The weights count for as much as the playouts of a full effort.
        share = count / (count + _PLAYOUTS)
        return prospect._replace(
            odds=(1 - share) * prospect.odds + share * log((won + 0.5) / (count - won + 0.5))
        )


def price_of(game: Skat, moves: Sequence[str]) -> int:
    """Of staying in the auction."""
    return game.contract.bid if "hold" in moves else int(moves[0].split()[1])


def first_steps(plan: Plan) -> Sequence[str]:
    name, away = plan
    return away or [name]


@lru_cache(maxsize=8)
def _prospects(
    held: tuple[str, ...], place: int, international: bool, skats: int
) -> tuple[list[dict[str, Prospect]], list[dict[str, Prospect]]]:
    """Each game's, with each of many skats picked up, and left lying. They last all through an auction."""
    rng, others = Random("".join(held)), [card for card in PACK_32 if card not in held]
    picked_up: list[dict[str, Prospect]] = [{} for _ in range(skats)]
    left_lying: list[dict[str, Prospect]] = [{} for _ in range(skats)]
    for with_skat, from_hand in zip(picked_up, left_lying, strict=True):
        skat = rng.sample(others, 2)
        for name in GAMES:
            pack = pack_of(name)
            ten, twelve = pack.bits(held), pack.bits([*held, *skat])
            odds = fitted().best(name, twelve, place)[0] if promise(name, twelve) >= 0 else HOPELESS
            with_skat[name] = Prospect(
                name, odds, plain_worth([*held, *skat], name, False, international), False
            )
            odds = fitted().of(name, ten, sum(pack.value[pack.bit[card]] for card in skat), place)
            from_hand[name] = Prospect(
                name, odds, plain_worth([*held, *skat], name, True, international), True
            )
    return picked_up, left_lying


@lru_cache(maxsize=64)
def _won(name: str, ten: tuple[str, ...], skat: tuple[str, ...], place: int, count: int, seed: int) -> int:
    """Of so many playouts. Twelve cards meet the same deals, whichever two of them are put away."""
    others = [pack_of(name).bit[card] for card in PACK_32 if card not in ten and card not in skat]
    rng = Random(f"{sorted(ten + skat)}{seed}")
    return sum(is_won(name, pack_of(name).bits(ten), rng.sample(others, 20), place) for _ in range(count))


def is_won(name: str, ten: int, others: Sequence[int], place: int) -> bool:
    """In a playout in which nobody sees another's hand. The defenders hold the `others` in halves."""
    hands = [sum(others[:10]), sum(others[10:])]
    hands.insert(place, ten)
    outcome = _blind_playout(name, place).play(hands, Progress((0, 0, 0), (0, 0, 0), 0))
    return not outcome.tricks[place] if name == "null" else sum(outcome.points) - outcome.points[place] < 60


@lru_cache(maxsize=18)
def _blind_playout(name: str, declarer: int) -> SkatPlayout:
    return playout_of(name, declarer, sees=False)
