"""The table of the mills: the lined board, and each player's stones in a tray beside it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar

from compendium.games.boards.family import BoardGame
from compendium.games.boards.mill_rules import IN_A_MILL, MillRules
from compendium.games.boards.rules import Move
from compendium.games.boards.table import SQUARES, BoardTable
from compendium.games.unparted import named_figure
from compendium.layout import Gesture, Part, Route, SeatNote, Sight
from compendium.message import Msg, msg


class MillTable(BoardTable[BoardGame[MillRules]]):
    square = False

    def __init__(self, game: BoardGame[MillRules], sight: Sight) -> None:
        super().__init__(game, sight)
        self.removing = bool(self.begun) and len(sight.picked) == len(self.begun[0].path)
        """A mill is closed, and the stone to be removed is still to be chosen."""
        self.last = Move(self.begun[0].path) if self.removing else game.last
        self.position = (
            game.rules.after(game.position, self.last) if self.removing and self.last else game.position
        )

    def figures(self) -> Iterator[Part]:
        rules, mover = self.game.rules, 1 - self.position.mover
        mills = rules.web.closed(self.position.cells, rules.sides[mover])
        lit = [
            (self.centre(m[0]), self.centre(m[-1])) for m in mills if self.last and self.last.path[-1] in m
        ]
        state = {"web": rules.board, "turned": self.turned, "lit": lit, "stone": self.size()}
        yield named_figure("morris", SQUARES, state, 500 * bool(lit and rules.board == "inner"))

    def is_spot(self, square: int) -> bool:
        return self.game.rules.in_play(square)

    def size(self) -> float:
        return 60

    def cells(self) -> str:
        return self.position.cells

    def trail(self) -> Sequence[str]:
        if self.last is None:
            return ()
        mover = 1 - self.position.mover
        from_hand = [f"hand {mover} {self.position.tally[mover]}"] if len(self.last.path) == 1 else []
        return [*from_hand, *self.names(self.last.path)]

    def captures(self) -> Sequence[str]:
        return self.names(self.last.takes) if self.last else ()

    def routes(self) -> list[Route]:
        if self.removing:
            return [Route(self.names(move.takes), self.names(move.takes)) for move in self.begun]
        flies = self.game.rules.flies(self.position)
        return [Route(self.names(p[-1:] if flies else p)) for p in dict.fromkeys(m.path for m in self.begun)]

    def beside(self, seat: int) -> Iterator[Part]:
        """The stones in hand lie at the top of the tray, and those taken at its foot."""
        stones, held = self.game.rules.largest_tally(), self.position.tally[seat]
        tray = self.tray(seat, 272 if stones == IN_A_MILL else 624)
        hand = [(tray.cx, tray.y + 100 + 59 * index) for index in range(stones + 1)]
        self.stow(f"hand {seat}", seat, hand[:held], 58)
        self.slots[f"hand {seat} {held}"] = hand[held]
        taken = [(tray.cx, tray.bottom - 50 - 30 * index) for index in range(self.game.taken[seat])]
        self.stow(f"tray {seat}", 1 - seat, taken)
        yield named_figure("trough", tray, {"seat": seat})

    def supply(self) -> str | None:
        seat = self.position.mover
        held = self.position.tally[seat]
        return f"hand {seat} {held - 1}" if held and self.legal and not self.removing else None

    def seat_note(self, seat: int) -> SeatNote:
        held = self.position.tally[seat]
        count = held or self.game.force(seat)
        return SeatNote(msg(f"side.{seat}"), count, msg("unit.in-hand" if held else "unit.stones", n=count))

    def clicks(self, move: Move) -> tuple[str, ...]:
        return self.names(move.path + move.takes)

    def gestures(self) -> Iterator[Gesture]:
        """As a selection, a closed mill stays while a wrong choice of stone is explained."""
        for text, move in self.legal.items():
            yield Gesture(text, self.clicks(move), any_order=self.removing and move in self.begun)

    def prompt(self) -> Msg | None:
        return msg("ask.take") if self.removing else None

    def advice(self) -> Msg:
        return msg("advice.take" if self.removing else "advice.step")


class LargeStonesTable(MillTable):
    looks: ClassVar[Mapping[str, str]] = {"w": "light stone", "b": "dark stone"}

    def size(self) -> float:
        return 120 if self.game.rules.board == "nine-points" else 72
