"""Klondike's table: stock, waste and foundations above the seven columns."""

from collections.abc import Iterator, Sequence

from compendium.engine import HIDDEN
from compendium.games.patience.building import STOCK, WASTE, column, foundation, under
from compendium.games.patience.klondike.rules import COLUMNS, UNCOVERED, Klondike
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Box,
    Cell,
    CutOut,
    Display,
    Gesture,
    Label,
    Layout,
    Order,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    SeatNote,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, msg

_CARD = 104
_TOP = Box(30, 24, 844, _CARD / CARD_ASPECT).columns(7, 19)
_TABLEAU = Box(30, 214, 844, 432).columns(7, 19)
_HOMES = "HCDS"
_WARN_AT = 25


def _column(cards: str, x: float, y: float, width: float) -> Pile:
    return Pile(f"{x} {y}", cards.split(), Box(x, y, width, 290 - y), width, "column")


def _stack(cards: str, x: float, y: float, width: float) -> Pile:
    return Pile(f"{x} {y}", cards.split(), Box(x, y, width, width / CARD_ASPECT), width, outline="A")


def _columns(text: str) -> list[list[str]]:
    return [cards.split() for cards in text.split("|")]


_TILE_TOP = {0: HIDDEN, 1: "4C", 3: "AH", 4: "2S", 5: "", 6: ""}
_TILE_COLUMNS = ("KD QS", "9S", "8H 7C", "5C", "TD", "7S", "3H")
_THREE_TURNED = Pile("turned", ["JS", "2C", "6D"], Box(126, 80, 164, 100 / CARD_ASPECT), 100, "row")
_MIDGAME = {
    "columns": _columns("KS QH JC TD | 9C | 8H 7S 6D | QC | 5H 4S | JD | 3H"),
    "face_down": _columns("| 2D | KH | 4C 9D | TS 6C QD | 7H 3S KC 5D | 8S JH 4D TC AD"),
    "foundations": ["2H", "AC", "2S"],
    "waste": ["9H", "6S"],
    "stock": ["5C"],
}


class KlondikeDisplay(Display[Klondike]):
    rests = {UNCOVERED: 0}
    pictures = Pictures(
        table=Script(1, "turn", position=_MIDGAME),
        tile=CutOut(
            [
                *(_stack(cards, 15 + 61 * place, 14, 52) for place, cards in _TILE_TOP.items()),
                *(_column("?? " * n + cards, 15 + 61 * n, 104, 52) for n, cards in enumerate(_TILE_COLUMNS)),
            ],
            TILE,
        ),
        steps=[
            CutOut([_column("?? ?? 9S 8H 7C", 30, 22, 108), _column("KD QS JH TC", 162, 22, 108)], STEP),
            CutOut([_stack("?? ?? ?? ??", 24, 66, 116), _stack("6D", 160, 66, 116)], STEP),
            CutOut([Pile("home", ["AH", "2H", "3H", "4H"], Box(20, 56, 260, 188), 126, "row")], STEP),
        ],
    ).under("draw", "3", {2: CutOut([_stack("?? ?? ?? ??", 14, 80, 100), _THREE_TURNED], STEP)})

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts = [*_stock(game), _waste(game), *_foundations(game)]
        for number, box in zip(COLUMNS, _TABLEAU, strict=True):
            cards = [*game.table[under(number)], *game.table[column(number)]]
            spot = None if cards else column(number)
            parts.append(Pile(column(number), cards, box, _CARD, "column", live=True, spot=spot, outline="K"))
        return Layout(
            parts,
            msg("status", n=game.moves_made),
            [SeatNote(msg("face-down", n=game.face_down()), game.at_home(), msg("of-52"))],
            gestures=list(_gestures(game, viewpoint.moves)),
            order=Order(msg("order.finish")) if game.is_as_good_as_won() else None,
            advice=_advice(game, viewpoint),
            source=_TOP[0].centre,
        )

    def account(self) -> Sheet:
        game = self.game
        rows = []
        for suit in _HOMES:
            cards = game.table[foundation(suit)]
            progress = Cell(len(cards), meter=(len(cards), 13))
            rows.append(Row([msg(f"suit.{suit}"), Cell(cards=cards[-1:]), progress]))
        rows.append(
            Row([Cell(msg("total"), style="bold"), "", Cell(game.at_home(), style="bold")], ruled=True)
        )
        return Sheet(msg("account"), rows, (1, 1, 3), "lcc", note=msg("status", n=game.moves_made))


def _stock(game: Klondike) -> list[Part]:
    cards, left, box = game.table[STOCK], game.redeals_left(), _TOP[0]
    again = bool(game.table[WASTE]) and left != 0
    spot = "turn" if cards else "redeal"
    passes = msg("pass-unlimited" if left is None else "pass", n=game.redeals + 1, of=game.passes)
    return [
        Pile(STOCK, cards, box, _CARD, face_down=True, spot=spot, outline=msg("again") if again else "×"),
        Label(
            msg("dotted", a=msg("cards", n=len(cards)), b=passes),
            (box.x, 194),
            None,
            "felt",
            size=15,
            align="left",
        ),
    ]


def _waste(game: Klondike) -> Pile:
    cards = game.table[WASTE]
    if game.options.draw == 1:
        return Pile(WASTE, cards, _TOP[1], _CARD, live=True, outline="")
    box = _TOP[1]._replace(w=_CARD + 36 * max(0, len(cards[-3:]) - 1))
    return Pile(WASTE, cards[-3:], box, _CARD, "row", live=True, outline="")


def _foundations(game: Klondike) -> Iterator[Part]:
    live = game.options.take_back
    for suit, box in zip(_HOMES, _TOP[3:], strict=True):
        name = foundation(suit)
        yield Pile(
            name, game.table[name], box, _CARD, live=live, spot=name, outline=msg("ace", card="A" + suit)
        )


def _gestures(game: Klondike, moves: Sequence[str]) -> Iterator[Gesture]:
    for move in moves:
        match move.split():
            case [card, "home"]:
                home = foundation(card[1])
                yield Gesture(move, [card, home])
                yield Gesture(move, [card, card])
                if game.options.take_back and game.table[home]:
                    yield Gesture(move, [card, game.table[home][-1]])
            case [card, "to", number]:
                name = column(int(number))
                yield Gesture(move, [card, game.table[name][-1] if game.table[name] else name])


def _advice(game: Klondike, viewpoint: Viewpoint) -> Msg | None:
    if viewpoint.picked:
        return msg(
            "picked.home" if f"{viewpoint.picked[0]} home" in viewpoint.moves else "picked",
            card=viewpoint.picked[0],
        )
    if game.is_as_good_as_won():
        return msg("all-open")
    return msg("moves-left", n=game.moves_left) if game.moves_left <= _WARN_AT else None
