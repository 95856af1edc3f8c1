"""What the board games share: turns, and the ways in which a game ends."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, ClassVar, Generic, Literal, TypeVar

import msgspec

from compendium.engine import Ask, Game, Moment, Next, Result, Stage, read_position
from compendium.games.boards.positions import EMPTY, Move, Position, Rules
from compendium.message import Msg, msg

CAPTURED = Moment("captured")
R = TypeVar("R", bound=Rules)


class Given(msgspec.Struct, forbid_unknown_fields=True):
    """Pieces by square: `e3`, or `Ka7` for a king."""

    white: list[str]
    black: list[str]
    to_move: Literal[0, 1] = 0
    tally: tuple[int, int] = (0, 0)


@lru_cache(maxsize=64)
def _legal(rules: Rules, position: Position) -> Mapping[str, Move]:
    """The turn, the table and every copy of the match ask about the same position."""
    return {rules.notation(move): move for move in rules.moves(position)}


class OpenGame(Game):
    """Nothing is hidden or left to luck, and the end has a reason."""

    def prepare(self) -> None:
        self.turns = 0
        self.ending: Msg | None = None

    def end(self, reason: Msg, winner: int | None) -> Next:
        self.ending = reason
        if winner is not None:
            return self.finish(winner)
        self.tell("drawn")
        return self.finish_without_winner()

    def standings(self, merits: Sequence[Any]) -> Result:
        """To stop early is to agree to a draw."""
        return Result.nobody_won(self.scores())


class BoardGame(OpenGame, Generic[R]):
    """Two sides move their pieces. A game fills in its `Rules`, and the words for what they do."""

    white_seat: ClassVar[int] = 0
    captures_linger: ClassVar[bool] = False
    """Captured pieces stay for a moment, as the move alone does not show why they go."""

    def prepare(self) -> None:
        super().prepare()
        self.rules = self.chosen_rules()
        self.position = self.rules.opening()
        self.quiet_turns = 0
        self.since_progress: list[Position] = []
        """The positions from which those turns were played."""
        self.last: Move | None = None
        self.unlifted: dict[int, str] = {}
        """Pieces that are captured, but still to be seen on their squares."""
        self.taken = [0, 0]
        """How many pieces each seat has captured."""

    @abstractmethod
    def chosen_rules(self) -> R:
        """The rules under this match's options."""

    @abstractmethod
    def why_not(self, path: tuple[int, ...]) -> Msg | None:
        """Why these squares, the first of which holds a piece of the mover's, make no legal turn."""

    def start(self) -> Next:
        return self.judge

    def arrange(self, position: Any) -> Next:
        given, rules = read_position(position, Given), self.rules
        cells, full_sides = [EMPTY for _ in rules.grid.squares], (self.force(0), self.force(1))
        for seat, pieces in ((self.white_seat, given.white), (1 - self.white_seat, given.black)):
            for piece in pieces:
                name = piece.removeprefix("K") if len(rules.sides[seat]) > 1 else piece
                found = rules.grid.read(name)
                if len(found) != 1 or not rules.in_play(found[0]) or cells[found[0]] != EMPTY:
                    raise ValueError(f"{piece!r} is not on a place of its own on this board")
                is_king = name != piece
                cells[found[0]] = rules.sides[seat][1 if is_king else 0]
        if not all(0 <= count <= rules.largest_tally() for count in given.tally):
            raise ValueError(f"a tally lies between 0 and {rules.largest_tally()}")
        self.position = Position("".join(cells), given.to_move, given.tally)
        self.taken = [max(0, full_sides[seat] - self.force(seat)) for seat in (1, 0)]
        return self.judge

    def judge(self) -> Next:
        rules, position = self.rules, self.position
        if (victor := rules.victor(position)) is not None:
            self.tell("victory", victor)
            return self.end(msg("end.victory", who=victor), victor)
        if not self.legal():
            self.tell("no-move", position.mover)
            return self.end(msg("end.no-move", who=position.mover), rules.winner(position))
        if rules.repetition_draws and self.since_progress.count(position) == 2:
            return self.end(msg("end.repetition"), None)
        if self.quiet_turns_left() <= 0:
            return self.end(msg("end.quiet", n=self.quiet_turns), rules.leader(position))
        return self.turn

    def turn(self) -> Stage:
        moves, before = self.legal(), self.position
        chosen = yield Ask(before.mover, [*moves], self.prompt([*moves.values()]), self.refusal)
        move = moves[chosen]
        self.note(move)
        self.quiet_turns = self.quiet_turns + 1 if self.rules.is_quiet(before, move) else 0
        self.since_progress = [*self.since_progress, before] if self.quiet_turns else []
        self.position, self.last = self.rules.after(before, move), move
        self.turns += 1
        if move.takes and self.captures_linger:
            self.unlifted = {square: before.cells[square] for square in move.takes}
            yield CAPTURED
            self.unlifted = {}
        self.taken[before.mover] += len(move.takes)
        return self.judge

    def prompt(self, moves: Sequence[Move]) -> Msg:
        return msg("ask.move")

    def note(self, move: Move) -> None:
        """Tell of a turn that is about to be made."""
        names, mover = [self.rules.grid.name(square) for square in move.path], self.position.mover
        if move.takes:
            self.tell("takes", mover, n=len(move.takes), route="–".join(names))
        else:
            self.tell("moves", mover, start=names[0], end=names[-1])

    def refusal(self, attempt: str) -> Msg | None:
        path = tuple(self.rules.grid.read(attempt))
        if not path:
            return None
        if not all(map(self.rules.in_play, path)):
            return msg("why.not-in-play")
        return self.why_not_from(path[0]) or self.why_not(path)

    def why_not_from(self, square: int) -> Msg | None:
        piece = self.position.cells[square]
        if piece in self.rules.sides[self.position.mover]:
            return None
        return msg("why.pick-piece" if piece == EMPTY else "why.not-yours")

    def why_not_to(self, path: tuple[int, ...]) -> Msg | None:
        """What is wrong with a plain move in any of these games."""
        if len(path) == 1:
            can_move = any(move.path[0] == path[0] for move in self.legal().values())
            return msg("why.where-to" if can_move else "why.blocked")
        return None if self.position.cells[path[1]] == EMPTY else msg("why.occupied")

    def legal(self) -> Mapping[str, Move]:
        return _legal(self.rules, self.position)

    def quiet_turns_left(self) -> int:
        return self.rules.quiet_limit(self.position) - self.quiet_turns

    def force(self, seat: int) -> int:
        """The seat's pieces that are still in the game."""
        return self.rules.pieces(self.position, seat)

    def board(self) -> dict[str, str]:
        name = self.rules.grid.name
        return {name(square): piece for square, piece in enumerate(self.position.cells) if piece != EMPTY}

    def tokens(self) -> int:
        return self.force(0) + self.force(1) + sum(self.taken)
