"""What a seat can work out about a trick game's deal from all that it has seen."""

from collections.abc import Iterable, Sequence

from compendium.engine import HIDDEN, hand
from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.player.guesses import ruled_out
from compendium.games.tricks.player.playout import Pack
from compendium.games.tricks.ranking import TRUMPS
from compendium.games.tricks.rules import TrickGame


def outstanding(game: TrickGame, seat: int) -> list[str]:
    """The cards that others may hold or draw: not played, held, thrown away or turned down in its sight."""
    other_hands = {hand(other) for other in range(game.players) if other != seat}
    gone = {card for pile in game.table if pile not in other_hands for card in game.table.known(pile, seat)}
    return [card for card in game.pack if card not in gone]


class Outlook:
    """`cards` are those that the seat chooses from."""

    def __init__(self, game: TrickGame, seat: int, cards: Sequence[str], pack: Pack) -> None:
        self.game, self.seat, self.ranking, self.cards = game, seat, game.ranking, cards
        self.trick, self.side, self.held = game.table[TRICK], game.side(seat), game.table[hand(seat)]
        self.unplayed = outstanding(game, seat)
        self._may_hold = self._possible_hands(pack)
        rivals = [other for other in game.in_play(seat) if other not in self.side]
        self.rivals_behind = [other for other in rivals if other not in game.trick_seats]
        self.against = self._with_any_of(rivals)
        """The cards that a rival may hold."""
        self._behind = self._with_any_of(self.rivals_behind)
        self.partners = [other for other in game.in_play(seat) if other in self.side and other != seat]
        place = self.ranking.winner(self.trick)
        self.best = self.trick[place] if self.trick else ""
        self.holder = game.trick_seats[place] if self.trick else None
        self.ours = self.holder in self.side

    def _possible_hands(self, pack: Pack) -> list[set[str]]:
        game = self.game
        known = [game.table.known(hand(other), self.seat) for other in range(game.players)]
        unplaced = set(self.unplayed).difference(*known)
        barred = ruled_out(game, pack, [pack.bit[card] for card in unplaced])
        hands = []
        for cards, not_held in zip(known, barred, strict=True):
            may_get_more = HIDDEN in cards or game.to_draw()
            possible = {card for card in unplaced if may_get_more and not pack.bit[card] & not_held}
            hands.append(possible | set(cards))
        return hands

    def _with_any_of(self, seats: Sequence[int]) -> list[str]:
        return [card for card in self.unplayed if any(card in self._may_hold[seat] for seat in seats)]

    def value(self, card: str) -> tuple[bool, int, int]:
        """What it costs to part with a card, by its face alone."""
        return self.is_trump(card), self.game.card_value(card), self.ranking.strength(card)

    def loss(self, card: str) -> tuple[bool, int, bool, int]:
        """As `value`, but a card that has become the best of its suit is kept before a higher loser."""
        trump, points, strength = self.value(card)
        return trump, points, self.is_top(card), strength

    def is_trump(self, card: str) -> bool:
        return card in self.ranking.trumps

    def trumps(self, cards: Iterable[str]) -> list[str]:
        """The lowest first."""
        return sorted(filter(self.is_trump, cards), key=self.ranking.strength)

    def rivals_in_suit(self, card: str) -> list[str]:
        return self.in_suit(card, self.against)

    def in_suit(self, card: str, cards: Iterable[str]) -> list[str]:
        suit = self.ranking.suit(card)
        return [other for other in cards if self.ranking.suit(other) == suit]

    def _beaten(self, card: str, by: Iterable[str]) -> bool:
        return any(self.ranking.beats(other, card) for other in by)

    def is_top(self, card: str) -> bool:
        return not self._beaten(card, self.rivals_in_suit(card))

    def partner_is_sure(self) -> bool:
        """Whether nothing can take the trick from the partner."""
        return self.ours and self.is_sure(self.best)

    def is_sure(self, card: str) -> bool:
        """Whether no rival who has yet to play can beat it."""
        return not self._beaten(card, self._behind)

    def may_trump(self, seat: int, card: str) -> bool:
        """Whether the seat is known to have none of the card's suit, but may have a trump."""
        possible = self._may_hold[seat] - {HIDDEN}
        return not self.in_suit(card, possible) and bool(self.trumps(possible))

    def holds_up(self, card: str) -> bool:
        """Whether the card, once it is winning this trick, is likely to take it."""
        first = self.trick[0] if self.trick else card
        for rival in self.rivals_behind:
            possible = self._may_hold[rival] - {HIDDEN}
            following = self.in_suit(first, possible)
            if self._beaten(card, following or possible):
                return False
        return True

    def without_blunders(self) -> Sequence[str]:
        """The cards, less those that are plainly worse than another for a side that wants tricks."""
        trumps = self.trumps(self.cards)
        if not self.trick:
            plain = [card for card in self.cards if card not in trumps]
            return plain if plain and self._would_draw_only_partners() else self.cards
        if self.ranking.suit(self.trick[0]) == TRUMPS or self.partner_is_sure():
            return self.cards
        safe = [c for c in trumps if self.ranking.beats(c, self.best) and not self._beaten(c, self._behind)]
        if not safe or not self._can_spare(safe[0]):
            return self.cards
        too_low = trumps[: trumps.index(safe[0])]
        return [card for card in self.cards if card not in too_low]

    def _would_draw_only_partners(self) -> bool:
        return not self.trumps(self.against) and bool(self.trumps(self._with_any_of(self.partners)))

    def _can_spare(self, trump: str) -> bool:
        """Whether the other trumps all win without it, even if one rival has all that are out."""
        left = [card for card in self.trumps(self.held) if card != trump]
        return sum(map(self.is_top, left)) >= min(len(left), len(self.trumps(self.against)))
