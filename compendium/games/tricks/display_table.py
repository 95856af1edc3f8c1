"""Where the cards of a trick-taking game lie: the hands, the trick, the stock and the tricks taken."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from compendium.engine import HIDDEN, hand
from compendium.games.display.figures import Mat, Ring
from compendium.games.display.seating import new_badges, open_hand
from compendium.games.display.sheets import dotted
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP, away, won
from compendium.games.tricks.display_places import HAND, NEAR_NAME, Slot, places_for
from compendium.games.tricks.rules import TrickGame
from compendium.layout import CARD_ASPECT, Box, Display, Figure, Label, Part, Pile, Point, Token, Viewpoint
from compendium.message import Text, msg

G = TypeVar("G", bound=TrickGame, covariant=True)


class TrickTable(Display[G]):
    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        super().__init__(game, viewpoint)
        self.places = places_for(game.players)

    # What a game is most likely to override

    def roles(self, seat: int) -> list[Text]:
        """The words on a seat's tag and in the list of players."""
        holds = {"role.out": seat in self.game.out, "role.dealer": seat == self.game.dealer}
        return [msg(key) for key in holds if holds[key]]

    def badges(self) -> Mapping[str, Text]:
        """Small tags on cards in the near hand and in the trick, by code."""
        return {}

    def trophies(self, seat: int) -> Sequence[str]:
        """Cards from the seat's tricks that lie face up before it."""
        return ()

    def put_down(self) -> Sequence[str]:
        """The viewer's discards, for as long as they are still choosing them."""
        exchange, held = self.game.exchange, self.game.held(self.viewpoint.near)
        is_choosing = not self.game.playing and any(card in self.viewpoint.moves for card in held)
        if not (exchange and exchange.count and is_choosing):
            return ()
        return self.game.table[away(exchange.seat)][-exchange.count :]

    # Where a seat's things are

    def place(self, seat: int) -> int:
        return (seat - self.viewpoint.near) % self.game.players

    def fan_of(self, seat: int) -> Box:
        return self.places.fans[self.place(seat)]

    def shelf_of(self, seat: int) -> Box:
        return self.places.shelves[self.place(seat)]

    def name_of(self, seat: int) -> Point:
        fan = self.fan_of(seat)
        return (fan.cx, fan.bottom + 20) if self.place(seat) else NEAR_NAME

    # The parts

    def seat(self, seat: int) -> list[Part]:
        """The hand, the name, the roles and the speech bubble."""
        game, fan, (x, y) = self.game, self.fan_of(seat), self.name_of(seat)
        cards, roles, name = game.held(seat), self.roles(seat), msg("name", who=seat)
        lit, speaks = seat == self.viewpoint.to_move, seat in game.said
        if seat == self.viewpoint.near:
            badges = {**new_badges(game, seat), **self.badges()}
            # The bubble lies across the badges, which matter more to whoever knows what they said.
            speaks = speaks and badges.keys().isdisjoint(cards)
            parts: list[Part] = [
                Pile(hand(seat), cards, HAND, 130, "fan", live=True, hand=True, badges=badges),
                Label(dotted([name, *roles]), (x, y), seat=seat, size=16, width=420, lit=lit),
            ]
        else:
            if seat in game.team(self.viewpoint.near):
                roles.append(msg("role.partner"))
            if cards.count(HIDDEN) < len(cards) - 4 or game.table.hands_open:
                parts = open_hand(seat, cards, Box(fan.x + 2, fan.y - 4, fan.w - 4, y - fan.y - 15))
                parts.append(
                    Label(dotted([name, *roles]), (x, y), seat=seat, size=16, width=fan.w + 24, lit=lit)
                )
            else:
                parts = [
                    Pile(hand(seat), cards, fan, fan.h * CARD_ASPECT, "fan"),
                    Label(name, (x, y), seat=seat, width=fan.w, lit=lit),
                ]
                if roles:
                    parts.append(Label(dotted(roles), (x, y - 37), size=15, width=fan.w))
        if speaks:
            far = y + 40 if game.table.hands_open else fan.y + 20
            at = (x, y - 48 if seat == self.viewpoint.near else far)
            parts.append(Label(game.said[seat], at, style="bubble", size=20, width=fan.w + 6))
        return parts

    def middle(self) -> list[Part]:
        """The ring, with the trick in it."""
        game, places, trick = self.game, self.places, self.game.table[TRICK]
        parts: list[Part] = [Figure(Ring() if places.slots else Mat(), places.ring)]
        markers: list[Part] = []
        played: list[Pile] = []
        if game.playing and not places.slots:
            to_come = list(enumerate(game.in_play((game.trick_seats or [game.turn])[0])))[len(trick) :]
            markers += [Token(seat, self._in_row(index).marker, 20) for index, seat in to_come]
            for index, _ in to_come[:1]:
                next_place = Box.around(self._in_row(index).centre, 1, 1)
                parts.append(Pile("to come", [], next_place, places.card, outline=""))
        for index, (seat, card) in enumerate(zip(game.trick_seats, trick, strict=True)):
            centre, angle, marker = places.slots[self.place(seat)] if places.slots else self._in_row(index)
            box = Box.around(centre, 1, 1)
            played.append(Pile(f"played {seat}", [card], box, places.card, angle=angle, badges=self.badges()))
            markers.append(Token(seat, marker))
        # Laid from the upper left, no card covers the index of another.
        return [*parts, *sorted(played, key=lambda pile: pile.box.x + pile.box.y), *markers]

    def _in_row(self, index: int) -> Slot:
        ring, count = self.places.ring, len(self.game.in_play(0))
        x = ring.cx + (index - (count - 1) / 2) * min(104, (ring.w - 116) / (count - 1))
        return Slot((x, ring.cy - 16), 0, (x - 20, ring.cy + 76))

    def stock(self) -> list[Part]:
        """The stock across the turn-up: large in the ring before play, and then to one side."""
        game, places = self.game, self.places
        stock, turned = game.table[STOCK], game.table[TURN_UP]
        ring = Box.around((places.ring.cx, places.ring.y + 76), 300, 128)
        box = places.stock if game.playing else ring
        width = min(96, box.h * CARD_ASPECT, box.w * 0.42)
        apart = width * 0.56 if stock and turned else 0
        left, right = (Box.around((box.cx + dx, box.cy), 1, 1) for dx in (-apart, apart))
        parts: list[Part] = [
            Pile(TURN_UP, turned, right, width, angle=5),
            Pile(STOCK, stock, left, width, face_down=True),
        ]
        if stock and (game.draws or not game.playing):
            parts.append(Label(len(stock), (left.cx, left.cy + width * 0.45)))
        return parts + self._discards(ring)

    def _discards(self, beside: Box) -> list[Part]:
        exchange = self.game.exchange
        if not exchange or self.game.playing:
            return []
        if chosen := self.put_down():
            row = Box(beside.x - 110, beside.y, 170, beside.h)
            return [Pile(away(exchange.seat), chosen, row, 62, "row", live=True)]
        cards = self.game.table[away(exchange.seat)]
        return [Pile(away(exchange.seat), cards, Box.around((beside.x, beside.cy), 1, 1), 62, angle=-8)]

    def shelf(self, seat: int) -> list[Part]:
        """The tricks of a side, which lie before the one of them who sits nearest, and any trophies."""
        game, box = self.game, self.shelf_of(seat)
        side = game.side(seat)
        if not game.playing or seat != min(side, key=self.place) or set(side) <= set(game.out):
            return []
        cards, count = [card for member in side for card in game.table[won(member)]], game.taken(*side)
        if not (trophies := self.trophies(seat)):
            title = msg("name", who=tuple(side)) if len(side) > 1 else None
            return heap(won(seat), cards, box, msg("tricks", n=count), title)
        return [
            Pile(won(seat), cards[len(trophies) :], Box(box.x, box.y, 44, box.h), 36, face_down=True),
            Label(count, (box.x + 22, box.cy + 6), size=15),
            Pile(f"trophies {seat}", trophies, self.trophy_box(seat), 40, "row"),
        ]

    def trophy_box(self, seat: int) -> Box:
        box = self.shelf_of(seat)
        return Box(box.x + 46, box.y, min(box.w - 46, 42 * len(self.trophies(seat))), box.h)


def heap(name: str, cards: Sequence[str], box: Box, text: Text, detail: Text | None = None) -> list[Part]:
    """Cards lying face down at the left of the box, or their empty place, with words beside them."""
    return [
        Pile(name, cards, Box(box.x, box.y, 44, box.h), 36, face_down=True, outline=None if cards else ""),
        Label(text, (box.x + 50, box.cy), detail, "felt", align="left", width=box.w - 50),
    ]
