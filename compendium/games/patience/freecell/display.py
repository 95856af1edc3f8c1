"""FreeCell's table: the cells and the foundations above the eight columns."""

from collections.abc import Iterator

from compendium.games.patience.display_columns import (
    FINISH,
    FoundationDisplay,
    outlook,
    still_column,
    still_stack,
)
from compendium.games.patience.freecell.rules import CELL, COLUMNS, FreeCell
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Box,
    CutOut,
    Gesture,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    SeatNote,
)
from compendium.message import msg

_CARD, _TOP_CARD = 124, 108
_CELLS = Box(26, 20, 474, _TOP_CARD / CARD_ASPECT).columns(4, 14)
_HOMES = Box(740, 20, 474, _TOP_CARD / CARD_ASPECT).columns(4, 14)
_TABLEAU = Box(26, 196, 1188, 450).columns(8, 28)


def _cells_with_a_king(count: int) -> CutOut:
    places = Box(14, 26, 272, 0).columns(4, 8)[:count]
    cells = [still_stack("" if n else "KS", box.x, box.y, box.w, "") for n, box in enumerate(places)]
    return CutOut([*cells, still_column("7D AH", 96, 128, 96)], STEP)


class FreeCellDisplay(FoundationDisplay[FreeCell]):
    pictures = (
        Pictures(
            table=Script(1, "3D to cell, 2C to cell, AC home, 2C home, AS home", seed=1),
            tile=CutOut(
                [
                    *(
                        still_stack(card, 20 + 106 * n, 14, 90, "")
                        for n, card in enumerate(("KH", "", "QS", ""))
                    ),
                    *(
                        still_column(cards, 20 + 106 * n, 156, 90, 400)
                        for n, cards in enumerate(("JD 4C 9S", "TC 9H 8S", "AD KC 6H", "5S QD JC"))
                    ),
                ],
                TILE,
            ),
            steps=[
                CutOut(
                    [still_column("4D 9S 8H 7C", 30, 22, 108), still_column("2S KD QS JH", 162, 22, 108)],
                    STEP,
                ),
                _cells_with_a_king(4),
                CutOut([Pile("home", ["AS", "2S", "3S", "4S"], Box(20, 56, 260, 188), 126, "row")], STEP),
            ],
        )
        .under("cells", "3", {2: _cells_with_a_king(3)})
        .under("cells", "2", {2: _cells_with_a_king(2)})
    )

    def layout(self) -> Layout:
        game, sure = self.game, self.game.is_as_good_as_won()
        parts: list[Part] = [
            *(
                Pile(name, game.table[name], box, _TOP_CARD, live=True, spot=name, outline="")
                for name, box in zip(game.cells, _CELLS, strict=False)
            ),
            Label(
                msg("cards-object", n=min(13, game.longest_run())),
                (620, 98),
                msg("may-move"),
                size=24,
                width=212,
            ),
            *self.foundations(_HOMES, _TOP_CARD),
            *(self.column_pile(n, box, _CARD, "") for n, box in zip(COLUMNS, _TABLEAU, strict=True)),
        ]
        return Layout(
            parts,
            msg("status", n=game.moves_made),
            [SeatNote(score=game.at_home(), unit=msg("of-52"))],
            gestures=list(self.gestures()),
            obvious=self.obvious(),
            order=FINISH if sure else None,
            advice=self.advice_on_picked() or outlook(sure, game.moves_left),
            source=(620, 98),
        )

    def gestures(self) -> Iterator[Gesture]:
        yield from super().gestures()
        for move in self.viewpoint.moves:
            if move.endswith(CELL):
                yield from (Gesture(move, [move.split()[0], cell]) for cell in self.game.empty_cells())
