"""Chess in Portable Game Notation."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar

from compendium.engine.notation import Notation
from compendium.games.boards.chess.moves import GRID, rook_path
from compendium.games.boards.chess.notation import algebraic
from compendium.games.boards.chess.rules import Chess
from compendium.message import Text

_MOVE = re.compile(r"([KQRBNP]?)([a-h]?)([1-8]?)[-x:]?([a-h][1-8])=?([QRBNqrbn]?)(?:e\.?p\.?)?[+#]*")
_CASTLING = re.compile(r"[O0]-?[O0](-?[O0])?[+#]*", re.IGNORECASE)
_FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞×", "KQRBNKQRBNx", "♙♟")
_ORDINARY = ("", "chess", "standard", "normal", "from position")
_FEN_WITHOUT_CLOCKS = 4


class Portable(Notation[Chess]):
    results: ClassVar = {"1-0": 0, "0-1": 1, "1/2-1/2": None, "½-½": None}

    def other_game(self, tags: Mapping[str, str]) -> str | None:
        variant = tags.get("variant", "")
        return None if variant.lower() in _ORDINARY else variant

    def position(self, fen: str) -> Any:
        return {"fen": f"{fen} 0 1" if len(fen.split()) == _FEN_WITHOUT_CLOCKS else fen}

    def fen(self, position: Any) -> str:
        return " ".join(position["fen"].split())

    def first_number(self, game: Chess) -> int:
        return game.turns // 2 + 1

    def written(self, game: Chess, move: str) -> Text:
        return algebraic(game.position, game.legal()[move], game.legal().values())

    def meanings(self, game: Chess, written: str) -> list[str]:
        cells, legal = game.position.cells, game.legal()
        if castling := _CASTLING.fullmatch(written):
            file = "c" if castling[1] else "g"
            return [name for name, move in legal.items() if name[2] == file and rook_path(cells, move)]
        if not (parts := _MOVE.fullmatch(written.translate(_FIGURINES))):
            return []
        piece, file, rank, target, becomes = parts.groups()
        # Without a letter it is a pawn, unless both squares are given, as engines give them.
        pieces = piece or ("KQRBNP" if file and rank else "P")
        if pieces == "P":
            file = file or target[0]
        return [
            name
            for name, move in legal.items()
            if name[2:] == target + becomes.lower()
            and cells[move.path[0]].upper() in pieces
            and file in GRID.name(move.path[0])
            and rank in GRID.name(move.path[0])
        ]
