"""How other programs write a game's moves and positions, for the files that the box exchanges with them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar, Generic, TypeVar

from compendium.engine.game import Game
from compendium.message import Text

G = TypeVar("G", bound=Game)


class Notation(ABC, Generic[G]):
    options: ClassVar[Mapping[str, str]] = {}
    """The house rules that such a file means."""
    tags: ClassVar[Mapping[str, str]] = {}
    """What it says of them."""
    results: ClassVar[Mapping[str, int | None]]
    """The winner by each way of writing a result; None for a draw. The first for each is the one written."""

    @abstractmethod
    def other_game(self, tags: Mapping[str, str]) -> str | None:
        """What the tags, named in small letters, call the game if it is a variant that the box lacks."""

    @abstractmethod
    def position(self, fen: str) -> Any:
        """As `Match.new` takes it. Raises ValueError."""

    @abstractmethod
    def fen(self, position: Any) -> str: ...

    @abstractmethod
    def meanings(self, game: G, written: str) -> list[str]:
        """The legal moves that this can stand for."""

    @abstractmethod
    def written(self, game: G, move: str) -> Text: ...

    def first_number(self, game: G) -> int:
        return 1
