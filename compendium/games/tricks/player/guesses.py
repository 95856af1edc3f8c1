"""Deals the cards that a seat has not seen, in keeping with what the play has shown."""

from collections.abc import Callable, Sequence
from random import Random

from compendium.engine import HIDDEN
from compendium.games.tricks.deal import TURN_UP
from compendium.games.tricks.player.playout import Pack
from compendium.games.tricks.rules import TrickGame

Leaning = Callable[[int | None, str], float]
"""How much likelier than by chance a card is with a seat, or with nobody."""


def ruled_out(game: TrickGame, pack: Pack, unseen: Sequence[int]) -> list[int]:
    """For each seat, the cards that would have forbidden one of those it played."""
    barred, duties = [0] * game.players, game.duties_now()
    if game.draws:
        return barred
    for seats, cards in game.all_tricks():
        led = best = winner = 0
        for seat, card in zip(seats, map(pack.bit.__getitem__, cards), strict=True):
            if led and (not card & led or duties.beat != "never"):
                ours = winner in game.side(seat)
                for other in unseen:
                    if not pack.playable(card | other, led, best, duties, ours) & card:
                        barred[seat] |= other
            led = led or pack.suit[card]
            if card > best and card & (led | pack.trumps):
                best, winner = card, seat
    return barred


class Guesser:
    def __init__(
        self,
        game: TrickGame,
        known: Sequence[Sequence[str]],
        unseen: Sequence[str],
        pack: Pack,
        leaning: Leaning,
    ) -> None:
        """`known` is each hand as far as the guesser knows it."""
        self._known = [pack.bits(card for card in cards if card != HIDDEN) for cards in known]
        self._room = [cards.count(HIDDEN) for cards in known]
        self._room.append(len(unseen) - sum(self._room))
        self._last_drawn = [pack.bit[card] for card in game.table[TURN_UP]] if game.draws else None
        barred = [*ruled_out(game, pack, [pack.bit[card] for card in unseen]), 0]
        holders = [*range(game.players), None]
        self._free: list[int] = []
        self._special: list[tuple[int, list[tuple[int, float]]]] = []
        for card in unseen:
            places = [at for at, room in enumerate(self._room) if room]
            odds = [(at, leaning(holders[at], card)) for at in places if not barred[at] & pack.bit[card]]
            if odds == [(at, 1) for at in places]:
                self._free.append(pack.bit[card])
            else:
                self._special.append((pack.bit[card], odds))

    def guess(self, rng: Random) -> tuple[list[int], list[int]]:
        """The hands, and the stock if it is drawn from. The real deal fits, so some attempt will."""
        while (placed := self._place_special(rng)) is None:
            pass
        hands, room, stock = placed
        rng.shuffle(self._free)
        at = 0
        for seat in range(len(hands)):
            hands[seat] += sum(self._free[at : at + room[seat]])
            at += room[seat]
        if self._last_drawn is None:
            return hands, []
        stock += self._free[at:]
        return hands, self._last_drawn + rng.sample(stock, len(stock))

    def _place_special(self, rng: Random) -> tuple[list[int], list[int], list[int]] | None:
        hands, room, stock = list(self._known), list(self._room), []
        rng.shuffle(self._special)
        for card, odds in sorted(self._special, key=lambda special: len(special[1])):
            total = 0.0
            for at, weight in odds:
                total += weight * room[at]
            if not total:
                return None
            total *= rng.random()
            for at, weight in odds:
                if (total := total - weight * room[at]) < 0:
                    break
            room[at] -= 1
            if at < len(hands):
                hands[at] |= card
            else:
                stock.append(card)
        return hands, room, stock
