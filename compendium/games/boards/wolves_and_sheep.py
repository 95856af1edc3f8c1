"""Wolves and Sheep. A sheep is a man that neither captures nor is crowned, and a wolf a short king."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from compendium.games.boards.draughts import Draughts
from compendium.games.boards.draughts_refusals import begins, why_another_capture, why_no_step
from compendium.games.boards.draughts_rules import KINGS, MEN, DraughtsRules
from compendium.games.boards.grid import Grid
from compendium.games.boards.rules import EMPTY, Move, Position
from compendium.games.boards.table import SQUARES, JumpingTable, close_up, posed
from compendium.games.unparted import named_figure
from compendium.layout import Box, Layout, Part, Pictures, Script, SeatNote, Shot, Sight
from compendium.message import Msg, msg

FLOCK, PACK = 0, 1
SHEEP, WOLF = MEN[FLOCK], KINGS[PACK]


@dataclass(frozen=True)
class WolvesRules(DraughtsRules):
    classic: bool = False
    """One wolf that cannot capture, against five sheep."""
    must_capture: bool = True

    sides = (SHEEP, WOLF)
    repetition_draws = False

    def in_play(self, square: int) -> bool:
        return not self.grid.is_dark(square)

    def opening(self) -> Position:
        grid = self.grid
        ranks, dens = (1, grid.read("e10")) if self.classic else (4, grid.read("e10 g10"))
        grazing = (SHEEP if grid.rank(s) < ranks and self.in_play(s) else EMPTY for s in grid.squares)
        return Position("".join(WOLF if s in dens else cell for s, cell in enumerate(grazing)), FLOCK)

    def victor(self, position: Position) -> int | None:
        return PACK if WOLF in position.cells[: self.grid.size] else None

    def turns(self, position: Position) -> list[Move]:
        captures = self.captures(position)
        return captures if captures and self.must_capture else captures + self.steps(position)

    def captures(self, position: Position) -> list[Move]:
        if position.mover == FLOCK or self.classic:
            return []
        return list(dict.fromkeys(map(self._up_to_the_fold, super().captures(position))))

    def _up_to_the_fold(self, move: Move) -> Move:
        jumps = next((n for n, square in enumerate(move.path) if not self.grid.rank(square)), len(move.takes))
        return Move(move.path[: jumps + 1], move.takes[:jumps])

    def crowns(self, position: Position, move: Move) -> bool:
        return False

    def is_quiet(self, position: Position, move: Move) -> bool:
        """The sheep only ever go forwards, so the game needs no limit."""
        return False


class WolvesTable(JumpingTable[Draughts]):
    looks: ClassVar[Mapping[str, str]] = {SHEEP: "sheep", WOLF: "wolf"}

    def figures(self) -> Iterator[Part]:
        yield named_figure(
            "chequers", SQUARES, {"size": self.grid.size, "turned": self.turned, "woods": "grass"}
        )
        yield named_figure("meadow", SQUARES, {"turned": self.turned})

    def beside(self, seat: int) -> Iterator[Part]:
        forest = self.tray(seat, 624)
        if seat == PACK and self.game.options["rules"] != "classic":
            yield from super().beside(seat)
            forest = Box(forest.x, forest.y + 434 * (seat != self.sight.near), forest.w, 190)
        yield named_figure("pines", forest)

    def seat_note(self, seat: int) -> SeatNote:
        count = self.game.force(seat)
        return SeatNote(msg(f"side.{seat}", n=count), count, msg(f"unit.{seat}", n=count))


class WolvesAndSheep(Draughts):
    rematch_swaps_seats = True
    pictures = Pictures(
        table=Script(
            2, "a4-b5, e10-d9, b3-a4, g10-h9, c4-d5, d9-e8, d3-c4, h9-g8, e4-f5, e8-d7", picked=["g4"]
        ),
        tile=Shot(posed("c4 e4 g4 d5 h5 f5", "e6 g6"), Box(298, 256, 308, 187), tilt=-6),
        steps=[
            close_up(posed("e4 c4 g4 d3 f3", "c6", "e4"), 2, 3),
            close_up(posed("d5 g4 f3 c2 e2 g2", "e6", "e6", to_move=PACK), 2, 3),
            close_up(posed("b9 d9 a8 c8 d7 b7", "a10 c10", "d7"), 0, 0),
        ],
    )

    def chosen_rules(self) -> DraughtsRules:
        classic, must_capture = self.options["rules"] == "classic", self.options["must-capture"] == "on"
        return WolvesRules(Grid(10), classic=classic, must_capture=must_capture)

    def prompt(self, moves: Sequence[Move]) -> Msg:
        if self.position.mover == FLOCK:
            return msg("ask.sheep")
        return super().prompt(moves) if self.options["must-capture"] == "on" else msg("ask.move")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        captures = self.rules.captures(self.position)
        compulsory = captures and self.options["must-capture"] == "on"
        if compulsory or (len(path) > 1 and begins(path[:2], captures)):
            return why_another_capture(self.rules, self.position, path, captures)
        return self.why_not_to(path) or why_no_step(self.rules, self.position, *path[:2])

    def layout(self, sight: Sight) -> Layout:
        return WolvesTable(self, sight).layout()
