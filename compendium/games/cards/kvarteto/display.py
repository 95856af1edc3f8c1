"""Kvarteto's table: the pictures that one may ask for lie in the middle, to be pointed at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from compendium.engine import Moment, hand
from compendium.games.cards.kvarteto.rules import (
    ANSWERED,
    QUARTET_IS_LAID,
    STOCK,
    Kvarteto,
    Question,
    lacking,
    laid,
)
from compendium.games.display.figures import Mat
from compendium.games.display.seating import (
    along_the_top,
    card_at,
    closed_hand,
    near_hand,
    new_badges,
    rivals,
)
from compendium.games.display.sheets import name_cell, score_notes
from compendium.games.display.stills import card, fan
from compendium.games.packs import by_rank
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Board,
    Box,
    Cell,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Look,
    Part,
    Pictures,
    Piece,
    Pile,
    Point,
    Row,
    Script,
    Sheet,
    Token,
)
from compendium.message import msg

_WISHES = Box(128, 206, 648, 234)
_OWN_QUARTETS = Box(784, 214, 100, 228)
_STOCK_AT = (72, 328)
_HAND = Box(22, 452, 860, 166)
_SIDE_BY_SIDE = 11
_LARGEST_WISH, _PITCH = 132, 1.14


@dataclass(frozen=True)
class Wish(Look):
    """The round picture of a card that is asked for."""

    card: str


def _spot(seat: int) -> str:
    return f"seat {seat}"


def _wishes(places: dict[str, Point], size: float, *, live: bool = False) -> Board:
    pieces = [Piece(Wish(code), 0, code) for code in places]
    return Board(places, size, pieces, scenery=() if live else list(places), marked=False, deepened=False)


class KvartetoDisplay(Display[Kvarteto]):
    rests = {ANSWERED: 1700, QUARTET_IS_LAID: 1100}
    pictures = Pictures(
        table=Script(
            3,
            "ask 1 AS",
            position={
                "hands": [
                    ["AC", "AH", "AD", "KC", "KH", "QS", "QD", "9H", "9C", "9D", "7C"],
                    ["AS", "KS", "QC", "9S", "7H", "8C", "8H"],
                    ["KD", "QH", "7S", "7D", "8S", "8D", "TC", "TH", "TS", "TD"],
                ]
            },
        ),
        tile=CutOut(
            [
                card("AC", (82, 150), 124, -12),
                card("AH", (178, 132), 124, -4),
                card("AS", (272, 132), 124, 4),
                card("AD", (366, 150), 124, 12),
            ],
            TILE,
        ),
        steps=[
            CutOut([_wishes({"KD": (150, 66)}, 108), fan("KC KH KS", Box(12, 136, 276, 156), 104)], STEP),
            CutOut(
                [
                    _wishes({"KD": (74, 150)}, 108),
                    Label("", (156, 150), style="felt", sign="arrow", size=36),
                    Token(1, (232, 150), 92),
                ],
                STEP,
            ),
            CutOut(
                [
                    card(code, (98 + 104 * (at % 2), 79 + 142 * (at // 2)), 94)
                    for at, code in enumerate(("KC", "KH", "KS", "KD"))
                ],
                STEP,
            ),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        held = by_rank(game.table[hand(viewpoint.near)])
        parts = [*self._rivals(), *self._quartets(viewpoint.near, _OWN_QUARTETS)]
        if stock := game.table[STOCK]:
            parts += [Pile(STOCK, stock, card_at(_STOCK_AT, 88), 88), Label(len(stock), (_STOCK_AT[0], 396))]
        # Side by side, as a picture card has no corner to know it by.
        width = 110 if len(held) > _SIDE_BY_SIDE else min(110, _HAND.w / max(1, len(held)))
        badges = new_badges(game, viewpoint.near)
        parts += near_hand(viewpoint, held, _HAND, width, choosing=False, badges=badges, spread="row")
        if viewpoint.moves:
            parts.append(_in_rows(lacking(held)))
        elif game.questions and not game.result:
            parts += _question(game.questions[-1])
        left = (len(stock) + sum(len(game.table[hand(seat)]) for seat in range(game.players))) // 4
        return Layout(
            parts,
            msg("status", n=left),
            score_notes(game.scores(), "unit.quartets"),
            list(self._gestures()),
            advice=msg("whom") if viewpoint.picked else None,
            source=_STOCK_AT,
        )

    def _gestures(self) -> Iterator[Gesture]:
        """With only one player to ask, the picture says it all."""
        for move in self.viewpoint.moves:
            _, seat, code = move.split()
            yield Gesture(move, [code, _spot(int(seat))] if len(self.game.holders()) > 2 else [code])

    def _places(self) -> dict[int, Box]:
        return along_the_top(rivals(self.game, self.viewpoint), 290, 184)

    def _rivals(self) -> Iterator[Part]:
        for seat, place in self._places().items():
            yield Figure(Mat(), place, spot=_spot(seat))
            upper = Box(place.x + 4, place.y + 6, place.w - 8, 112)
            yield from closed_hand(self.game, seat, upper, seat == self.viewpoint.to_move)
            yield from self._quartets(seat, _shelf(place))

    def _quartets(self, seat: int, box: Box) -> Iterator[Part]:
        """A small stack for each, along the longer side of the box."""
        cards = self.game.table[laid(seat)]
        width = min(box.w - 12, box.h * CARD_ASPECT)
        for number in range(count := len(cards) // 4):
            share = number - (count - 1) / 2
            if box.w > box.h:
                at = box.cx + share * min(width + 8, (box.w - width) / max(1, count - 1)), box.cy
            else:
                at = box.cx, box.cy + share * (box.h - width / CARD_ASPECT) / max(2, count - 1)
            quartet = cards[4 * number : 4 * number + 4]
            yield Pile(f"{laid(seat)} {number}", quartet, card_at(at, width), width)

    def cheer(self, moment: Moment) -> Point | None:
        if moment != QUARTET_IS_LAID:
            return None
        place = self._places().get(self.game.last_laid)
        return (_shelf(place) if place else _OWN_QUARTETS).centre

    def account(self) -> Sheet:
        game = self.game
        rows = [
            Row(
                [name_cell(seat), Cell(cards=game.table[laid(seat)][3::4]), Cell(count, style="bold")],
                height=1.5,
            )
            for seat, count in enumerate(game.quartets)
        ]
        return Sheet(msg("account"), rows, (1.5, 3.6, 0.6), "llr")


def _shelf(place: Box) -> Box:
    return Box(place.x + 12, place.bottom - 59, place.w - 24, 54)


def _in_rows(wanted: Sequence[str]) -> Board:
    """As large as they can be."""

    def pitch_in(rows: int) -> float:
        return min(_LARGEST_WISH * _PITCH, _WISHES.h / rows, _WISHES.w / ceil(len(wanted) / rows))

    rows = max((1, 2, 3), key=pitch_in)
    pitch, across = pitch_in(rows), ceil(len(wanted) / rows)
    places = {}
    for index, code in enumerate(wanted):
        row, column = divmod(index, across)
        in_row = min(across, len(wanted) - row * across)
        places[code] = (
            _WISHES.cx + (column - (in_row - 1) / 2) * pitch,
            _WISHES.cy + (row - (rows - 1) / 2) * pitch,
        )
    return _wishes(places, pitch / _PITCH, live=True)


def _question(question: Question) -> list[Part]:
    """Who asked whom for which picture, and the answer."""
    x, y = _WISHES.centre
    answer, sign = ("answer.yes", "tick") if question.given else ("answer.no", "close")
    return [
        Label(msg("question", card=question.card), (x - 208, y - 44), style="bubble", size=20, width=236),
        Token(question.asker, (x - 208, y + 30), 72),
        _wishes({question.card: (x, y)}, 164),
        Label(msg(answer), (x + 208, y - 44), style="bubble", sign=sign, size=20, width=236),
        Token(question.asked, (x + 208, y + 30), 72),
    ]
