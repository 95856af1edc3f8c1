"""Backgammon: a race of fifteen stones a side, played one die a move."""

import re
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from compendium.engine import THROW, Ask, Game, Moment, Next, Options, Stage, Throw, read_position
from compendium.games.race.backgammon import board
from compendium.games.race.backgammon.board import BAR, HOME, OFF, STONES, Hop, Side, Stones, facing
from compendium.message import Msg, msg

DOUBLE, TAKE, DROP = "double", "take", "drop"
HIGHEST_CUBE = 64
THREW_FOR_FIRST = Moment("threw for first")
WAS_BLOCKED = Moment("was blocked")
GAME_ENDED = Moment("game ended")
_POINTS = {board.point_name(point): point for point in range(BAR + 1)}
_Count = Annotated[int, msgspec.Meta(ge=0)]


class BackgammonOptions(Options):
    target: int
    cube: bool


class Given(msgspec.Struct, forbid_unknown_fields=True):
    white: dict[str, _Count]
    black: dict[str, _Count]
    to_move: Literal[0, 1] = 0
    scores: tuple[_Count, _Count] = (0, 0)
    cube: Literal[1, 2, 4, 8, 16, 32, 64] = 1
    owner: Literal[0, 1] | None = None
    crawford: bool = False


class Won(NamedTuple):
    """A game of the match."""

    seat: int
    worth: int
    """As `board.worth_of_win`; 0 if the other gave the game up at a double."""
    cube: int

    @property
    def points(self) -> int:
        return max(1, self.worth) * self.cube


