"""Klondike's table: the seven columns at full height, between the stock and the foundations."""

from collections.abc import Iterator

from compendium.engine import HIDDEN
from compendium.games.patience.building import HOME, STOCK, WASTE, foundation, under
from compendium.games.patience.display_columns import (
    FINISH,
    FoundationDisplay,
    outlook,
    split_columns,
    still_column,
    still_stack,
)
from compendium.games.patience.klondike.rules import COLUMNS, UNCOVERED, Klondike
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

_CARD, _HOME_CARD = 122, 102
_STOCK = Box(18, 22, _CARD, _CARD / CARD_ASPECT)
_WASTE = _STOCK.moved(0, 250)
_TABLEAU = Box(170, 22, 926, 622).columns(7, 12)
_HOMES = Box(1120, 20, _HOME_CARD, 622).rows(4, 10)

_TILE_TOP = {0: HIDDEN, 1: "4C", 3: "AH", 4: "2S", 5: "", 6: ""}
_TILE_COLUMNS = ("KD QS", "9S", "8H 7C", "5C", "TD", "7S", "3H")
_THREE_TURNED = Pile("turned", ["JS", "2C", "6D"], Box(126, 80, 164, 100 / CARD_ASPECT), 100, "row")
_MIDGAME = {
    "columns": split_columns("KS QH JC TD | 9C | 8H 7S 6D | QC | 5H 4S | JD | 3H"),
    "face_down": split_columns("| 2D | KH | 4C 9D | TS 6C QD | 7H 3S KC 5D | 8S JH 4D TC AD"),
    "foundations": ["2H", "AC", "2S"],
    "waste": ["9H", "6S"],
    "stock": ["5C"],
}


class KlondikeDisplay(FoundationDisplay[Klondike]):
    rests = {UNCOVERED: 0}
    pictures = Pictures(
        table=Script(1, "turn", position=_MIDGAME),
        tile=CutOut(
            [
                *(still_stack(cards, 15 + 61 * place, 14, 52) for place, cards in _TILE_TOP.items()),
                *(
                    still_column("?? " * n + cards, 15 + 61 * n, 104, 52)
                    for n, cards in enumerate(_TILE_COLUMNS)
                ),
            ],
            TILE,
        ),
        steps=[
            CutOut(
                [still_column("?? ?? 9S 8H 7C", 30, 22, 108), still_column("KD QS JH TC", 162, 22, 108)], STEP
            ),
            CutOut([still_stack("?? ?? ?? ??", 24, 66, 116), still_stack("6D", 160, 66, 116)], STEP),
            CutOut([Pile("home", ["AH", "2H", "3H", "4H"], Box(20, 56, 260, 188), 126, "row")], STEP),
        ],
    ).under("draw", "3", {2: CutOut([still_stack("?? ?? ?? ??", 14, 80, 100), _THREE_TURNED], STEP)})

    def layout(self) -> Layout:
        game, sure = self.game, self.game.is_as_good_as_won()
        parts = [
            *_stock(game),
            _waste(game),
            *(
                self.column_pile(n, box, _CARD, "K", game.table[under(n)])
                for n, box in zip(COLUMNS, _TABLEAU, strict=True)
            ),
            *self.foundations(_HOMES, _HOME_CARD, live=game.options.take_back),
        ]
        return Layout(
            parts,
            msg("status", n=game.moves_made),
            [SeatNote(msg("face-down", n=game.face_down()), game.at_home(), msg("of-52"))],
            gestures=list(self.gestures()),
            obvious=self.obvious(),
            order=FINISH if sure else None,
            advice=self.advice_on_picked() or outlook(sure, game.moves_left),
            source=_STOCK.centre,
        )

    def gestures(self) -> Iterator[Gesture]:
        yield from super().gestures()
        for move in self.viewpoint.moves if self.game.options.take_back else ():
            # The top card of a foundation is then a spot, and covers that of its pile.
            if move.endswith(HOME) and (home := self.game.table[foundation(move[1])]):
                yield Gesture(move, [move.split()[0], home[-1]])


def _stock(game: Klondike) -> list[Part]:
    cards, left = game.table[STOCK], game.redeals_left()
    again = bool(game.table[WASTE]) and left != 0
    spot = "turn" if cards else "redeal"
    passes = msg("pass-unlimited" if left is None else "pass", n=game.redeals + 1, of=game.passes)
    return [
        Pile(STOCK, cards, _STOCK, _CARD, face_down=True, spot=spot, outline=msg("again") if again else "×"),
        Label(msg("cards", n=len(cards)), (_STOCK.cx, _STOCK.bottom + 40), passes, "felt", width=136),
    ]


def _waste(game: Klondike) -> Pile:
    cards = game.table[WASTE]
    if game.options.draw == 1:
        return Pile(WASTE, cards, _WASTE, _CARD, live=True, outline="")
    return Pile(WASTE, cards[-3:], _WASTE._replace(h=300), _CARD, "column", live=True, outline="")
