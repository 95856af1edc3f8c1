"""Dominoes: match an end of the line, and be the first with no tiles."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from compendium.engine import (
    EVERYONE,
    NOBODY,
    Ask,
    Game,
    Moment,
    Next,
    Options,
    Shuffle,
    Stage,
    hand,
    read_position,
)
from compendium.games.packs import rest_of
from compendium.message import Msg, msg

TILES = tuple(f"{high}{low}" for high in range(7) for low in range(high + 1))
STOCK, LINE = "stock", "line"
DRAW, PASS = "draw", "pass"
LEFT, RIGHT = SIDES = ("left", "right")
MOST_HANDS = 30
HAND_IS_OVER, HAND_IS_SCORED = Moment("hand is over"), Moment("hand is scored")


def tile_of(lying: str) -> str:
    """Its code, which has the higher number first."""
    return max(lying, lying[::-1])


def is_double(tile: str) -> bool:
    return tile[0] == tile[1]


def pips(tiles: Iterable[str]) -> int:
    return sum(int(tile[0]) + int(tile[1]) for tile in tiles)


def other_half(tile: str, number: str) -> str:
    return tile.replace(number, "", 1)


def _claim_to_open(tile: str) -> tuple[bool, int, str]:
    return is_double(tile), pips([tile]), tile


class Outcome(NamedTuple):
    """Of one hand."""

    left_over: list[list[str]]
    winners: list[int]
    points: int


class DominoesOptions(Options):
    target: int | Literal["one-hand"]
    drawing: Literal["until-fits", "one", "none"]


class Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    line: list[str]
    stock: list[str] = []
    scores: list[int] = []
    to_move: int = 0


class Dominoes(Game):
    options: DominoesOptions
    announces = True
    void_remark = "void.deal"

    def prepare(self) -> None:
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        self.table.add_pile(LINE, EVERYONE)
        self.target = None if self.options.target == "one-hand" else self.options.target
        self.points = [0] * self.players
        self.outcomes: list[Outcome] = []
        self.turn = 0
        self.clear()

    def clear(self) -> None:
        self.line: list[str] = []
        """As the tiles lie, from left to right."""
        self.opener = 0
        """The place in the line of the tile that began it."""
        self.is_scored = False
        self.lacks: list[set[str]] = [set() for _ in range(self.players)]
        """The numbers that each seat has shown that it does not hold."""

    def start(self) -> Stage:
        self.table.gather()
        self.clear()
        self.table.put_pack(STOCK, (yield Shuffle(TILES)))
        count = 7 if self.players == 2 else 5
        self.table.deal(STOCK, [hand(seat) for seat in range(self.players)], count * self.players)
        self.turn = max(range(self.players), key=lambda seat: max(map(_claim_to_open, self.held(seat))))
        self.tell("begins", self.turn)
        return self.open_line

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        laid = [tile_of(tile) for tile in given.line]
        rest = rest_of(TILES, chain(*given.hands, laid, given.stock))
        if len(given.hands) != self.players or len(given.scores) not in (0, self.players):
            raise ValueError("the position has a hand for each seat, and a score for each or none")
        if not laid or any(one[1] != other[0] for one, other in pairwise(given.line)):
            raise ValueError("the line is at least one tile, and neighbours in it match")
        if given.to_move not in range(self.players) or min(given.scores, default=0) < 0:
            raise ValueError("to_move is a seat, and no score is negative")
        for seat, tiles in enumerate(given.hands):
            self.table.put(hand(seat), tiles)
        self.table.put(LINE, laid)
        self.table.put_pack(STOCK, given.stock + rest)
        self.line, self.opener = given.line, len(laid) // 2
        self.points, self.turn = given.scores or self.points, given.to_move
        if self.hand_is_over() or self.target_is_reached():
            raise ValueError("the position is already decided")
        return self.take_turn

    def held(self, seat: int) -> list[str]:
        return sorted(self.table[hand(seat)])

    def ends(self) -> dict[str, str]:
        return {LEFT: self.line[0][0], RIGHT: self.line[-1][1]} if self.line else {}

    def layings(self, seat: int) -> list[str]:
        return [
            f"{tile} {side}" for tile in self.held(seat) for side, end in self.ends().items() if end in tile
        ]

    def may_draw(self) -> bool:
        return bool(self.table[STOCK]) and self.options.drawing != "none"

    def open_line(self) -> Stage:
        tile = max(self.held(self.turn), key=_claim_to_open)
        yield Ask(self.turn, [tile], msg("ask.open"), forced=True)
        self.table.move(tile, hand(self.turn), LINE)
        self.line = [tile]
        self.tell("lays", self.turn, card=tile)
        return self.pass_turn

    def take_turn(self) -> Stage:
        seat, layings = self.turn, self.layings(self.turn)
        moves = layings or [DRAW if self.may_draw() else PASS]
        prompt = msg("ask.lay" if layings else f"ask.{moves[0]}", a=self.line[0][0], b=self.line[-1][1])
        move = yield Ask(seat, moves, prompt, self.why_not, private=True)
        if move == DRAW:
            return self.draw()
        if move == PASS:
            self.lacks[seat].update(self.ends().values())
            self.tell("passes", seat)
        else:
            self.lay(*move.split())
        return self.pass_turn

    def draw(self) -> Next:
        seat = self.turn
        (tile,) = self.table.draw(STOCK, hand(seat))
        self.table.mark_new(hand(seat), 1)
        # A tile that fits is played at once, and one that stays may have any other number.
        self.lacks[seat] = set(self.ends().values())
        self.tell("draws", seat)
        self.whisper("gets", seat, card=tile)
        if self.hand_is_over() or (self.options.drawing == "one" and not self.layings(seat)):
            return self.pass_turn
        return self.take_turn

    def lay(self, tile: str, side: str) -> None:
        end = self.ends()[side]
        self.table.move(tile, hand(self.turn), LINE)
        self.table.mark_new(hand(self.turn), 0)
        if side == LEFT:
            self.line.insert(0, other_half(tile, end) + end)
            self.opener += 1
        else:
            self.line.append(end + other_half(tile, end))
        self.tell("lays", self.turn, card=tile)

    def hand_is_over(self) -> bool:
        seats = range(self.players)
        return not all(map(self.held, seats)) or not (self.may_draw() or any(map(self.layings, seats)))

    def target_is_reached(self) -> bool:
        return self.target is not None and max(self.points) >= self.target

    def pass_turn(self) -> Next:
        if self.hand_is_over():
            return self.score
        self.turn = self.left_of(self.turn)
        return self.take_turn

    def score(self) -> Stage:
        seats = range(self.players)
        left_over = [self.held(seat) for seat in seats]
        if all(left_over):
            winners = [seat for seat in seats if pips(left_over[seat]) == min(map(pips, left_over))]
            self.tell("is-blocked")
        else:
            winners = [self.turn]
            self.tell("is-out", self.turn)
        points = sum(pips(left_over[seat]) for seat in seats if seat not in winners)
        for seat in seats:
            self.table.show(hand(seat))
        for seat in winners:
            self.points[seat] += points
            self.tell("scores", seat, n=points)
        self.outcomes.append(Outcome(left_over, winners, points))
        self.is_scored = True
        yield HAND_IS_OVER
        if self.target is None:
            return self.finish_without_winner() if len(winners) == self.players else self.finish(*winners)
        if self.target_is_reached() or len(self.outcomes) == MOST_HANDS:
            is_drawn = self.players == 2 and self.points[0] == self.points[1]
            return self.finish_without_winner() if is_drawn else self.finish()
        yield HAND_IS_SCORED
        return self.start

    def why_not(self, attempt: str) -> Msg | None:
        word, _, side = attempt.partition(" ")
        ends = self.ends()
        if word in (DRAW, PASS):
            if self.layings(self.turn):
                return msg("why.must-lay")
            return msg("why.must-draw" if self.may_draw() else "why.no-drawing")
        if word in SIDES:
            return msg("why.tile-first")
        if word not in self.held(self.turn):
            return msg("why.not-held") if word in TILES else None
        if side in SIDES:
            return msg("why.not-that-end", a=ends[side])
        if any(end in word for end in ends.values()):
            return msg("why.which-end")
        return msg("why.no-fit", a=ends[LEFT], b=ends[RIGHT])

    def whole_rounds(self) -> int:
        return len(self.outcomes)

    def scores(self) -> Sequence[int]:
        return self.points

    def board(self) -> Mapping[str, str]:
        return {LINE: " ".join(self.line), **self.ends()}
