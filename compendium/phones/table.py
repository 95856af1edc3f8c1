"""What phones need of the window that has the match."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, Protocol

from compendium.layout import Box, Part
from compendium.sitting.playing import Playing
from compendium.text.translate import Words


class Picture(NamedTuple):
    name: str
    """The same for the same picture."""
    address: str
    """A data address."""


class Painter(Protocol):
    def card(self, code: str, words: Words) -> Picture: ...

    def die(self, face: int) -> Picture: ...

    def suit(self, code: str) -> Picture: ...

    def token(self, seat: int) -> Picture: ...

    def parts(self, parts: Sequence[Part], box: Box, words: Words) -> tuple[Picture, Mapping[str, Box]]:
        """A cut-out of the felt, and where the spots in it are."""


class Table(Protocol):
    @property
    def sitting(self) -> Playing: ...

    @property
    def painter(self) -> Painter: ...

    def holders(self) -> Sequence[str]:
        """For each seat a name that is its person's in every match; empty for the computer."""

    def words_for(self, seat: int) -> Words: ...

    def text_size_for(self, seat: int) -> int: ...

    def play(self, move: str) -> None: ...

    def change(self, alter: Callable[[], object]) -> None:
        """Make a change to the sitting that is no move."""
