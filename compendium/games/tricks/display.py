"""The table of a trick-taking game, for 2 to 8 seats.

A game's display overrides a little of it: most often `picture`, which draws in `self.places.picture`,
`detail`, and the `sums` of a deal's sheet.
"""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import TypeVar

from compendium.engine import HIDDEN, Moment, hand
from compendium.games.display.figures import Mat, Ring
from compendium.games.display.seating import new_badges, open_hand
from compendium.games.tricks.deal import DREW_CARDS, STOCK, TRICK, TURN_UP, away, won
from compendium.games.tricks.display_places import HAND, NEAR_NAME, Slot, places_for
from compendium.games.tricks.display_sheets import deal_sheet, score_sheet
from compendium.games.tricks.rules import ALL_HAVE_SPOKEN, DEAL_IS_SCORED, TRICK_IS_FULL, TrickGame
from compendium.games.tricks.scoring import ALL_PASSED
from compendium.games.tricks.turn_up import ROUND_IS_PASSED, TRUMPS_ARE_MADE
from compendium.layout import (
    CARD_ASPECT,
    SCORE_SHEET,
    Box,
    Cell,
    Display,
    Figure,
    Label,
    Layout,
    Order,
    Part,
    Peek,
    Pile,
    Point,
    Row,
    SeatNote,
    Sheet,
    Token,
    Viewpoint,
)
from compendium.message import Text, msg

G = TypeVar("G", bound=TrickGame, covariant=True)


