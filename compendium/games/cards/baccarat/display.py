"""Baccarat's half-moon table, and the sheet of a coup."""

from dataclasses import dataclass
from math import cos, sin

from compendium.engine import HIDDEN, Moment, hand
from compendium.engine.script import dealt
from compendium.games.cards.baccarat.rules import DRAWN, SHOE, SHOWN, USED, Baccarat, worth
from compendium.games.display.figures import Ring
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import name_cell, score_sheet
from compendium.games.display.stills import card, step
from compendium.layout import (
    CARD_ASPECT,
    SCORE_SHEET,
    TILE,
    Box,
    Cell,
    Chips,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Text, msg


@dataclass(frozen=True)
class HalfMoon:
    """The table, with its straight side to the banker."""


class BaccaratDisplay(Display[Baccarat]):
    rests = {DRAWN: 700, SHOWN: 1200}
    pictures = Pictures(
        table=Script(
            4,
            "stake 3, stake 1, stake 5, draw, stand",
            packs=[dealt("2S 3H", "KD 7C", "4C QH", "AH 5D", then="4D")],
        ),
        tile=CutOut(
            [
                Figure(HalfMoon(), Box(14, 20, 420, 236)),
                card("4C", (170, 124), 116, -8),
                card("5D", (274, 124), 116, 8),
                Label("9", (224, 224), size=34, lit=True),
            ],
            TILE,
        ),
        steps=[
            step("4 + 5 = 9", "4C 5D"),
            step("6 + 8 + 5 = 19", "6C 8D 5S"),
            step(msg("step.banker"), "AH 7D"),
        ],
    )

    def _seat(self, seat: int, at: Point, width: float, lit: bool) -> list[Part]:
        game = self.game
        cards = sorted(game.table[hand(seat)], key=lambda code: code != HIDDEN)
        count = worth(cards) if cards and HIDDEN not in cards else None
        name = msg("name", who=seat) if count is None else msg("dotted", a=msg("name", who=seat), b=count)
        height = width / CARD_ASPECT
        return [
            Pile(hand(seat), cards, Box.around(at, 1.75 * width, height), width, "row"),
            Label(name, (at[0], at[1] + height / 2 + 20), seat=seat, size=16, width=2.1 * width, lit=lit),
        ]

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts: list[Part] = [
            Figure(HalfMoon(), Box(16, 16, 872, 628)),
            Pile(SHOE, game.table[SHOE], card_at((660, 110), 84), 84, angle=-70),
            Pile(USED, game.table[USED], card_at((240, 110), 64), 64, face_down=True),
            *self._seat(game.banker, (452, 112), 104, game.banker == viewpoint.to_move),
        ]
        punters = game.round_from(game.banker)[1:]
        for index, seat in enumerate(punters):
            angle = (index - (len(punters) - 1) / 2) * min(0.62, 2.74 / max(1, len(punters) - 1))
            ring = (452 - 236 * sin(angle), 160 + 200 * cos(angle))
            parts += [
                Figure(Ring(), Box.around(ring, 62, 46)),
                Chips(f"stake {seat}", game.stakes.get(seat, 0), (ring[0], ring[1] + 10), 32, seat, False),
            ]
            parts += self._seat(
                seat,
                (452 - 364 * sin(angle), 150 + 356 * cos(angle)),
                112 if len(punters) < 4 else 64,
                seat == viewpoint.to_move,
            )
        notes = [
            SeatNote(msg("banker") if seat == game.banker else None, score, msg("unit.tokens", n=score))
            for seat, score in enumerate(game.scores())
        ]
        return Layout(
            parts,
            msg("status", n=game.coup, of=game.coups),
            notes,
            hand_place=Box(14, 14, 290, 250),
            reminder=msg("banks", who=game.banker),
            peeks=[SCORE_SHEET] if game.coup > 1 else [],
            source=(660, 110),
        )

    def deal_story(self, moment: Moment) -> Text | None:
        sheet = self.sheet(moment)
        return sheet.title if sheet else None

    def account(self) -> Sheet:
        game = self.game
        stories = [
            msg("won-and-lost", won=sum(g for g in gains if g > 0), lost=-sum(g for g in gains if g < 0))
            for gains in game.gains
        ]
        return score_sheet(msg("account"), stories, game.scores())

    def sheet(self, moment: Moment) -> Sheet | None:
        return self._coup_sheet() if moment == SHOWN else None

    def _coup_sheet(self) -> Sheet:
        game, rows = self.game, []
        for seat, held in game.shown.items():
            role = msg("banker") if seat == game.banker else msg("staked", n=game.stakes[seat])
            cards = Cell(worth(held), cards=held, style="bold")
            gain = Cell(game.gains[seat][-1], style="bold")
            rows.append(Row([name_cell(seat), cards, role, gain], lit=seat == game.banker, height=1.5))
        title = msg("bank-has", who=game.banker, n=worth(game.shown[game.banker]))
        return Sheet(title, rows, (1.5, 1.7, 1.1, 0.6), "lllr")
