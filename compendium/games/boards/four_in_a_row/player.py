"""Four in a Row: a search over bits, which judges by a net that was fitted to perfect play."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.games.boards.filling import bits_of
from compendium.games.boards.four_in_a_row.player_features import FOURS, ending_feature, threats
from compendium.games.boards.four_in_a_row.player_net import change, lead, plain_lead, sums_of
from compendium.games.boards.four_in_a_row.rules import (
    BOTTOM,
    COLUMNS,
    PITCH,
    ROWS,
    FourInARow,
    landing,
    landings,
    rows_of,
)
from compendium.games.boards.player.chances import moves_to_win
from compendium.games.boards.player.filling import Player, counted_from
from compendium.message import Msg, msg
from compendium.search.alpha_beta import DECIDED, WIN
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_IN_COLUMN = [((1 << ROWS) - 1) << column * PITCH for column in range(COLUMNS)]


class Position(NamedTuple):
    own: int
    filled: int
    mover: int
    own_threats: int
    """The cells, empty or not, that would give the mover four."""
    rival_threats: int
    sums: int
    """The net's."""


class FourPlayer(Player[FourInARow, Position]):
    oversights, blur = 0.3, 3
    steady_blur, sharp_positions = 60, 50_000
    spread = 260

    def studied(self) -> Position:
        discs, mover = self.game.position
        own, rival = discs[mover], discs[1 - mover]
        sums = sums_of(rival, own) if (own | rival).bit_count() % 2 else sums_of(own, rival)
        return Position(own, own | rival, mover, threats(own), threats(rival), sums)

    def moves(self, position: Position) -> Sequence[int]:
        """Those that do not lose at once, the most gainful first."""
        own, filled, _, own_threats, rival_threats, _ = position
        cells = landings(filled)
        if cells & own_threats or rival_threats & filled & ~own:
            return ()
        if forced := cells & rival_threats:
            if forced & forced - 1:
                return ()
            cells = forced
        cells &= ~(rival_threats >> 1)
        columns = [column for column, inside in enumerate(_IN_COLUMN) if cells & inside]
        if len(columns) > 1:
            columns.sort(
                key=lambda column: plain_lead(change(own, filled ^ own, cells & _IN_COLUMN[column])),
                reverse=filled.bit_count() % 2 == 0,
            )
        return columns

    def after(self, position: Position, move: int) -> Position:
        own, filled, mover, _, rival_threats, sums = position
        cell, rival = filled + BOTTOM & _IN_COLUMN[move], filled ^ own
        sums += change(own, rival, cell)
        return Position(rival, filled | cell, 1 - mover, rival_threats, threats(own | cell), sums)

    def is_calm(self, position: Position) -> bool:
        return not position.filled + BOTTOM & position.rival_threats & ~position.filled

    def worth(self, position: Position) -> float:
        own, filled, _, own_threats, rival_threats, sums = position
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
        if count % 2:
            return -lead(sums, ending_feature(rival, own, rival_threats, own_threats))
        return lead(sums, ending_feature(own, rival, own_threats, rival_threats))

    def from_here(self, value: float) -> float:
        return counted_from(self.root.filled.bit_count(), value)

    def first_look(self, move: int, careless: bool) -> float:
        cell, root = 1 << landing(self.game.position, move), self.root
        liking = sum(bool(four & cell) for four in FOURS) / 2 + (100 if cell & root.own_threats else 0)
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
            return msg("hint.holds-out", n=moves_to_win(value))
        at_once = [place // PITCH + 1 for place in bits_of(after.rival_threats & next_cells)]
        if value > DECIDED:
            if len(at_once) > 1:
                return msg("hint.two-ways", columns=at_once)
            return msg("hint.wins-in", n=moves_to_win(value))
        if at_once:
            return msg("hint.threatens", n=at_once[0])
        if later := after.rival_threats & ~root.own_threats & ~after.filled:
            return msg("hint.trap", n=next(bits_of(later)) // PITCH + 1)
        if poisoned := next_cells & root.rival_threats >> 1:
            return msg("hint.keep-out", n=next(bits_of(poisoned)) // PITCH + 1)
        through = [four for four in FOURS if four & cell]
        open_rows = sum(not four & after.own for four in through)
        spoilt = sum(bool(four & after.own) and not four & root.own for four in through)
        if spoilt > open_rows:
            return msg("hint.spoils", n=spoilt)
        return (
            msg("hint.open-rows", n=open_rows)
            if open_rows
            else msg("hint.waits", n=COLUMNS * ROWS - after.filled.bit_count())
        )


def judge(situation: Situation[FourInARow]) -> Judgement:
    return FourPlayer(situation).judgement()