class TrickDisplay(Display[G]):
    rests = {
        ALL_PASSED: 1000,
        ROUND_IS_PASSED: 600,
        TRUMPS_ARE_MADE: 600,
        DREW_CARDS: 700,
        ALL_HAVE_SPOKEN: 700,
        TRICK_IS_FULL: 900,
        DEAL_IS_SCORED: 400,
    }
    unit = "unit.points"
    """The key of the word under each score."""
    counts_cards = True

    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        super().__init__(game, viewpoint)
        self.places = places_for(game.players)

    def layout(self) -> Layout:
        game, seats = self.game, range(self.game.players)
        parts = [
            *self.middle(),
            *self.stock(),
            *(part for seat in seats for part in self.shelf(seat)),
            *self.picture(),
            *self.plaque(),
            *(part for seat in seats for part in self.seat(seat)),
            *self.overlay(),
        ]
        return Layout(
            parts,
            self.status(),
            [SeatNote(self.role(s), game.totals[s], msg(self.unit, n=game.totals[s])) for s in seats],
            order=self.order(),
            peeks=self.peeks(),
            preselected="done" if self.put_down() else None,
            warnings=self.warnings(),
            advice=self.advice(),
            reminder=self.headline(),
            choices=self.places.choices,
            source=self.places.ring.centre,
            retractable=self.put_down(),
            on_phone=[*self.plaque(), *self._to_answer()],
            counts=self.running_counts(),
        )

    def sheet(self, moment: Moment) -> Sheet | None:
        return deal_sheet(self.game, self.sums()) if moment == DEAL_IS_SCORED else None

    def deal_story(self, moment: Moment) -> Text | None:
        if moment != DEAL_IS_SCORED:
            return None
        return self.game.story

    def account(self) -> Sheet:
        return score_sheet(self.game)

    # What a game is most likely to override

    def sums(self) -> list[Row]:
        """How the deal that has just been booked was counted, each a `line`."""
        return []

    def picture(self) -> list[Part]:
        return []

    def overlay(self) -> list[Part]:
        """Drawn over everything else."""
        return []

    def headline(self) -> Text:
        """The plaque's first line, which is also pinned to the lid."""
        game = self.game
        return msg(f"trumps-are.{game.trump or ('none' if game.playing else 'open')}")

    def detail(self) -> Text | None:
        """The plaque's second line."""
        if self.game.maker is not None:
            return msg("made-by", who=self.game.maker)
        return msg("played-to", n=self.game.target) if self.game.target else None

    def sign(self) -> str | None:
        """The suit or icon on the plaque."""
        return self.game.trump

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

    def advice(self) -> Text | None:
        """Replaces the second line of the turn strip."""
        return None

    def order(self) -> Order | None:
        return None

    def warnings(self) -> Mapping[str, Text]:
        return {}

    def put_down(self) -> Sequence[str]:
        """The viewer's discards, for as long as they are still choosing them."""
        exchange, held = self.game.exchange, self.game.held(self.viewpoint.near)
        if (
            not exchange
            or not exchange.count
            or self.game.playing
            or set(held).isdisjoint(self.viewpoint.moves)
        ):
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

    def plaque(self) -> list[Part]:
        box = self.places.plaque
        return [Label(self.headline(), box.centre, self.detail(), sign=self.sign(), size=21, width=box.w)]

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

    def _to_answer(self) -> list[Part]:
        """The card that is turned up, and the trick in the order of play."""
        game, here = self.game, Box(0, 0, 1, 1)
        parts: list[Part] = [Pile(TURN_UP, game.table[TURN_UP], here, 1)]
        for seat, card in zip(game.trick_seats, game.table[TRICK], strict=True):
            parts += [Token(seat, here.centre), Pile(f"played {seat}", [card], here, 1)]
        return parts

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

    # Around the felt

    def role(self, seat: int) -> Text | None:
        mates = [msg("with-partner", who=other) for other in self.game.team(seat) if other != seat]
        roles = [*mates, *self.roles(seat)]
        if self.game.table.hands_open and (points := self.card_points(seat)):
            roles.append(msg("card-points", n=points))
        return dotted(roles) if roles else None

    def running_counts(self) -> list[Text]:
        """From the tricks alone, which everyone has seen."""
        game, viewer = self.game, self.viewpoint.viewer
        if viewer is None or not game.playing:
            return []
        taken = game.captured(*range(game.players))
        facts: list[Text] = []
        if any(map(game.card_value, game.pack)):
            ours = game.points(game.captured(*game.side(viewer)))
            facts.append(msg("count.points", ours=ours, theirs=game.points(taken) - ours))
        if trumps := [card for card in game.pack if card in game.ranking.trumps]:
            gone = {*taken, *game.table[TRICK]}.intersection(trumps)
            facts.append(msg("count.trumps", n=len(gone), of=len(trumps)))
        return facts

    def card_points(self, seat: int) -> int:
        """In the tricks of the seat's side, which at a real table everyone counts in their head."""
        game, side = self.game, self.game.side(seat)
        cards = [card for member in side for card in game.table[won(member)]]
        if game.turn in side and len(game.table[TRICK]) == len(game.in_play(0)):
            cards += game.table[TRICK]
        return game.points(cards)

    def status(self) -> Text:
        game = self.game
        deal = msg("deal-of", n=game.deal, of=game.deals) if game.deals else msg("deal-number", n=game.deal)
        if not game.trick_count:
            return dotted([deal, msg("before-play")])
        return dotted(
            [deal, msg("trick-of", n=min(game.trick_count, len(game.tricks) + 1), of=game.trick_count)]
        )

    def peeks(self) -> list[Peek]:
        game, viewer = self.game, self.viewpoint.viewer
        found = [SCORE_SHEET] if game.ledger else []
        if viewer is not None and game.playing and (discards := game.table[away(viewer)]):
            rows = [Row([Cell(cards=discards)], height=2.4)]
            found.append(Peek(msg("my-discards"), Sheet(None, rows, align="c"), "cards"))
        if game.tricks:
            last = game.tricks[-1]
            names = [Cell(msg("name", who=seat), seat, lit=seat == last.winner) for seat in last.seats]
            rows = [Row([Cell(cards=[card]) for card in last.cards], height=2.8), Row(names)]
            sheet = Sheet(None, rows, [1] * len(names), "c", note=msg("taken-by", who=last.winner))
            found.append(Peek(msg("last-trick"), sheet))
        return found


def dotted(texts: Sequence[Text]) -> Text:
    return reduce(lambda a, b: msg("dotted", a=a, b=b), texts)


def heap(name: str, cards: Sequence[str], box: Box, text: Text, detail: Text | None = None) -> list[Part]:
    """Cards lying face down at the left of the box, or their empty place, with words beside them."""
    return [
        Pile(name, cards, Box(box.x, box.y, 44, box.h), 36, face_down=True, outline=None if cards else ""),
        Label(text, (box.x + 50, box.cy), detail, "felt", align="left", width=box.w - 50),
    ]
