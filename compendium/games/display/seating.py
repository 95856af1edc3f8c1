"""Card players round the felt: the viewer's hand at the near edge, the others clockwise from the left."""

from collections.abc import Mapping, Sequence
from typing import Literal

from compendium.engine import HIDDEN, Game, hand
from compendium.games.packs import by_rank
from compendium.layout import CARD_ASPECT, Box, Label, Part, Pile, Point, Viewpoint
from compendium.message import Text, msg

_FAR_EDGE = Box(18, 16, 868, 0)
_SIDE_TOP = 180
_LONGEST_FAN = 17
_ROOM_FOR_WORDS = 190


def along_the_top(seats: Sequence[int], width: float, height: float) -> dict[int, Box]:
    """A place of at most this size for each seat, spread evenly along the far edge."""
    return {
        seat: Box.around((share.cx, share.y + height / 2), min(width, share.w), height)
        for seat, share in zip(seats, _FAR_EDGE.columns(len(seats), 6), strict=True)
    }


def round_the_table(seats: Sequence[int], width: float, height: float) -> dict[int, Box]:
    """Like `along_the_top`, but of three or more the first and last sit at the sides."""
    if len(seats) < 3:
        return along_the_top(seats, width, height)
    left = Box(_FAR_EDGE.x, _SIDE_TOP, width, height)
    right = left.moved(_FAR_EDGE.w - width, 0)
    return {seats[0]: left, **along_the_top(seats[1:-1], width, height), seats[-1]: right}


def rivals(game: Game, viewpoint: Viewpoint) -> list[int]:
    return game.round_from(viewpoint.near)[1:]


def closed_hand(game: Game, seat: int, place: Box, lit: bool) -> list[Part]:
    """A fan of backs over a plaque that says whose they are and how many."""
    cards = game.table[hand(seat)]
    fan = Box(place.x + 8, place.y, place.w - 16, place.h - 30)
    holder = msg("holder", who=seat, n=len(cards))
    if place.w < _ROOM_FOR_WORDS:
        holder = msg("dotted", a=msg("name", who=seat), b=len(cards))
    shut = Pile(hand(seat), cards, fan, (fan.h - 14) * CARD_ASPECT, "fan", face_down=True)
    return [
        *(open_hand(seat, by_rank(cards), fan) if game.table.hands_open else [shut]),
        Label(holder, (place.cx, place.bottom - 16), seat=seat, size=16, width=place.w, lit=lit),
    ]


def open_hand(seat: int, cards: Sequence[str], box: Box) -> list[Part]:
    """Another seat's cards face up, in two rows if one would hide their signs."""
    width = min(52, box.h * CARD_ASPECT)
    if len(cards) * 0.5 * width <= box.w - 0.5 * width:
        return [Pile(hand(seat), cards, box, width, "row")]
    half, height = len(cards) // 2, box.h / 1.66
    behind, front = (Box(box.x, y, box.w, height) for y in (box.y, box.bottom - height))
    rows = ((f"{hand(seat)} behind", cards[:half], behind), (hand(seat), cards[half:], front))
    return [Pile(*row, height * CARD_ASPECT, "row") for row in rows]


def new_badges(game: Game, seat: int) -> dict[str, Text]:
    return dict.fromkeys(game.table.new_cards(hand(seat)), msg("fresh"))


def near_hand(
    viewpoint: Viewpoint,
    cards: Sequence[str],
    box: Box,
    width: float,
    *,
    choosing: bool,
    badges: Mapping[str, Text] | None = None,
    spread: Literal["fan", "row"] = "fan",
) -> list[Part]:
    """The hand at the near edge, shut unless it is the viewer's; a long one lies in two rows."""
    name = hand(viewpoint.near)
    if viewpoint.viewer != viewpoint.near:
        holder = Label(
            msg("holder", who=viewpoint.near, n=len(cards)), box.at(0.5, 0.92), seat=viewpoint.near
        )
        return [Pile(name, [HIDDEN] * len(cards), box.inset(box.w * 0.1, 0), width * 0.85, "fan"), holder]
    if len(cards) <= _LONGEST_FAN:
        return [Pile(name, cards, box, width, spread, live=choosing, hand=choosing, badges=badges or {})]
    half, width = len(cards) // 2, width * 0.68
    front = Box(box.x, box.bottom - width / CARD_ASPECT, box.w, width / CARD_ASPECT)
    rows = ((f"{name} behind", cards[:half], front.moved(0, -0.62 * front.h)), (name, cards[half:], front))
    return [Pile(*row, width, "row", live=choosing, badges=badges or {}) for row in rows]


def card_at(centre: Point, width: float) -> Box:
    """The room that one card takes."""
    return Box.around(centre, width, width / CARD_ASPECT)
