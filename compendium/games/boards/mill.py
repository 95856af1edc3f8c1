"""Nine Men's Morris, and the two short mills in which the first row of three wins."""

from collections.abc import Mapping, Sequence

from compendium.games.boards.family import BoardGame
from compendium.games.boards.grid import Grid
from compendium.games.boards.mill_rules import WEBS, FirstMillRules, MillRules
from compendium.games.boards.mill_table import LargeStonesTable, MillTable
from compendium.games.boards.rules import EMPTY, Move
from compendium.games.boards.table import SQUARES, posed
from compendium.layout import Box, Layout, Pictures, Script, Shot, Sight
from compendium.message import Msg, msg

_WHOLE, _INNER = SQUARES.inset(-6), SQUARES.inset(66)


class Mill(BoardGame[MillRules]):
    rest_before_lifting = 350
    pictures = Pictures(
        table=Script(2, "d2, f4, d6, b4, b2, f2, f6, g4, a7, c4, d5, e3", picked=["b6"]),
        tile=Shot(posed("c3 d3 d6 a7 e3", "b4 f4 g4 d7 d2 e5"), Box(20, 64, 864, 524), tilt=7),
        steps=[
            Shot(Script(2, "b6, f4, e3, a1, d6"), _WHOLE),
            Shot(posed("b6 d6 f4 c3 a1", "a7 b4 e5 g4 d2 e4 f2", "f4"), _WHOLE),
            Shot(posed("b6 d6 f4 c3 a1", "a7 b4 e5 g4 d2", "f4 f6"), _WHOLE),
        ],
    )

    def chosen_rules(self) -> MillRules:
        return MillRules(Grid(7), "full", self.options["flying"] == "on")

    @property
    def placing(self) -> bool:
        return self.position.tally[self.position.mover] > 0

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg(
            "ask.place" if self.placing else "ask.fly" if self.rules.flies(self.position) else "ask.move"
        )

    def note(self, move: Move) -> None:
        mover, name = self.position.mover, self.rules.grid.name
        if self.placing:
            self.tell("places", mover, end=name(move.path[0]))
        else:
            super().note(Move(move.path))
        for victim in move.takes:
            self.tell("removes", mover, end=name(victim))

    def why_not_from(self, square: int) -> Msg | None:
        if not self.placing:
            return super().why_not_from(square)
        stone = self.position.cells[square]
        if stone == EMPTY:
            return None
        return msg("why.place-first" if stone == self.rules.sides[self.position.mover] else "why.occupied")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        if not self.placing and (reason := self.why_not_to(path)):
            return reason
        way, victims = (path[:1], path[1:]) if self.placing else (path[:2], path[2:])
        move = next((move for move in self.rules.moves(self.position) if move.path == way), None)
        if move is None:
            return msg("why.centre" if self.placing else "why.along-lines")
        if not move.takes:
            return msg("why.no-mill") if victims else None
        is_enemy = victims and self.position.cells[victims[0]] == self.rules.sides[1 - self.position.mover]
        if not is_enemy:
            return msg("why.must-remove")
        return None if victims[0] in self.rules.removable(self.position) else msg("why.in-mill")

    def force(self, seat: int) -> int:
        return self.rules.stones(self.position, seat)

    def layout(self, sight: Sight) -> Layout:
        return MillTable(self, sight).layout()


class LightningMill(Mill):
    pictures = Pictures(
        table=Script(2, "b2, c3, f4, d3, e3, d6, b2-d2, c3-c4", picked=["f4"]),
        tile=Shot(posed("b2 d2 f4", "c3 d3 e4", moves="f4-f2"), Box(205, 275, 494, 300), tilt=-8),
        steps=[
            Shot(Script(2, "b2, c3, d2"), _INNER),
            Shot(posed("b2 d2 f4", "c3 d3 d6", "f4"), _INNER),
            Shot(posed("b2 d2 f4", "c3 d3 d6", moves="f4-f2"), _INNER),
        ],
    )

    def chosen_rules(self) -> MillRules:
        return FirstMillRules(Grid(7), "inner")

    def counts(self, seat: int) -> Mapping[str, int]:
        mills = self.rules.web.closed(self.position.cells, self.rules.sides[seat])
        return {"turns": (self.turns + 1 - seat) // 2, "mills": len(mills)}


class SimpleMill(LightningMill):
    pictures = Pictures(
        table=Script(2, "b4, d2, a4, c4, d6, f4, a4-a7, d2-d3", picked=["d6"]),
        tile=Shot(
            posed("a1 b2 c2", "b1 a3 a2", moves="c2-c3", options={"board": "nine-points"}),
            Box(-10, 46, 922, 560),
            tilt=-9,
        ),
        steps=[
            Shot(Script(2, "a4, d5, b4"), _WHOLE),
            Shot(posed("a4 b4 c5", "d6 d2 g1", "c5"), _WHOLE),
            Shot(posed("a4 b4 c5", "d6 d2 g1", moves="c5-c4"), _WHOLE),
        ],
    )

    def chosen_rules(self) -> MillRules:
        return FirstMillRules(WEBS[self.options["board"]].grid, self.options["board"])

    def layout(self, sight: Sight) -> Layout:
        return LargeStonesTable(self, sight).layout()
