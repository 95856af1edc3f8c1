"""Four in a Row: a search over bits, which judges by the cells that would complete a row."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.rules import (
    BOTTOM,
    COLUMNS,
    FRAME,
    PITCH,
    ROWS,
    FourInARow,
    landing,
    landings,
    rows_of,
)
from compendium.games.boards.player.filling import Player
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.situation import Advice, Situation

_IN_COLUMN = [((1 << ROWS) - 1) << column * PITCH for column in range(COLUMNS)]
_MIDDLE_FIRST = (3, 2, 4, 1, 5, 0, 6)
_ODD_ROWS = BOTTOM * 0b010101
_EVEN_ROWS = FRAME ^ _ODD_ROWS
_ALL_FOURS = [
    four
    for step in (1, PITCH - 1, PITCH, PITCH + 1)
    for first in bits_of(FRAME)
    if (four := sum(1 << first + index * step for index in range(4))) & FRAME == four
]
_FOURS_THROUGH = {1 << cell: sum(four >> cell & 1 for four in _ALL_FOURS) for cell in bits_of(FRAME)}
# A row that can still be made counts 1 for each of its discs; a threat that the rival will be driven under
# is worth far more than one that can be blocked in passing.
_THREAT, _LASTING_THREAT, _ODD_THREAT = 5, 14, 8


class Position(NamedTuple):
    own: int
    filled: int
    mover: int
    own_threats: int
    """The cells, empty or not, that would give the mover four."""
    rival_threats: int


def threats(discs: int) -> int:
    found = discs << 1 & discs << 2 & discs << 3
    for step in (PITCH - 1, PITCH, PITCH + 1):
        behind, ahead = discs << step, discs >> step
        found |= behind & behind << step & (discs << 3 * step | ahead)
        found |= ahead & ahead >> step & (discs >> 3 * step | behind)
    return found & FRAME


def _prospects(discs: int, open_cells: int) -> int:
    """The discs in each row of four that the rival has not spoilt, upright ones aside."""
    total = 0
    for step in (PITCH - 1, PITCH, PITCH + 1):
        pairs = open_cells & open_cells >> step
        fours = pairs & pairs >> 2 * step
        total += (fours & discs).bit_count() + (fours & discs >> step).bit_count()
        total += (fours & discs >> 2 * step).bit_count() + (fours & discs >> 3 * step).bit_count()
    return total


class FourPlayer(Player[FourInARow, Position]):
    oversights, blur = 0.3, 3
    steady_turns, sharp_positions = 3, 40_000

    def studied(self) -> Position:
        discs, mover = self.game.position
        own, rival = discs[mover], discs[1 - mover]
        return Position(own, own | rival, mover, threats(own), threats(rival))

    def moves(self, position: Position) -> Sequence[int]:
        """Those that do not lose at once."""
        own, filled, _, own_threats, rival_threats = position
        cells = landings(filled)
        if cells & own_threats or rival_threats & filled & ~own:
            return ()
        if forced := cells & rival_threats:
            if forced & forced - 1:
                return ()
            cells = forced
        cells &= ~(rival_threats >> 1)
        return [column for column in _MIDDLE_FIRST if cells & _IN_COLUMN[column]]

    def after(self, position: Position, move: int) -> Position:
        own, filled, mover, _, rival_threats = position
        cell = filled + BOTTOM & _IN_COLUMN[move]
        return Position(filled ^ own, filled | cell, 1 - mover, rival_threats, threats(own | cell))

    def is_calm(self, position: Position) -> bool:
        return not position.filled + BOTTOM & position.rival_threats & ~position.filled

    def worth(self, position: Position) -> float:
        own, filled, _, own_threats, rival_threats = position
        rival, count, cells = filled ^ own, filled.bit_count(), landings(filled)
        if rival_threats & rival:
            return count - WIN
        if cells & own_threats:
            return WIN - count - 1
        if not cells:
            return 0
        forced = cells & rival_threats
        if forced & forced - 1 or not (forced or cells) & ~(rival_threats >> 1):
            return count + 2 - WIN
        # When the frame fills up, the odd rows fall to whoever moves at an even count.
        if count % 2:
            return -_lead(rival, own, rival_threats & ~filled, own_threats & ~filled)
        return _lead(own, rival, own_threats & ~filled, rival_threats & ~filled)

    def first_look(self, move: int, careless: bool) -> float:
        cell, root = 1 << landing(self.game.position, move), self.root
        liking = _FOURS_THROUGH[cell] / 2 + (100 if cell & root.own_threats else 0)
        if not careless and cell & root.rival_threats:
            liking += 50
        elif not careless and cell << 1 & root.rival_threats:
            liking -= 50
        return liking

    def reason(self, move: int, value: float) -> Msg:
        root, after = self.root, self.after(self.root, move)
        cell, next_cells = after.filled ^ root.filled, landings(after.filled)
        if rows_of(root.own | cell):
            return msg("hint.four")
        if cell & root.rival_threats:
            return msg("hint.blocks")
        if value < -DECIDED:
            return msg("hint.holds-out")
        at_once = [place // PITCH + 1 for place in bits_of(after.rival_threats & next_cells)]
        if value > DECIDED:
            if len(at_once) > 1:
                return msg("hint.two-ways", columns=at_once)
            return msg("hint.wins-in", n=int(WIN - value - root.filled.bit_count() + 1) // 2)
        if at_once:
            return msg("hint.threatens", n=at_once[0])
        if later := after.rival_threats & ~root.own_threats & ~after.filled:
            return msg("hint.trap", n=next(bits_of(later)) // PITCH + 1)
        if poisoned := next_cells & root.rival_threats >> 1:
            return msg("hint.keep-out", n=next(bits_of(poisoned)) // PITCH + 1)
        through = [four for four in _ALL_FOURS if four & cell]
        open_rows = sum(not four & after.own for four in through)
        spoilt = sum(bool(four & after.own) and not four & root.own for four in through)
        if spoilt > open_rows:
            return msg("hint.spoils", n=spoilt)
        return msg("hint.open-rows", n=open_rows) if open_rows else msg("hint.waits")


def _lead(first: int, second: int, first_threats: int, second_threats: int) -> int:
    """How much better the side stands to which the odd rows fall."""
    odd, even = first_threats & _ODD_ROWS, second_threats & _EVEN_ROWS
    lead = _prospects(first, FRAME ^ second) - _prospects(second, FRAME ^ first)
    if first_threats or second_threats:
        lead += _THREAT * (first_threats.bit_count() - second_threats.bit_count())
        over_even = even << 1 | even << 3
        lead += (_LASTING_THREAT + _ODD_THREAT) * (odd & ~over_even).bit_count()
        lead -= _LASTING_THREAT * (even & ~(odd << 1 | odd << 3)).bit_count()
        lead -= _ODD_THREAT * (second_threats & _ODD_ROWS).bit_count()
    return lead


def values(situation: Situation[FourInARow]) -> dict[str, float]:
    return FourPlayer(situation).values()


def advise(situation: Situation[FourInARow]) -> Advice:
    return FourPlayer(situation).advise()
