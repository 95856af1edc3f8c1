"""Spiral's table: each chain winds outwards on a snail's shell."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import cos, degrees, sin, sqrt

from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import step
from compendium.games.packs import RANKS
from compendium.games.patience.spiral.rules import NOTHING_FITS, TURN, Spiral
from compendium.layout import (
    Box,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

_SHELLS = (Box(122, 14, 490, 490), Box(734, 14, 490, 490))
_SMALL_SHELL = Box(16, 16, 430, 430)

_HALF_WOUND = [rank + suit for suit in "HS" for rank in RANKS]


@dataclass(frozen=True)
class Snail:
    seat: int


def _coil(shell: Box, place: int) -> tuple[Point, float]:
    """Equal steps along a spiral, from its middle outwards."""
    turn = sqrt(42 + 8.9 * place)
    radius = 8.3 * turn * shell.w / _SMALL_SHELL.w
    return (shell.cx + radius * sin(turn), shell.cy - radius * cos(turn)), round(degrees(turn)) % 360


def _snail(shell: Box, seat: int, chain: Sequence[str]) -> list[Part]:
    width = round(35 * shell.w / _SMALL_SHELL.w)
    laid = (
        Pile(f"{seat} {code}", [code], card_at(_coil(shell, n)[0], width), width, angle=_coil(shell, n)[1])
        for n, code in enumerate(chain, 1)
    )
    return [Figure(Snail(seat), shell), *laid]


_WITH_32_CARDS = {
    2: step(msg("step.chain"), "QD KH AS 7D"),
    3: CutOut(
        _snail(_SMALL_SHELL, 0, [card for card in _HALF_WOUND if card[0] not in "23456"]), _SMALL_SHELL
    ),
}


class SpiralDisplay(Display[Spiral]):
    rests = {NOTHING_FITS: 900}
    pictures = Pictures(
        table=Script(
            2,
            "turn, 5H, 6H high, 7H high, 4H low, 8H high, 9H high, TH high, JH high, QH high, 3H low",
            packs=[["5H", "6H", "7H", "4H", "8H", "9H", "TH", "JH", "QH", "3H", "KS", "8C", "5D"]],
        ),
        tile=CutOut(_snail(_SMALL_SHELL, 0, _HALF_WOUND), Box(7, 95, 448, 272)),
        steps=[
            step(msg("step.three"), "7D AS 9C"),
            step(msg("step.chain"), "QD KH AS 2D"),
            CutOut(_snail(_SMALL_SHELL, 0, _HALF_WOUND), _SMALL_SHELL),
        ],
    ).under("pack", "32", _WITH_32_CARDS)

    def label(self, move: str) -> Msg:
        return msg(f"move.{move.split()[-1]}")

    def _side(self, seat: int) -> list[Part]:
        shell, chain, mine = _SHELLS[seat], self.game.chains[seat], seat == self.game.turn
        pack, turned = f"pack {seat}", f"turned {seat}"
        ends = {"low": _coil(shell, 0)[0], "high": _coil(shell, len(chain) + 1)[0]}
        wanted = self.game.wanted(seat).items()
        return [
            *_snail(shell, seat, chain),
            *(Label(msg("rank", rank=rank), ends[end], size=19, lit=True) for end, rank in wanted),
            Pile(pack, self.game.table[pack], card_at((shell.x - 40, 556), 116), 116, face_down=True),
            Pile(turned, self.game.table[turned], Box(shell.x + 70, 506, 350, 144), 98, "row", live=mine),
            Label(msg("name", who=seat), (shell.x - 98, 40), align="left", width=170, seat=seat, lit=mine),
        ]

    def layout(self) -> Layout:
        notes = [
            SeatNote(score=score, unit=msg("of-cards", n=len(self.game.pack))) for score in self.game.scores()
        ]
        gestures = [Gesture(move, [move.split()[0]]) for move in self.viewpoint.moves if move != TURN]
        return Layout([*self._side(0), *self._side(1)], msg("status"), notes, gestures)

    def account(self) -> Sheet:
        return score_sheet(
            msg("status"),
            [msg("still-to-lay", n=len(self.game.pack) - score) for score in self.game.scores()],
            self.game.scores(),
        )
