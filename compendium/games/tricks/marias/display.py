"""How Mariáš looks: a beer mat with the parts of the deal, a saucer of coins each, and the bill."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from compendium.engine import HIDDEN
from compendium.games.display.stills import card, step
from compendium.games.tricks.display import TrickDisplay
from compendium.games.tricks.display_sheets import lines
from compendium.games.tricks.display_table import heap
from compendium.games.tricks.marias.bidding import GOOD, TALON, WITH_TRUMPS, chosen_by
from compendium.games.tricks.marias.rules import Marias
from compendium.games.tricks.marias.sums import deal_sums
from compendium.layout import TILE, Box, CutOut, Figure, Layout, Part, Pictures, Pile, Row, Script
from compendium.message import Msg, Text, msg

_MAT = Box(690, 228, 176, 176)
_SAUCERS = ((278, 388), (292, 112), (612, 112))
_HANDS = (
    "AS TS KS QS 7S AH 8D  AC TC 9C JS 9S  KH QH 9H 8S KD  AD TD 7C 8C 7H  KC QC JD 9D TH  JC JH 8H QD 7D"
)


@dataclass(frozen=True)
class BeerMat:
    lines: Sequence[tuple[Text, int]]
    """Each part, with a pencil stroke for each of its doubles."""


@dataclass(frozen=True)
class Saucer:
    balance: int


class MariasDisplay(TrickDisplay[Marias]):
    unit = "unit.score"
    pictures = Pictures(
        table=Script(
            3,
            "7S, trumps, 7C, 8C, good, good, seven, double game, good, good, double game, good, good, good, "
            "QS, 9S, 8S, 7H, TH, 8H, JD, QD",
            packs=[_HANDS.split()],
        ),
        tile=CutOut(
            [
                Figure(BeerMat([(msg("part.game"), 2), (msg("part.seven"), 1)]), Box(236, 32, 208, 208)),
                card("KH", (88, 140), 140, -12),
                card("QH", (168, 136), 140, 7),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.trumps"), "AS TS KS 7S"),
            step(msg("step.beat"), "9D KD TD"),
            step(msg("step.count"), "AC TC KH QH"),
        ],
    )

    def layout(self) -> Layout:
        return replace(super().layout(), preselected=GOOD if GOOD in self.viewpoint.moves else None)

    def label(self, move: str) -> Msg:
        return self.game.name_of_call(move)

    def headline(self) -> Text:
        game = self.game
        if game.contract and game.contract != WITH_TRUMPS:
            return msg(f"headline.{game.contract}")
        return msg("trumps-are.secret") if game.phase != "choosing" and not game.trump else super().headline()

    def detail(self) -> Text:
        return msg("declared", who=self.game.declarer)

    def roles(self, seat: int) -> list[Text]:
        return [msg("role.declarer" if seat == self.game.declarer else "role.defender"), *super().roles(seat)]

    def badges(self) -> Mapping[str, Text]:
        chosen = self.game.table[chosen_by(self.viewpoint.near)]
        return {code: msg("badge.trump") for code in chosen if code != HIDDEN}

    def put_down(self) -> Sequence[str]:
        talon = self.game.table[TALON]
        return talon if len(talon) == 1 and self.viewpoint.moves else ()

    def trophies(self, seat: int) -> Sequence[str]:
        """A marriage's first card, once its trick has been taken in."""
        game = self.game
        gone = game.captured(*range(game.players))
        return [code for who, code in game.marriages if who in game.side(seat) and code in gone]

    def picture(self) -> list[Part]:
        game, talon = self.game, self.game.table[TALON]
        lines = [
            (msg(f"part.{name}-against" if part.against else f"part.{name}"), part.doubles)
            for name, part in game.parts.items()
        ]
        parts: list[Part] = [Figure(BeerMat(lines), _MAT)]
        for seat, balance in enumerate(game.totals):
            parts.append(Figure(Saucer(balance), Box.around(_SAUCERS[self.place(seat)], 66, 40)))
        if game.table[chosen_by(game.eldest)]:
            parts.append(Pile("chosen", [HIDDEN], Box.around((452, 200), 1, 1), 92, angle=90))
        if self.put_down():
            parts.append(Pile(TALON, talon, self.places.stock, 62, live=True))
        elif talon:
            parts += heap(TALON, talon, Box(22, 256, 216, 56), msg("talon"))
        return parts

    def sums(self) -> list[Row]:
        game = self.game
        counts = None
        if game.tricks and game.contract == WITH_TRUMPS:
            counts = game.count(game.declarer), game.count(game.left_of(game.declarer))
        return lines(deal_sums(game, bool(game.tricks), counts))
