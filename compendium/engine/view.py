"""What one seat may know, as frozen plain data."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NoReturn, TypeVar

V = TypeVar("V")


class FrozenDict(dict[str, V]):
    def _refuse(self, *args: Any, **kwargs: Any) -> NoReturn:
        raise TypeError("a view cannot be changed")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def __reduce__(self) -> tuple[Any, ...]:
        return FrozenDict, (dict(self),)


@dataclass(frozen=True)
class View:
    hand: tuple[str, ...]
    dice: tuple[int, ...]
    board: Mapping[str, str]
    """The piece on each occupied place."""
    piles: Mapping[str, tuple[str, ...]]
    """Each pile from its bottom card up; a hidden card is `??`."""
    scores: tuple[int | None, ...]
