"""Prší's kitchen table under a rainy window, with the wished suit or the penalty beside the pile."""

from collections.abc import Iterator
from dataclasses import dataclass

from compendium.engine import hand
from compendium.games.cards.prsi.laying import OBER
from compendium.games.cards.prsi.rules import DRAW, DRAWN, PILE, STAND, STOCK, TURNED_OVER, Prsi
from compendium.games.display.figures import Tablecloth
from compendium.games.display.seating import card_at, closed_hand, near_hand, new_badges, rivals
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import card, fan, step
from compendium.games.packs import by_suit
from compendium.layout import (
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Gesture,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import Msg, msg

_CARD = 124
_STOCK_AT, _PILE_AT = (340, 312), (492, 312)
_WINDOW = Box(282, 16, 340, 168)
_HIGH_LEFT, _HIGH_RIGHT = Box(20, 22, 240, 146), Box(644, 22, 240, 146)
_LOW_LEFT, _LOW_RIGHT = Box(14, 236, 200, 140), Box(690, 236, 200, 140)
# By their number, clockwise from the viewer's left.
_RIVALS = {
    1: [_HIGH_LEFT],
    2: [_HIGH_LEFT, _HIGH_RIGHT],
    3: [_LOW_LEFT, _HIGH_LEFT, _HIGH_RIGHT],
    4: [_LOW_LEFT, _HIGH_LEFT, _HIGH_RIGHT, _LOW_RIGHT],
}
_ANGLES = (-9, 6, -3, 10, 1)


@dataclass(frozen=True)
class Window:
    rain: int
    """From 0: it rains the harder, the more cards are to be drawn."""


@dataclass(frozen=True)
class Saucer:
    """It shows what the pile asks for: a suit, a number of cards, or else that one must stand."""

    suit: str | None = None
    cards: int = 0


class PrsiDisplay(Display[Prsi]):
    rests = {DRAWN: 0, TURNED_OVER: 500}
    pictures = Pictures(
        table=Script(
            3,
            "9S, 7S, 7C",
            position={
                "hands": [["9S", "7D", "QH", "KC", "AH", "TD"], ["7S", "8D", "JH", "KH"], ["7C", "8C", "TS"]],
                "pile": ["JD", "9D"],
            },
        ),
        tile=CutOut(
            [Figure(Window(4), Box(14, 12, 420, 208)), fan("7H QC AS", Box(60, 104, 328, 190), 124)], TILE
        ),
        steps=[
            step(msg("step.match"), "9H KH KS"),
            step(msg("step.draw"), "?? ??"),
            step(msg("step.special"), "7H AS QC"),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        rain = game.top.to_draw if game.top.active and not game.top.stops else 0
        parts: list[Part] = [
            Figure(Window(rain), _WINDOW, 500),
            Figure(Tablecloth("blue"), Box(226, 198, 452, 230)),
        ]
        others = rivals(game, viewpoint)
        for seat, place in zip(others, _RIVALS[len(others)], strict=True):
            parts += closed_hand(game, seat, place, seat == viewpoint.to_move)
        held, badges = by_suit(game.table[hand(viewpoint.near)]), new_badges(game, viewpoint.near)
        parts += self._middle()
        parts += near_hand(viewpoint, held, Box(22, 456, 860, 184), 126, choosing=True, badges=badges)
        return Layout(
            parts,
            msg("status", n=len(game.table[STOCK])),
            [self._note(seat) for seat in range(game.players)],
            [Gesture(move, [move[:2]]) for move in viewpoint.moves if move[0] == OBER],
            buttons=[DRAW] if DRAW in viewpoint.moves else (),
            reminder=self._reminder(),
            choices=Box(132, 236, 640, 150),
            on_phone=[Pile(PILE, game.table[PILE][-1:], card_at(_STOCK_AT, _CARD), _CARD)],
            source=_STOCK_AT,
        )

    def _middle(self) -> Iterator[Part]:
        top, laid = self.game.top, self.game.table[PILE]
        yield Pile(STOCK, self.game.table[STOCK], card_at(_STOCK_AT, _CARD), _CARD, spot=DRAW, outline="")
        # A card keeps its place and angle as others come onto it.
        for index, code in enumerate(laid):
            if index >= len(laid) - len(_ANGLES):
                yield card(code, _PILE_AT, _CARD, _ANGLES[index % len(_ANGLES)])
        beside = Box.around((622, 312), 96, 96)
        if top.active:
            yield Figure(Saucer(cards=0 if top.stops else top.to_draw), beside)
        elif top.card[0] == OBER:
            yield Figure(Saucer(top.suit), beside)

    def _note(self, seat: int) -> SeatNote:
        game = self.game
        role = msg("role.out", n=game.out.index(seat) + 1) if seat in game.out else None
        return SeatNote(role, game.scores()[seat], msg("unit.cards", n=game.scores()[seat]))

    def _reminder(self) -> Msg:
        top = self.game.top
        if top.active and not top.stops:
            return msg("reminder.draw", card=top.card, n=top.to_draw)
        return msg("reminder.wished" if top.card[0] == OBER else "reminder", card=top.card, suit=top.suit)

    def label(self, move: str) -> Msg:
        if move == DRAW:
            return msg("move.draw", n=self.game.top.to_draw)
        return msg("move.stand" if move == STAND else f"move.{move.split()[-1]}")

    def account(self) -> Sheet:
        game = self.game
        stories = [
            msg("went-out" if seat in game.out else "still-holds", n=cards, drawn=game.drawn[seat])
            for seat, cards in enumerate(game.scores())
        ]
        return score_sheet(msg("account"), stories, game.scores())
