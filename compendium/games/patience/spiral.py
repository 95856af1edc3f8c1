"""Spiral: two players each wind their own pack into one chain of ranks."""

from collections.abc import Sequence
from math import cos, degrees, sin, sqrt

from compendium.engine import EVERYONE, NOBODY, Ask, Beat, Shuffle, Stage
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import step
from compendium.games.packs import PACK_32, PACK_52, RANKS
from compendium.games.unparted import UnpartedGame, named_figure
from compendium.layout import (
    Box,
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
    Shot,
    Sight,
)
from compendium.message import Msg, msg

TURN = "turn"
_SHELLS = (Box(16, 16, 430, 430), Box(458, 16, 430, 430))


def _coil(shell: Box, place: int) -> tuple[Point, float]:
    """Equal steps along a spiral, from its middle outwards."""
    turn = sqrt(42 + 8.9 * place)
    radius = 8.3 * turn
    return (shell.cx + radius * sin(turn), shell.cy - radius * cos(turn)), round(degrees(turn)) % 360


def _snail(shell: Box, seat: int, chain: Sequence[str]) -> list[Part]:
    laid = (
        Pile(f"{seat} {code}", [code], card_at(_coil(shell, n)[0], 35), 35, angle=_coil(shell, n)[1])
        for n, code in enumerate(chain, 1)
    )
    return [named_figure("snail", shell, {"seat": seat}), *laid]


_HALF_WOUND = [rank + suit for suit in "HS" for rank in RANKS]


class Spiral(UnpartedGame):
    pictures = Pictures(
        table=Script(
            2,
            "turn, 5H, 6H high, 7H high, 4H low, 8H high, 9H high, TH high, JH high, QH high, 3H low",
            packs=[["5H", "6H", "7H", "4H", "8H", "9H", "TH", "JH", "QH", "3H", "KS", "8C", "5D"]],
        ),
        tile=Shot(_snail(_SHELLS[0], 0, _HALF_WOUND), Box(7, 95, 448, 272)),
        steps=[
            step(msg("step.three"), "2D AS 9C"),
            step(msg("step.chain"), "QD KH AS 2D"),
            Shot(_snail(_SHELLS[0], 0, _HALF_WOUND), _SHELLS[0]),
        ],
    )

    def prepare(self) -> None:
        self.pack = PACK_52 if self.options["pack"] == "52" else PACK_32
        self.ranks = RANKS[-len(self.pack) // 4 :]
        for seat in (0, 1):
            self.table.add_pile(f"pack {seat}", NOBODY)
            self.table.add_pile(f"turned {seat}", EVERYONE)
            self.table.add_pile(f"spiral {seat}", EVERYONE)
        self.table.add_pile("lifted", NOBODY)
        self.chains: list[list[str]] = [[], []]
        """From the low end to the high."""
        self.turn = self.turns_passed = 0

    def start(self) -> Stage:
        for seat in (0, 1):
            self.table.put_pack(f"pack {seat}", (yield Shuffle(self.pack)))
        return self.turn_three

    def wanted(self, seat: int) -> dict[str, str]:
        chain, ranks = self.chains[seat], self.ranks
        return {
            end: ranks[(ranks.index(chain[at][0]) + way) % len(ranks)]
            for end, at, way in (("low", 0, -1), ("high", -1, 1))
            if chain
        }

    def turn_three(self) -> Stage:
        yield Ask(self.turn, [TURN], msg("ask.turn"), lambda _: msg("why.turn-first"))
        self.replenish()
        return self.lay

    def replenish(self) -> None:
        pack, turned = f"pack {self.turn}", f"turned {self.turn}"
        self.table.draw(pack, turned, min(len(self.table[pack]), 3 - len(self.table[turned])))

    def lay(self) -> Stage:
        seat, chain, wanted = self.turn, self.chains[self.turn], self.wanted(self.turn)
        turned = self.table[f"turned {seat}"]
        moves = (
            [f"{code} {end}" for code in turned for end in wanted if code[0] == wanted[end]]
            if chain
            else [*turned]
        )
        if not moves:
            self.tell("nothing-fits", seat)
            yield Beat(900)
            self.table.lift(f"pack {seat}", "lifted")
            self.table.draw(f"turned {seat}", f"pack {seat}", len(turned))
            self.table.lift("lifted", f"pack {seat}")
            self.turn = self.left_of(seat)
            self.turns_passed += 1
            return self.turn_three
        prompt = msg("ask.lay", **wanted) if chain else msg("ask.first")
        code, _, end = (
            yield Ask(seat, moves, prompt, lambda _: msg("why.ends", **wanted) if chain else None)
        ).partition(" ")
        self.table.move(code, f"turned {seat}", f"spiral {seat}")
        chain.insert(0 if end == "low" else len(chain), code)
        self.tell("lays", seat, card=code)
        self.replenish()
        return self.finish(seat) if len(chain) == len(self.pack) else self.lay

    def whole_rounds(self) -> int:
        return self.turns_passed // 2

    def scores(self) -> list[int]:
        return [len(chain) for chain in self.chains]

    def label(self, move: str) -> Msg:
        return msg(f"move.{move.split()[-1]}")

    def _side(self, seat: int) -> list[Part]:
        shell, chain, mine = _SHELLS[seat], self.chains[seat], seat == self.turn
        pack, turned = f"pack {seat}", f"turned {seat}"
        ends = {"low": _coil(shell, 0)[0], "high": _coil(shell, len(chain) + 1)[0]}
        wanted = self.wanted(seat).items()
        return [
            *_snail(shell, seat, chain),
            *(Label(msg("rank", rank=rank), ends[end], size=19, lit=True) for end, rank in wanted),
            Pile(pack, self.table[pack], card_at((shell.x + 56, 556), 92), 92, face_down=True),
            Pile(turned, self.table[turned], Box(shell.x + 112, 484, 312, 144), 98, "row", live=mine),
            Label(msg("name", who=seat), (shell.cx, 460), seat=seat, lit=mine),
        ]

    def layout(self, sight: Sight) -> Layout:
        notes = [SeatNote(score=score, unit=msg("of-cards", n=len(self.pack))) for score in self.scores()]
        gestures = [Gesture(move, [move.split()[0]]) for move in sight.moves if move != TURN]
        return Layout([*self._side(0), *self._side(1)], msg("status"), notes, gestures)

    def account(self) -> Sheet:
        return score_sheet(
            msg("status"),
            [msg("still-to-lay", n=len(self.pack) - score) for score in self.scores()],
            self.scores(),
        )
