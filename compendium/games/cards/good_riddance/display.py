"""The table of Good Riddance: four rows of thirteen places."""

from collections.abc import Sequence

from compendium.engine import Moment, hand
from compendium.engine.script import dealt
from compendium.games.cards.good_riddance.rules import ROWS, SETTLED, GoodRiddance
from compendium.games.display.seating import along_the_top, closed_hand, near_hand, rivals
from compendium.games.display.sheets import name_cell, score_sheet, summed
from compendium.games.display.stills import step
from compendium.games.packs import ACE_LOW, SUIT_ORDER, by_suit
from compendium.layout import (
    SCORE_SHEET,
    Box,
    Cell,
    CutOut,
    Display,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Text, msg

_HALF_LAID = "7C 8C 9C 5H 6H 7H 8H 9H TH 7S 8S 6S 9S TS JS"

_GRID = [row.columns(13) for row in Box(88, 116, 728, 312).rows(4)]


def _place(code: str) -> Box:
    return _GRID[SUIT_ORDER.index(code[1])][ACE_LOW.index(code[0])]


def _laid(codes: Sequence[str]) -> list[Part]:
    return [Pile(code, [code], _place(code), 51) for code in codes]


class GoodRiddanceDisplay(Display[GoodRiddance]):
    rests = {SETTLED: 700}
    pictures = Pictures(
        table=Script(
            4,
            "9H, TH, 9S, 8H, JH, 9C, 8S, 8C, TS, 9D, 7H, 7S",
            packs=[dealt("9H JH TS QH", "TH 9C 9D 2C", "9S 8S 7H 3C", "8H 8C 7S 4C")],
        ),
        tile=CutOut(_laid(_HALF_LAID.split()), Box(296, 110, 402, 244)),
        steps=[
            step(msg("step.spine"), "9C 9H 9S 9D"),
            step(msg("step.rows"), "8H 9H TH JH"),
            step(msg("step.pay"), "?? ?? ??"),
        ],
    ).under("card-points", "pips", {3: step("1 + 4 + 10 = 15", "AS 4D KC")})

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        laid = game.table[ROWS]
        parts = [
            part
            for seat, place in along_the_top(rivals(game, viewpoint), 200, 96).items()
            for part in closed_hand(game, seat, place, seat == viewpoint.to_move)
        ]
        parts += [
            Pile(code, [], _place(code), 51, outline=msg("rank", rank=code[0]))
            for code in sorted(game.open_places())
            if laid
        ]
        parts += [
            Label("", (50, row[0].cy), sign=suit, size=30, style="felt")
            for suit, row in zip(SUIT_ORDER, _GRID, strict=True)
        ]
        parts += _laid(laid) + near_hand(
            viewpoint,
            by_suit(game.table[hand(viewpoint.near)], ACE_LOW),
            Box(22, 458, 860, 180),
            122,
            choosing=True,
        )
        notes = [
            SeatNote(msg("cards", n=len(game.table[hand(seat)])), score, msg("unit.tokens", n=score))
            for seat, score in enumerate(game.scores())
        ]
        return Layout(
            parts,
            msg("status", n=game.deal, of=game.deals),
            notes,
            peeks=[SCORE_SHEET] if game.deal > 1 else [],
            reminder=msg("spine", rank=laid[0][0]) if laid else None,
        )

    def deal_story(self, moment: Moment) -> Text | None:
        sheet = self.sheet(moment)
        return sheet.title if sheet else None

    def account(self) -> Sheet:
        game = self.game
        return score_sheet(msg("account"), [summed(gains) for gains in game.gains], game.scores())

    def sheet(self, moment: Moment) -> Sheet | None:
        return self._deal_sheet() if moment == SETTLED else None

    def _deal_sheet(self) -> Sheet:
        game, rows = self.game, []
        for seat, gains in enumerate(game.gains):
            cards = Cell(cards=by_suit(game.table[hand(seat)], ACE_LOW))
            cells = [name_cell(seat), cards, Cell(gains[-1], style="bold")]
            rows.append(Row(cells, lit=seat == game.turn, height=1.4))
        title = msg("is-rid", who=game.turn, n=game.gains[game.turn][-1])
        return Sheet(title, rows, (1.4, 3.6, 0.6), "llr")
