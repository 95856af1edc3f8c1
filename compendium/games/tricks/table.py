"""The table of a trick-taking game: the hands, the trick, and the tricks taken."""

from collections.abc import Sequence

from compendium.games.tricks.family import TRICK, TrickGame, won
from compendium.layout import Box, Cell, Figure, Label, Part, Peek, Pile, Point, Row, Sheet, Sight, Token
from compendium.message import Text, msg

MIDDLE = (452, 224)
HAND = Box(26, 398, 852, 206)
# By the number of seats to the left of the near one: the middle of the fan, and of the card in the trick.
_FANS = {1: (146, 94), 2: (758, 94)}
_PLAYED = {0: ((452, 252), 0.0), 1: ((372, 218), -6.0), 2: ((532, 218), 6.0)}
_MARKERS = {0: (452, 352), 1: (286, 224), 2: (618, 224)}


def place_of(game: TrickGame, sight: Sight, seat: int) -> int:
    return (seat - sight.near) % game.players


def hands(game: TrickGame, sight: Sight) -> list[Part]:
    parts: list[Part] = []
    for seat in game.round_from(sight.near)[1:]:
        (x, y), cards = _FANS[place_of(game, sight, seat)], game.held(seat)
        wide = 270 if any(card != "??" for card in cards) else 226
        parts += [
            Pile(f"hand {seat}", cards, Box.around((x, y), wide, 110), 76, "fan"),
            Label(
                msg("holder", who=seat, n=len(cards)),
                (x, y + 84),
                seat=seat,
                width=240,
                lit=seat == sight.to_move,
            ),
        ]
    own = game.held(sight.near)
    return [*parts, Pile(f"hand {sight.near}", own, HAND, 140, "fan", live=True, hand=True)]


def trick(game: TrickGame, sight: Sight) -> list[Part]:
    parts: list[Part] = [Figure("ring", Box.around(MIDDLE, 392, 250))]
    for seat, card in zip(game.trick_seats, game.table[TRICK], strict=True):
        centre, angle = _PLAYED[place_of(game, sight, seat)]
        parts += [
            Pile(f"played {seat}", [card], Box.around(centre, 1, 1), 120, angle=angle),
            Token(seat, _MARKERS[place_of(game, sight, seat)]),
        ]
    return parts


def heap(name: str, cards: Sequence[str], at: Point, title: Text, count: Text) -> list[Part]:
    """Cards lying face down on their side near the felt's edge, with their name towards the middle."""
    inwards = 1 if at[0] < MIDDLE[0] else -1
    words = (at[0] + 48 * inwards, at[1])
    return [
        Pile(name, cards, Box.around(at, 1, 1), 50, angle=88 * inwards, face_down=True),
        Label(count, words, title, "felt", align="left" if inwards > 0 else "right", width=132),
    ]


def tricks_of(game: TrickGame, seats: Sequence[int], at: Point, title: Text) -> list[Part]:
    cards = [card for seat in seats for card in game.table[won(seat)]]
    return heap(won(seats[0]), cards, at, title, msg("tricks", n=game.taken(*seats))) if cards else []


def bubble(game: TrickGame, sight: Sight, seat: int, text: Text) -> Label:
    """What a seat has just said."""
    place = place_of(game, sight, seat)
    at = (_FANS[place][0], _FANS[place][1] + 132) if place else (140, 350)
    return Label(text, at, seat=seat, size=20, width=230)


def peeks(game: TrickGame) -> list[Peek]:
    found = [Peek(msg("score-sheet"), game.account(), "list")] if game.ledger else []
    if game.tricks:
        last = game.tricks[-1]
        names = [Cell(msg("name", who=seat), seat, lit=seat == last.winner) for seat in last.seats]
        rows = [Row([Cell(cards=[card]) for card in last.cards], height=2.8), Row(names)]
        sheet = Sheet(None, rows, [1] * len(names), "c", note=msg("taken-by", who=last.winner))
        found.append(Peek(msg("last-trick"), sheet))
    return found
