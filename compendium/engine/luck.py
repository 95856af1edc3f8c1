"""Luck as a function of (seed, stream, count), so that a save replays on any Python and undo buys nothing."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import sha256


class ScriptError(ValueError):
    """A scripted pack names a card that is not among those being shuffled."""


@dataclass(frozen=True)
class Luck:
    seed: int
    dice: Sequence[int] = ()
    packs: Sequence[Sequence[str]] = ()

    def face(self, count: int) -> int:
        """The face of the die that is thrown after `count` others."""
        return self.dice[count] if count < len(self.dice) else 1 + self._below(6, "die", count)

    def shuffled(self, cards: Sequence[str], count: int) -> list[str]:
        """The order, top card first, that the shuffle after `count` others gives these cards."""
        rest = sorted(cards)
        top = list(self.packs[count]) if count < len(self.packs) else []
        for card in top:
            if card not in rest:
                raise ScriptError(f"pack {count + 1} names {card!r}, which is not left to shuffle")
            rest.remove(card)
        for place in range(len(rest) - 1, 0, -1):
            other = self._below(place + 1, f"shuffle {count}", place)
            rest[place], rest[other] = rest[other], rest[place]
        return top + rest

    def numbered(self, cards: Sequence[str], count: int) -> list[str]:
        """The order that patience programs everywhere give the deal of this number, unless it is scripted."""
        if count < len(self.packs):
            return self.shuffled(cards, count)
        state, rest, dealt = self.seed, list(cards), []
        while rest:
            state = (214013 * state + 2531011) % 2**31
            place = state // 65536 % len(rest)
            rest[place], rest[-1] = rest[-1], rest[place]
            dealt.append(rest.pop())
        return dealt

    def _below(self, limit: int, stream: str, count: int) -> int:
        return int.from_bytes(sha256(f"{self.seed}/{stream}/{count}".encode()).digest(), "big") % limit


@dataclass(frozen=True)
class NotedLuck(Luck):
    """It notes what it gives, so that another match can be scripted to begin alike."""

    faces: list[int] = field(default_factory=list)
    orders: list[list[str]] = field(default_factory=list)

    def face(self, count: int) -> int:
        self.faces.append(super().face(count))
        return self.faces[-1]

    def shuffled(self, cards: Sequence[str], count: int) -> list[str]:
        self.orders.append(super().shuffled(cards, count))
        return self.orders[-1]
