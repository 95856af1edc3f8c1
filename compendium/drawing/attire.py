"""What the art is dressed in while a scene is drawn: each seat's colour and mark, and the pack."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from compendium.drawing.palette import PLAYER_COLOURS
from compendium.record import LOOKS, Seat

CardStyle = Literal["classic", "four-colour", "german"]


class Attire(NamedTuple):
    colours: tuple[int, ...] = tuple(range(LOOKS))
    shapes: tuple[int, ...] = tuple(range(LOOKS))
    pack: CardStyle = "classic"
    animals: tuple[str, ...] = ("",) * LOOKS
    bold: bool = False
    """For poor sight: cards have big indices, and boards and pieces more contrast."""

    @classmethod
    def of(cls, seats: Sequence[Seat], pack: CardStyle = "classic") -> "Attire":
        """People keep their own look, unless an earlier seat has it: no two seats may be alike."""
        colours, shapes = (
            _shared_out([seat.look[part] if seat.look else None for seat in seats]) for part in (0, 1)
        )
        wishes = [seat.picture for seat in seats]
        animals = ["" if wish in wishes[:seat] else wish for seat, wish in enumerate(wishes)]
        return cls(colours, shapes, pack, (*animals, *[""] * (LOOKS - len(animals))))

    def marker(self, seat: int) -> tuple[int, int, str]:
        return self.colours[seat], self.shapes[seat], self.animals[seat]


def _shared_out(wishes: Sequence[int | None]) -> tuple[int, ...]:
    given: dict[int, int] = {}
    for seat, wish in (*enumerate(wishes), *((seat, seat) for seat in range(LOOKS))):
        if seat not in given and wish is not None and 0 <= wish < LOOKS and wish not in given.values():
            given[seat] = wish
    spare = (look for look in range(LOOKS) if look not in given.values())
    return tuple(given[seat] if seat in given else next(spare) for seat in range(LOOKS))


_worn = [Attire()]


def worn() -> Attire:
    return _worn[-1]


@contextmanager
def wearing(attire: Attire) -> Iterator[None]:
    _worn.append(attire)
    try:
        yield
    finally:
        _worn.pop()


def seat_colour(seat: int) -> str:
    return PLAYER_COLOURS[worn().colours[seat]]
