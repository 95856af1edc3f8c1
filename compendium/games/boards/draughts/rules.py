"""Draughts: by the box's own rules, the international ones or the Czech."""

from collections.abc import Sequence
from typing import Any, Literal

from compendium.engine import Next, Options
from compendium.games.boards.draughts.moves import MEN, DraughtsRules
from compendium.games.boards.draughts.refusals import why_another_capture, why_no_step
from compendium.games.boards.grid import Grid
from compendium.games.boards.positions import Move
from compendium.games.boards.rules import BoardGame
from compendium.message import Msg, msg


class JumpingGame(BoardGame[DraughtsRules]):
    """Draughts, and the games that capture as it does."""

    latest_revision = 2

    def arrange(self, position: Any) -> Next:
        first = super().arrange(position)
        if self.revision == 1:
            # Such a save may start with an uncrowned man on the last rank, and must still open.
            return first
        for square, piece in enumerate(self.position.cells):
            owner = self.position._replace(mover=int(piece in self.rules.sides[1]))
            if piece in MEN and self.rules.crowns(owner, Move((square,))):
                name = self.rules.grid.name(square)
                raise ValueError(f"a man on {name} would have been crowned; a king there is 'K{name}'")
        return first

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg("ask.jump" if all(move.takes for move in moves) else "ask.move")

    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        legal = self.rules.moves(self.position)
        if all(move.takes for move in legal):
            return why_another_capture(self.rules, self.position, path, legal)
        return self.why_not_to(path) or why_no_step(self.rules, self.position, *path[:2])

    def note(self, move: Move) -> None:
        super().note(move)
        if self.rules.crowns(self.position, move):
            self.tell("crowns", self.position.mover, end=self.rules.grid.name(move.path[-1]))


class DraughtsOptions(Options):
    rules: Literal["leaflet", "international", "czech"]
    king: Literal["flying", "short"]


class Draughts(JumpingGame):
    options: DraughtsOptions

    def chosen_rules(self) -> DraughtsRules:
        return DraughtsRules(**self.house_rules())

    def head_start(self, seat: int) -> Any:
        """The rival lacks the two outer men of their front row."""
        grid, cells = self.rules.grid, self.position.cells
        sides = [
            [square for square in grid.squares if cells[square] in letters] for letters in self.rules.sides
        ]
        rival = sides[1 - seat]
        front_rank = (min if seat == 0 else max)(map(grid.rank, rival))
        front = sorted((square for square in rival if grid.rank(square) == front_rank), key=grid.file)
        white, black = ([grid.name(s) for s in side if s not in (front[0], front[-1])] for side in sides)
        return {"white": white, "black": black}

    def house_rules(self) -> dict[str, Any]:
        czech = self.options.rules == "czech"
        international = self.options.rules == "international"
        return {
            "grid": Grid(8 if czech else 10),
            "men_capture_backwards": not czech,
            "most_pieces": international,
            "king_first": not international,
            "flying": self.options.king == "flying",
        }
