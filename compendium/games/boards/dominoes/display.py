"""The table of Dominoes: the line winds between the hands, and its open ends show the numbers wanted."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from compendium.engine import HIDDEN, Moment, hand
from compendium.games.boards.dominoes.display_line import wind
from compendium.games.boards.dominoes.rules import (
    DRAW,
    HAND_IS_OVER,
    HAND_IS_SCORED,
    SIDES,
    STOCK,
    Dominoes,
    pips,
    tile_of,
)
from compendium.games.display.seating import along_the_top, new_badges, rivals
from compendium.games.display.sheets import column_heads, name_cell, score_notes, score_sheet, summed
from compendium.layout import (
    DOMINO_ASPECT,
    STEP,
    TILE,
    Box,
    Cell,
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
    Row,
    Script,
    Sheet,
)
from compendium.message import msg

_ROOM = Box(14, 136, 876, 324)
_HAND = Box(128, 492, 760, 152)
_STOCK_AT = (66, 550)


@dataclass(frozen=True)
class End:
    """An open end of the line."""

    number: str


def _tile(lying: str, at: Point, width: float, angle: float = 0) -> Pile:
    tile = tile_of(lying)
    return Pile(f"line {tile}", [tile], Box.around(at, 1, 1), width, angle=angle, aspect=DOMINO_ASPECT)


def _row(seat: int, tiles: Sequence[str], box: Box) -> Pile:
    """No tile covers another."""
    width = min(box.h * DOMINO_ASPECT, box.w / 1.07 / max(1, len(tiles)))
    return Pile(hand(seat), tiles, box, width, "row", aspect=DOMINO_ASPECT)


def _end(number: str, at: Point, width: float, spot: str | None = None) -> Figure:
    return Figure(End(number), Box.around(at, width, width), 240, spot, spot)


class DominoesDisplay(Display[Dominoes]):
    rests = {HAND_IS_OVER: 1500, HAND_IS_SCORED: 0}
    pictures = Pictures(
        table=Script(
            3,
            position={
                "hands": [["43", "61", "20", "55", "21"], ["00", "10", "30"], ["40", "50", "60", "11"]],
                "line": ["15", "53", "33", "32", "22", "26", "66", "64", "44", "45", "52", "24", "41", "13"],
            },
        ),
        tile=CutOut(
            [
                _tile("53", (94, 96), 76, -90),
                _tile("33", (208, 96), 76),
                _tile("63", (322, 96), 76, 90),
                _tile("61", (360, 210), 76),
                _tile("42", (98, 226), 76, 98),
            ],
            TILE,
        ),
        steps=[
            CutOut(
                [_end("5", (44, 150), 62), _tile("53", (150, 150), 66, -90), _end("3", (256, 150), 62)], STEP
            ),
            CutOut([_tile("53", (82, 150), 68, -90), _tile("31", (218, 150), 68, -90)], STEP),
            CutOut(
                [
                    Pile(STOCK, [HIDDEN] * 5, Box(20, 70, 120, 160), 80, aspect=DOMINO_ASPECT),
                    _tile("43", (214, 150), 80, 10),
                ],
                STEP,
            ),
        ],
    )

    def layout(self) -> Layout:
        game, line = self.game, list(self._line())
        number = len(game.outcomes) + (0 if game.is_scored else 1)
        ends = game.ends()
        return Layout(
            [*self._rivals(), *self._stock(), *line, *self._own()],
            msg("status.target", n=game.target, hand=number) if game.target else msg("status.one-hand"),
            score_notes(game.scores(), "unit.points"),
            list(self._gestures()),
            buttons=[DRAW],
            advice=msg("which-end") if self.viewpoint.picked else None,
            reminder=msg("ends", a=ends["left"], b=ends["right"]) if ends else None,
            hand_place=Box(10, 466, 884, 184),
            on_phone=[part for part in line if isinstance(part, Figure)],
            source=_STOCK_AT,
        )

    def _gestures(self) -> Iterator[Gesture]:
        """A tile that fits only one end goes there by itself."""
        layings = [move.split() for move in self.viewpoint.moves if move.endswith(SIDES)]
        ways = Counter(tile for tile, _ in layings)
        for tile, side in layings:
            yield Gesture(f"{tile} {side}", [tile, side] if ways[tile] > 1 else [tile])

    def _line(self) -> Iterator[Part]:
        game = self.game
        if game.line:
            width, tiles, ends = wind(game.line, game.opener, _ROOM)
            yield from (_tile(tile, centre, width, angle) for tile, centre, angle in tiles)
            if not game.is_scored:
                yield from (_end(number, ends[side], width, side) for side, number in game.ends().items())

    def _holder(self, seat: int, at: Point, width: float) -> Label:
        text = msg("holder", who=seat, n=len(self.game.table[hand(seat)]))
        return Label(text, at, seat=seat, size=16, width=width, lit=seat == self.viewpoint.to_move)

    def _rivals(self) -> Iterator[Part]:
        for seat, place in along_the_top(rivals(self.game, self.viewpoint), 600, 112).items():
            yield _row(seat, self.game.held(seat), Box(place.x + 6, place.y, place.w - 12, 76))
            yield self._holder(seat, (place.cx, place.bottom - 14), place.w)

    def _own(self) -> Iterator[Part]:
        game, near = self.game, self.viewpoint.near
        if self.viewpoint.viewer == near:
            choosing = bool(self.viewpoint.moves)
            row = _row(near, game.held(near), _HAND)
            yield replace(row, live=choosing, hand=choosing, badges=new_badges(game, near))
        else:
            yield _row(near, game.held(near), Box(_HAND.x, _HAND.y, _HAND.w, 116))
            yield self._holder(near, (_HAND.cx, _HAND.bottom - 12), 300)

    def _stock(self) -> Iterator[Part]:
        if self.game.may_draw():
            tiles, spot = self.game.table[STOCK], DRAW if self.viewpoint.moves else None
            yield Pile(STOCK, tiles, Box.around(_STOCK_AT, 1, 1), 56, spot=spot, aspect=DOMINO_ASPECT)
            yield Label(len(tiles), (_STOCK_AT[0], 632))

    def cheer(self, moment: Moment) -> Point | None:
        has_gone_out = moment == HAND_IS_OVER and not self.game.held(self.game.turn)
        return _ROOM.centre if has_gone_out else None

    def sheet(self, moment: Moment) -> Sheet | None:
        return self._last_hand() if moment == HAND_IS_SCORED else None

    def _last_hand(self) -> Sheet:
        left_over, winners, points = self.game.outcomes[-1]
        rows = [column_heads("left-over", "pips", "points")]
        for seat, tiles in enumerate(left_over):
            gain = Cell(f"+{points}" if seat in winners else "", style="bold")
            cells = [name_cell(seat), Cell(cards=tiles), Cell(pips(tiles)), gain]
            rows.append(Row(cells, lit=seat in winners, height=1.6))
        return Sheet(
            msg("account.blocked" if all(left_over) else "account.out"), rows, (1.6, 3, 0.8, 0.8), "llc"
        )

    def account(self) -> Sheet:
        game = self.game
        if game.target is None and game.outcomes:
            return self._last_hand()
        gains = [
            summed([outcome.points for outcome in game.outcomes if seat in outcome.winners])
            for seat in range(game.players)
        ]
        return score_sheet(msg("account.hands"), gains, game.points)
