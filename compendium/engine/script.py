"""A match that is written out, for a picture or a lesson."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Script:
    """A short match, seen by the seat to move at its end."""

    players: int
    moves: str = ""
    """Separated by commas."""
    seed: int = 0
    options: Mapping[str, str] = field(default_factory=dict)
    position: Any = None
    dice: Sequence[int] = ()
    packs: Sequence[Sequence[str]] = ()
    picked: Sequence[str] = ()


def dealt(*hands: str, then: str = "") -> list[str]:
    """The pack that deals these hands from eldest on, with the cards of `then` on top of the stock."""
    return [*(card for cards in zip(*map(str.split, hands), strict=True) for card in cards), *then.split()]
