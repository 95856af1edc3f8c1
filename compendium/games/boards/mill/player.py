"""The mills: stones, room to slide, and lines that lack only one stone."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import ClassVar, NamedTuple

from compendium.games.boards.mill.moves import IN_A_MILL, MillRules
from compendium.games.boards.player import judge_by
from compendium.games.boards.player.evaluation import PIECE, Evaluation, shifted
from compendium.games.boards.player.study import Study, passed
from compendium.games.boards.positions import EMPTY, Move, Position
from compendium.message import Msg, msg


class _Side(NamedTuple):
    """What follows from one side's stones alone. The last four have a bit for each point."""

    points: list[int]
    mills: int
    stones: int
    beside: int
    gaps: int
    """Where a stone would make three in a line."""
    slides_into: int
    """The gaps that a stone from outside the line stands next to."""


class MillEvaluation(Evaluation[MillRules]):
    sharp_positions = 40_000
    oversights, blur = 0.4, 50
    least_quiet_limit = 50
    room: ClassVar[int] = 7
    threat: ClassVar[int] = 70

    def __init__(self, rules: MillRules) -> None:
        super().__init__(rules)
        web = self._web = rules.web
        self._lines = [sum(1 << point for point in mill) for mill in web.mills]
        self._beside = {point: sum(1 << end for end in ends) for point, ends in web.neighbours.items()}
        self._slides = {p: [(end, Move((p, end))) for end in ends] for p, ends in web.neighbours.items()}
        self._placings = [(point, Move((point,))) for point in web.points]
        # One side's stones stay the same over much of a search.
        self._side = lru_cache(maxsize=1 << 14)(self._read_side)

    def _read_side(self, cells: str) -> _Side:
        points = [point for point in self._web.points if cells[point] != EMPTY]
        stones = beside = gaps = slides_into = mills = 0
        for point in points:
            stones |= 1 << point
            beside |= self._beside[point]
        for line in self._lines:
            gap = line & ~stones
            if not gap:
                mills += 1
            elif not gap & (gap - 1):
                gaps |= gap
                if self._beside[gap.bit_length() - 1] & stones & ~line:
                    slides_into |= gap
        return _Side(points, mills, stones, beside, gaps, slides_into)

    def is_calm(self, position: Position) -> bool:
        return position.cells.count("wb"[position.mover]) + position.tally[position.mover] >= IN_A_MILL

    def moves(self, position: Position) -> Sequence[Move]:
        cells, mover, hands = position.cells, position.mover, position.tally
        own = self._side(cells.replace("bw"[mover], EMPTY))
        if len(own.points) + hands[mover] < IN_A_MILL + (1 if self.rules.flying else 0):
            return self.rules.moves(position)
        if hands[mover]:
            found, closing = [move for end, move in self._placings if cells[end] == EMPTY], own.gaps
        else:
            found = [move for start in own.points for end, move in self._slides[start] if cells[end] == EMPTY]
            closing = own.slides_into
        if closing:
            for move in [move for move in found if closing >> move.path[-1] & 1]:
                if self.rules.closes(position, move.path, mover) and (prey := self.rules.removable(position)):
                    found.remove(move)
                    found[:0] = [Move(move.path, (victim,)) for victim in prey]
        return found

    def after(self, position: Position, move: Move) -> Position:
        cells, mover, hands = position.cells, position.mover, position.tally
        path, takes = move.path, move.takes
        if takes:
            cells = f"{cells[: takes[0]]}{EMPTY}{cells[takes[0] + 1 :]}"
        if len(path) > 1:
            return Position(shifted(cells, *path), 1 - mover, hands)
        hands = (hands[0], hands[1] - 1) if mover else (hands[0] - 1, hands[1])
        return Position(f"{cells[: path[0]]}{'wb'[mover]}{cells[path[0] + 1 :]}", 1 - mover, hands)

    def material(self, position: Position) -> int:
        return PIECE * (self.rules.stones(position, 0) - self.rules.stones(position, 1))

    def lead(self, position: Position) -> int:
        return -self.worth(position) if position.mover else self.worth(position)

    def worth(self, position: Position) -> int:
        cells, mover, hands = position.cells, position.mover, position.tally
        points, mills, stones, beside, gaps, slides = self._side(cells.replace("bw"[mover], EMPTY))
        other = self._side(cells.replace("wb"[mover], EMPTY))
        free = ~(stones | other.stones)
        flies_at = IN_A_MILL if self.rules.flying else 0
        mine, theirs = len(points) + hands[mover], len(other.points) + hands[1 - mover]
        chances = (gaps if hands[mover] or mine == flies_at else slides) & free
        threats = (other.gaps if hands[1 - mover] or theirs == flies_at else other.slides_into) & free
        return (
            PIECE * (mine - theirs)
            + self.room * ((beside & free).bit_count() - (other.beside & free).bit_count())
            + 8 * ((gaps & free).bit_count() - (other.gaps & free).bit_count())
            + 14 * (mills - other.mills)
            + (self.threat if chances else -self.threat if threats & (threats - 1) else -15 if threats else 0)
        )

    def _mills_open(self, position: Position) -> list[int]:
        """The points on which the mover can close one."""
        paths = self.rules.paths(position)
        return sorted({path[-1] for path in paths if self.rules.closes(position, path, position.mover)})

    def reason(self, study: Study) -> Msg:
        name, cells, stone = study.name, study.after.cells, self.rules.sides[study.seat]
        if study.move.takes:
            return msg("hint.mill", square=name(study.move.takes[0]))
        if study.end in self._mills_open(passed(study.before)):
            return msg("hint.blocks", square=name(study.end))
        if threats := self._mills_open(passed(study.after)):
            return msg("hint.threatens-mill", squares=[*map(name, threats)], n=len(threats))
        if conceded := self._mills_open(study.after):
            return msg("hint.concedes-mill", square=name(conceded[0]))
        for mill in self._web.mills_through[study.end]:
            others = {cells[point]: point for point in mill if point != study.end}
            if set(others) == {EMPTY, stone}:
                return msg("hint.two-in-a-row", square=name(others[EMPTY]))
            if set(others) == set(self.rules.sides[1 - study.seat]):
                return msg("hint.spoils-line", square=name(study.end))
        if len(study.move.path) == 1:
            free = sum(cells[point] == EMPTY for point in self._web.neighbours[study.end])
            return msg("hint.ways-out" if free else "hint.fills-in", square=name(study.end), n=free)
        if len(study.replies) < (had := len(self.rules.moves(passed(study.before)))):
            return msg("hint.cramps", n=len(study.replies), before=had)
        return msg("hint.keeps-room", n=len(study.follow_ups))


judge = partial(judge_by, MillEvaluation)
