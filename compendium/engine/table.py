"""Where every card, covered die or secret choice is, and who has seen it. Secrets are kept nowhere else."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Literal

from msgspec import Struct, field

HIDDEN = "??"
NOBODY: tuple[int, ...] = ()
EVERYONE = None
Audience = Iterable[int] | None
Holding = Literal["cards", "dice", "choices"]

# Who has seen a card is a bit mask; a bystander has the bit above any seat's.
_BYSTANDER = 15
_ALL = (2 << _BYSTANDER) - 1


def hand(seat: int) -> str:
    """The name of a seat's hand."""
    return f"hand {seat}"


def _mask(audience: Audience) -> int:
    return _ALL if audience is None else sum(1 << seat for seat in set(audience))


def _bit(seat: int | None) -> int:
    return 1 << (_BYSTANDER if seat is None else seat)


class _Pile(Struct):
    """A struct, as it is copied for every view and every guess."""

    audience: int
    loose: bool
    holds: Holding
    cards: list[str] = field(default_factory=list)
    seen: list[int] = field(default_factory=list)
    new: int = 0
    """So many of its top cards have just come."""
    recalled: dict[str, int] = field(default_factory=dict)
    """Who knew each of these cards to be here, until some card left unseen."""


class Table:
    """Named piles, each listed from its bottom card to its top one."""

    def __init__(self) -> None:
        self._piles: dict[str, _Pile] = {}
        self.changes = 0
        self.sightings = 0
        """Counts the times that somebody saw a card new to them."""
        self.hands_open = False

    def add_pile(
        self, name: str, seen_by: Audience, *, loose: bool = False, holds: Holding = "cards"
    ) -> None:
        """Cards that arrive are seen by `seen_by`. In a `loose` pile nobody else can follow their order."""
        self._piles[name] = _Pile(_mask(seen_by), loose, holds)

    def add_hands(self, players: int) -> None:
        for seat in range(players):
            self.add_pile(hand(seat), [seat], loose=True)

    def __getitem__(self, name: str) -> Sequence[str]:
        return self._piles[name].cards

    def __iter__(self) -> Iterator[str]:
        return iter(self._piles)

    def cards(self) -> list[str]:
        return [card for pile in self._piles.values() if pile.holds == "cards" for card in pile.cards]

    def put(self, name: str, cards: Iterable[str]) -> None:
        """Bring cards onto the table, the last on top."""
        for card in cards:
            self._land(name, card, 0)

    def choose(self, name: str, choice: str) -> None:
        """Lay down a secret choice. It is no news to its maker, so taking it back gives no foresight."""
        self._land(name, choice, self._piles[name].audience)

    def put_pack(self, name: str, pack: Sequence[str]) -> None:
        """Bring a shuffled pack onto the table, its first card on top."""
        self.put(name, reversed(pack))

    def gather(self, *names: str, leave: int = 0) -> list[str]:
        """Take the cards of these piles, or of all, off the table, but for the top `leave` of each."""
        gathered: list[str] = []
        for pile in (self._piles[name] for name in names or self._piles):
            count = max(0, len(pile.cards) - leave)
            gathered += pile.cards[:count]
            del pile.cards[:count], pile.seen[:count]
            pile.new, pile.recalled = 0, {}
        self.changes += 1
        return gathered

    def draw(self, source: str, target: str, count: int = 1) -> list[str]:
        """Move cards from the top, one at a time."""
        pile = self._piles[source]
        return [self._land(target, pile.cards.pop(), pile.seen.pop()) for _ in range(count)]

    def deal(self, source: str, targets: Sequence[str], count: int) -> None:
        """Deal `count` cards in all, one at a time round the targets."""
        for index in range(count):
            self.draw(source, targets[index % len(targets)])

    def lift(self, source: str, target: str, count: int | None = None) -> list[str]:
        """Move the top `count` cards, or all, together and in their order."""
        pile = self._piles[source]
        start = 0 if count is None else len(pile.cards) - count
        lifted = list(zip(pile.cards[start:], pile.seen[start:], strict=True))
        del pile.cards[start:], pile.seen[start:]
        pile.new = 0
        return [self._land(target, card, seen) for card, seen in lifted]

    def move(self, card: str, source: str, target: str) -> None:
        """Move a chosen card."""
        pile = self._piles[source]
        place = max((i for i, c in enumerate(pile.cards) if c == card), key=lambda i: pile.seen[i])
        if place >= len(pile.cards) - pile.new:
            pile.new -= 1
        del pile.cards[place]
        seen = pile.seen.pop(place)
        if pile.loose:
            # Whoever does not see which card left can no longer be sure of any that stayed.
            watching = pile.audience | self._piles[target].audience
            for each, mask in zip([*pile.cards, card], [*pile.seen, seen], strict=True):
                if mask & ~watching:
                    pile.recalled[each] = pile.recalled.get(each, 0) | mask & ~watching
            pile.seen[:] = [mask & watching for mask in pile.seen]
            seen &= watching
        self._land(target, card, seen)

    def recalled(self, name: str, seat: int) -> list[str]:
        """The cards that the seat knew to be in a loose pile when something left it unseen."""
        return sorted(card for card, mask in self._piles[name].recalled.items() if mask & _bit(seat))

    def forget(self, names: Iterable[str], by: Audience = EVERYONE) -> None:
        """What was `recalled` of these piles has stopped being a clue."""
        for pile in (self._piles[name] for name in names):
            pile.recalled = {
                card: kept for card, mask in pile.recalled.items() if (kept := mask & ~_mask(by))
            }

    def mark_new(self, name: str, count: int) -> None:
        """The top cards have just come, which their owner is shown until they leave or others come."""
        self._piles[name].new = count

    def new_cards(self, name: str) -> Sequence[str]:
        pile = self._piles[name]
        return pile.cards[len(pile.cards) - pile.new :]

    def show(self, name: str, to: Audience = EVERYONE, *, top: int | None = None) -> None:
        """Show a pile's cards, or only its top ones, where they lie."""
        pile, audience = self._piles[name], _mask(to)
        for place in range(0 if top is None else max(0, len(pile.cards) - top), len(pile.cards)):
            if audience & ~pile.seen[place]:
                self.sightings += 1
            pile.seen[place] |= audience
        self.changes += 1

    def show_cards(self, name: str, cards: Iterable[str]) -> None:
        """Show everyone these cards of a pile, where they lie."""
        pile = self._piles[name]
        for place in map(pile.cards.index, cards):
            if pile.seen[place] != _ALL:
                self.sightings += 1
            pile.seen[place] = _ALL
        self.changes += 1

    def cover(self, name: str) -> None:
        """Turn a pile's shown cards back. To remember them is then up to the players."""
        pile = self._piles[name]
        pile.seen[:] = [pile.audience] * len(pile.cards)
        self.changes += 1

    def open_hands(self) -> None:
        """Show everyone what any player has seen; the stock stays as it is."""
        self.hands_open = True
        for pile in self._piles.values():
            pile.seen[:] = [_ALL if seen else 0 for seen in pile.seen]
            pile.audience = _ALL if pile.audience else 0

    def known(self, name: str, seat: int | None) -> list[str]:
        """The pile as this seat knows it."""
        return self._masked(self._piles[name], _bit(seat)).cards

    def hide_from(self, seat: int | None) -> list[str]:
        """Blank out all that the seat has not seen; return the blanked cards in a neutral order."""
        bit = _bit(seat)
        unseen = sorted(
            card
            for pile in self._piles.values()
            if pile.holds == "cards"
            for card, seen in zip(pile.cards, pile.seen, strict=True)
            if not seen & bit
        )
        self._piles = {name: self._masked(pile, bit) for name, pile in self._piles.items()}
        self.sightings = 0
        return unseen

    def fill_blanks(self, unseen: Sequence[str], rng: Random) -> None:
        """Deal the unseen cards afresh into the blanks, and throw the unseen dice again."""
        cards = rng.sample(unseen, len(unseen))
        for pile in self._piles.values():
            for place, card in enumerate(pile.cards):
                if card == HIDDEN and pile.holds == "cards":
                    pile.cards[place] = cards.pop()
                elif card == HIDDEN and pile.holds == "dice":
                    pile.cards[place] = str(rng.randint(1, 6))

    def fill_choices(self, guess: Callable[[str], Sequence[str]]) -> None:
        """Put a guess, asked for by the pile's name, in the place of each pile of unseen choices."""
        for name, pile in self._piles.items():
            if pile.holds == "choices" and HIDDEN in pile.cards:
                pile.cards[:] = guess(name)

    def _land(self, name: str, card: str, seen: int) -> str:
        pile = self._piles[name]
        self.changes += 1
        if pile.audience & ~seen:
            self.sightings += 1
        pile.new = 0
        pile.cards.append(card)
        pile.seen.append(seen | pile.audience)
        return card

    @staticmethod
    def _masked(pile: _Pile, bit: int) -> _Pile:
        pairs = [(c if seen & bit else HIDDEN, seen) for c, seen in zip(pile.cards, pile.seen, strict=True)]
        if pile.loose and not pile.audience & bit:
            known = sorted(pair for pair in pairs if pair[0] != HIDDEN)
            pairs = known + [(HIDDEN, pile.audience)] * (len(pairs) - len(known))
        cards, seen = [card for card, _ in pairs], [mask for _, mask in pairs]
        new = pile.new if pile.audience & bit else 0
        recalled = {card: bit for card in sorted(pile.recalled) if pile.recalled[card] & bit}
        return _Pile(pile.audience, pile.loose, pile.holds, cards, seen, new, recalled)
