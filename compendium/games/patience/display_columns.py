"""What the tables of the patiences with columns share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from compendium.games.patience.building import HOME, column, foundation
from compendium.games.patience.foundations import FoundationPatience
from compendium.layout import CARD_ASPECT, Box, Cell, Display, Gesture, Order, Pile, Row, Sheet
from compendium.message import Msg, msg

G = TypeVar("G", bound=FoundationPatience)

HOMES = "HCDS"
FINISH = Order(msg("order.finish"))
_WARN_AT = 25


def still_column(cards: str, x: float, y: float, width: float, bottom: float = 290) -> Pile:
    """For a tile or a step."""
    return Pile(f"{x} {y}", cards.split(), Box(x, y, width, bottom - y), width, "column")


def still_stack(cards: str, x: float, y: float, width: float, outline: str = "A") -> Pile:
    return Pile(f"{x} {y}", cards.split(), Box(x, y, width, width / CARD_ASPECT), width, outline=outline)


def split_columns(text: str) -> list[list[str]]:
    return [cards.split() for cards in text.split("|")]


def outlook(sure_to_win: bool, moves_left: int) -> Msg | None:
    if sure_to_win:
        return msg("sure-win")
    return msg("moves-left", n=moves_left) if moves_left <= _WARN_AT else None


class FoundationDisplay(Display[G]):
    def foundations(self, places: Sequence[Box], width: float, live: bool = False) -> Iterator[Pile]:
        for suit, box in zip(HOMES, places, strict=True):
            name, ace = foundation(suit), msg("ace", card="A" + suit)
            yield Pile(name, self.game.table[name], box, width, live=live, spot=name, outline=ace)

    def column_pile(
        self, number: int, box: Box, width: float, outline: str, face_down: Sequence[str] = ()
    ) -> Pile:
        name = column(number)
        cards = [*face_down, *self.game.table[name]]
        return Pile(
            name, cards, box, width, "column", live=True, spot=None if cards else name, outline=outline
        )

    def gestures(self) -> Iterator[Gesture]:
        """Those that lead home, and onto the columns."""
        for move in self.viewpoint.moves:
            match move.split():
                case [card, "home"]:
                    yield Gesture(move, [card, foundation(card[1])])
                    yield Gesture(move, [card, card])
                case [card, "to", number] if number.isdecimal():
                    name = column(int(number))
                    yield Gesture(move, [card, [name, *self.game.table[name]][-1]])

    def obvious(self) -> Mapping[str, str]:
        """Home; else onto a card; else to a cell; else into an empty column."""

        def order(move: str) -> int:
            place = move.split()[-1]
            if place.isdecimal():
                return 1 if self.game.table[column(int(place))] else 3
            return 0 if place == HOME else 2

        moves: dict[str, str] = {}
        for move in sorted((move for move in self.viewpoint.moves if " " in move), key=order):
            moves.setdefault(move.split()[0], move)
        return moves

    def advice_on_picked(self) -> Msg | None:
        if not self.viewpoint.picked:
            return None
        card = self.viewpoint.picked[0]
        return msg("picked.home" if f"{card} {HOME}" in self.viewpoint.moves else "picked", card=card)

    def account(self) -> Sheet:
        game = self.game
        rows = []
        for suit in HOMES:
            cards = game.table[foundation(suit)]
            progress = Cell(len(cards), meter=(len(cards), 13))
            rows.append(Row([msg(f"suit.{suit}"), Cell(cards=cards[-1:]), progress]))
        total = [Cell(msg("total"), style="bold"), Cell(), Cell(game.at_home(), style="bold")]
        rows.append(Row(total, ruled=True))
        return Sheet(msg("account"), rows, (1, 1, 3), "lcc", note=msg("status", n=game.moves_made))
