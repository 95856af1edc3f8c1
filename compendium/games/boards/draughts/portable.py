"""International draughts in Portable Draughts Notation, which numbers the dark squares from 1 to 50."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from compendium.engine.notation import Notation
from compendium.games.boards.draughts.rules import Draughts
from compendium.games.boards.grid import Grid
from compendium.message import Text

_GRID = Grid(10)
_DARK = sorted(filter(_GRID.is_dark, _GRID.squares), key=lambda square: (-_GRID.rank(square), square))
_NUMBERS = {square: number for number, square in enumerate(_DARK, 1)}
_INTERNATIONAL = "20"
_SIDES = {"W": "white", "B": "black"}


def _pieces(listed: str) -> Iterator[str]:
    """From such as `K5,31-35`."""
    for item in filter(None, listed.split(",")):
        parts = re.fullmatch(r"(K?)([0-9]{1,2})(?:-([0-9]{1,2}))?", item)
        if not parts or not 1 <= int(parts[2]) <= int(parts[3] or parts[2]) <= len(_DARK):
            raise ValueError(f"there is no square {item!r}")
        for number in range(int(parts[2]), int(parts[3] or parts[2]) + 1):
            yield parts[1] + _GRID.name(_DARK[number - 1])


def _numbered(piece: str) -> str:
    (square,) = _GRID.read(piece.removeprefix("K"))
    return f"K{_NUMBERS[square]}" if piece.startswith("K") else str(_NUMBERS[square])


class Portable(Notation[Draughts]):
    options: ClassVar = {"rules": "international", "king": "flying"}
    tags: ClassVar = {"GameType": _INTERNATIONAL}
    results: ClassVar = {"2-0": 0, "0-2": 1, "1-1": None, "1-0": 0, "0-1": 1, "1/2-1/2": None, "0-0": None}

    def other_game(self, tags: Mapping[str, str]) -> str | None:
        kind = tags.get("gametype", "").partition(",")[0].strip()
        return None if kind in ("", _INTERNATIONAL) else f"GameType {kind}"

    def position(self, fen: str) -> Any:
        mover, *fields = "".join(fen.upper().split()).rstrip(".").split(":")
        if mover not in _SIDES:
            raise ValueError("a FEN begins with W or B")
        position: dict[str, Any] = {"white": [], "black": [], "to_move": int(mover == "B")}
        for field in fields:
            if field[:1] in _SIDES:
                position[_SIDES[field[0]]] += _pieces(field[1:])
        return position

    def fen(self, position: Any) -> str:
        sides = [letter + ",".join(map(_numbered, position[side])) for letter, side in _SIDES.items()]
        return ":".join(["WB"[position.get("to_move", 0)], *sides])

    def written(self, game: Draughts, move: str) -> Text:
        """A capture by its ends, unless another has the same."""
        chosen = game.legal()[move]
        whole = ("x" if chosen.takes else "-").join(str(_NUMBERS[square]) for square in chosen.path)
        ends = re.sub(r"x.*x", "x", whole)
        return ends if self.meanings(game, ends) == [move] else whole

    def meanings(self, game: Draughts, written: str) -> list[str]:
        if not re.fullmatch(r"[0-9]{1,2}([-x×:][0-9]{1,2})+", written, re.IGNORECASE):
            return []
        given = [int(number) for number in re.findall("[0-9]+", written)]
        routes = {name: [_NUMBERS[square] for square in move.path] for name, move in game.legal().items()}
        if exact := [name for name, route in routes.items() if route == given]:
            return exact
        fitting = [name for name, route in routes.items() if [route[0], route[-1]] == given]
        # Routes that take the same pieces are one move.
        return list({frozenset(game.legal()[name].takes): name for name in reversed(fitting)}.values())