class Backgammon(Game):
    options: BackgammonOptions

    def prepare(self) -> None:
        self.points = [0, 0]
        self.games: list[Won] = []
        self.crawford = False
        """This game follows the one in which somebody first came within a point, and so has no cube."""
        self.throws = [0, 0]
        """Counts each seat's throws."""
        self.set_up()

    def set_up(self) -> None:
        self.sides: list[Side] = [board.OPENING, board.OPENING]
        self.turn, self.cube = 0, 1
        self.owner: int | None = None
        self.thrown: list[tuple[int, ...]] = [(), ()]
        """Each seat's latest dice, four of them after a double."""
        self.unplayed: tuple[int, ...] = ()
        self.last_hop: tuple[int, Hop] | None = None
        self.offered = False
        """A double is waiting for its answer."""

    def start(self) -> Next:
        return self.open_game

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Given)
        self.sides = [_side(given.white), _side(given.black)]
        if any(self.sides[0][point] and self.sides[1][facing(point)] for point in range(1, BAR)):
            raise ValueError("the position has stones of both sides on one point")
        self.turn, self.points = given.to_move, list(given.scores)
        self.cube, self.owner, self.crawford = given.cube, given.owner, given.crawford
        if max(self.points) >= self.options.target:
            raise ValueError("the position's scores have reached the target")
        if self.crawford and not self.has_match_point():
            raise ValueError("the position is no Crawford game, as nobody is one point short")
        if (self.cube > 1 or self.owner is not None) and not self.has_cube:
            raise ValueError("the position has a cube, and this game has none")
        return self.begin_turn

    def open_game(self) -> Stage:
        yield Ask(0, [THROW], msg("ask.first"), self.why_not)
        first, second = yield Throw(2, 0)
        self.dice, self.thrown = (first, second), [(first,), (second,)]
        self.throws = [count + 1 for count in self.throws]
        if first == second:
            self.tell("tie", n=first)
            return self.open_game
        self.turn = int(second > first)
        self.tell("starts", self.turn, dice=sorted(self.dice, reverse=True))
        yield THREW_FOR_FIRST
        self.unplayed = self.thrown[self.turn] = self.dice
        self.thrown[1 - self.turn] = ()
        return self.move_stone

    def begin_turn(self) -> Stage:
        seat = self.turn
        self.thrown[seat] = ()
        moves = [THROW, DOUBLE] if self.may_double() else [THROW]
        move = yield Ask(seat, moves, msg("ask.double" if DOUBLE in moves else "ask.dice"), self.why_not)
        if move == DOUBLE:
            return self.answer_double
        faces = yield Throw(2, seat)
        self.dice = tuple(faces)
        self.unplayed = self.thrown[seat] = board.dice_to_play(faces)
        self.throws[seat] += 1
        self.tell("throws", seat, dice=self.dice)
        return self.move_stone

    def answer_double(self) -> Stage:
        other, self.offered = 1 - self.turn, True
        self.tell("doubles", self.turn, n=2 * self.cube)
        move = yield Ask(other, [TAKE, DROP], msg("ask.take", n=self.cube, to=2 * self.cube), self.why_not)
        self.offered = False
        if move == DROP:
            self.tell("drops", other)
            return (yield from self.end_game(Won(self.turn, 0, self.cube)))
        self.tell("takes", other)
        self.cube, self.owner = 2 * self.cube, other
        return self.begin_turn

    def move_stone(self) -> Stage:
        seat, hops = self.turn, self.legal()
        if not hops:
            if self.unplayed:
                self.tell("blocked", seat)
                yield WAS_BLOCKED
            self.turn, self.unplayed = 1 - seat, ()
            return self.begin_turn
        prompt = msg("ask.enter" if self.stones.mine[BAR] else "ask.move", dice=self.unplayed)
        move = yield Ask(seat, list(hops), prompt, self.why_not)
        hop = hops[move]
        key = "enters" if hop.start == BAR else "bears-off" if hop.end == OFF else "moves"
        self.tell(key, seat, start=hop.start, end=hop.end)
        if board.hits(self.stones, hop):
            self.tell("hits", seat)
        self.sides[seat], self.sides[1 - seat] = board.after(self.stones, hop)
        self.unplayed, self.last_hop = board.without(self.unplayed, hop.die), (seat, hop)
        if self.sides[seat][OFF] < STONES:
            return self.move_stone
        self.unplayed = ()
        return (yield from self.end_game(Won(seat, board.worth_of_win(self.sides[1 - seat]), self.cube)))

    def end_game(self, won: Won) -> Stage:
        had_match_point = self.has_match_point()
        self.games.append(won)
        self.points[won.seat] += won.points
        self.tell(f"wins.{won.worth}", won.seat, n=won.points)
        if self.points[won.seat] >= self.options.target:
            return self.finish(won.seat)
        yield GAME_ENDED
        self.crawford = self.has_match_point() and not had_match_point
        self.set_up()
        return self.open_game

    @property
    def stones(self) -> Stones:
        """As the seat whose turn it is sees them."""
        return Stones(self.sides[self.turn], self.sides[1 - self.turn])

    def legal(self) -> dict[str, Hop]:
        return board.legal_hops(self.stones, self.unplayed)

    def has_match_point(self) -> bool:
        return self.options.target - 1 in self.points

    @property
    def has_cube(self) -> bool:
        return self.options.cube and self.options.target > 1 and not self.crawford

    def may_double(self) -> bool:
        return self.has_cube and self.owner in (None, self.turn) and self.cube < HIGHEST_CUBE

    def why_not(self, attempt: str) -> Msg | None:
        if self.offered:
            return msg("why.answer")
        if attempt == DOUBLE:
            return msg("why.no-double" if self.has_cube else "why.no-cube")
        if not self.unplayed:
            return msg("why.throw-first")
        # A clicked place is its point in the mover's numbers, or that with a stone's height after a dot.
        names = [name.partition(".")[0] for name in re.split("[/ ]", attempt)]
        if not all(name in _POINTS for name in names):
            return None
        return self._why_no_hop(*(_POINTS[name] for name in names[:2]))

    def _why_no_hop(self, start: int, end: int | None = None) -> Msg:
        mine, theirs = self.stones
        if start == OFF or not mine[start]:
            return msg("why.not-yours")
        if mine[BAR] and start != BAR:
            return msg("why.enter-first")
        if end is None:
            could = any(start in board.starts(self.stones, die) for die in self.unplayed)
            return msg("why.whole-throw" if could else "why.stuck")
        if end >= start:
            return msg("why.backwards")
        if end == OFF and board.hindmost(mine) > HOME:
            return msg("why.not-home")
        if end != OFF and theirs[facing(end)] > 1:
            return msg("why.held")
        dice = [die for die in self.unplayed if Hop(start, die).end == end]
        if not dice:
            return msg("why.one-die", dice=sorted(set(self.unplayed)))
        could = any(start in board.starts(self.stones, die) for die in dice)
        return msg("why.whole-throw" if could else "why.higher-first")

    def scores(self) -> list[int]:
        return self.points

    def merits(self) -> list[int]:
        """A single game that is stopped goes to whoever leads the race."""
        return self.points if self.options.target > 1 else [-board.pips(side) for side in self.sides]

    def whole_rounds(self) -> int | None:
        return len(self.games) if self.options.target > 1 else None

    def record_merit(self, seat: int) -> None:
        return None

    def tokens(self) -> int:
        return sum(map(sum, self.sides))

    def board(self) -> dict[str, str]:
        """The stones on each point in their owner's numbers, as `"white 24": "2"`."""
        return {
            f"{colour} {name}": str(side[point])
            for colour, side in zip(("white", "black"), self.sides, strict=True)
            for name, point in _POINTS.items()
            if side[point]
        }


def _side(named: dict[str, int]) -> Side:
    if not named.keys() <= _POINTS.keys() - {"off"} or not 0 < sum(named.values()) <= STONES:
        raise ValueError("the position has 1 to 15 stones a side, on the points 1 to 24 or the bar")
    return board.side_with({_POINTS[name]: count for name, count in named.items()})
