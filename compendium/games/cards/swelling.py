"""Swelling: follow suit or draw until you can, and be the first with no cards."""

from collections import Counter
from itertools import chain
from typing import Any

from msgspec import Struct

from compendium.engine import EVERYONE, NOBODY, Ask, Beat, Next, Shuffle, Stage, hand, read_position
from compendium.engine.script import dealt
from compendium.games.display.seating import along_the_top, card_at, near_hand
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import step
from compendium.games.packs import ACE_LOW, PACK_52, by_suit
from compendium.games.unparted import UnpartedGame, named_figure
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    Sheet,
    Shot,
    Sight,
    Token,
)
from compendium.message import Msg, msg

STOCK, TRICK, GONE, SWELL = "stock", "trick", "gone", "swell"
LAST_TRICK = 40


class Position(Struct, forbid_unknown_fields=True):
    """The hands, and the stock from its top. All other cards are gone."""

    hands: list[list[str]]
    stock: list[str] = []


def _balloon(box: Box, seat: int, cards: int) -> Figure:
    return named_figure("swollen", box, {"seat": seat, "cards": cards}, duration=400)


class Swelling(UnpartedGame):
    lowest_wins = announces = True
    pictures = Pictures(
        table=Script(
            4,
            "9H, KH, swell, 2H, 4C, 9C",
            packs=[
                dealt(
                    "9H 2C 3C 4S 5S 6S 7D 8D JC",
                    "KH 4C 3H 7S 8S 9S 2D 3D 4D",
                    "9C TC 5D 6D TD JD QD 2S 3S",
                    "2H 4H 5H 5C 6C TS JS QS KS",
                    then="7C 8C KD AS 7H",
                )
            ],
        ),
        tile=Shot(
            [
                _balloon(Box(10, 10, 220, 256), 0, 18),
                _balloon(Box(190, 40, 150, 220), 1, 7),
                _balloon(Box(310, 60, 130, 200), 2, 2),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.follow"), "9H 4H KH"),
            Shot([_balloon(Box(20, 10, 260, 280), 1, 16)], STEP),
            step(msg("step.last"), "AS"),
        ],
    )

    def prepare(self) -> None:
        self.pack = PACK_52 * (
            2 if self.players > 5 or (self.options["packs"] == "2" and self.players > 2) else 1
        )
        self.table.add_hands(self.players)
        for name, audience in ((STOCK, NOBODY), (TRICK, EVERYONE), (GONE, EVERYONE)):
            self.table.add_pile(name, audience)
        self.leader = self.turn = self.tricks = 0
        self.lacks = [""] * self.players
        """The suit that each seat last had to draw for."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(
            STOCK, [hand(seat) for seat in range(self.players)], (13 - self.players) * self.players
        )
        return self.play

    def arrange(self, position: Any) -> Next:
        given = read_position(position, Position)
        named, pack = Counter(chain(*given.hands, given.stock)), Counter(self.pack)
        if len(given.hands) != self.players or not all(given.hands) or named - pack:
            raise ValueError("the position is a hand for each seat and a stock, all from the pack")
        for seat, cards in enumerate(given.hands):
            self.table.put(hand(seat), cards)
        self.table.put_pack(STOCK, given.stock)
        self.table.put(GONE, list((pack - named).elements()))
        return self.play

    def play(self) -> Stage:
        seat, trick, held = self.turn, self.table[TRICK], self.table[hand(self.turn)]
        fitting = by_suit({code for code in held if not trick or code[1] == trick[0][1]}, ACE_LOW)
        prompt = msg("ask.follow", suit=trick[0][1]) if trick else msg("ask.lead")

        def why(move: str) -> Msg:
            return msg("why.follow", suit=trick[0][1]) if trick and move in held else msg("why.not-your-card")

        move = yield Ask(seat, fitting or [SWELL], prompt, why, private=bool(fitting), forced=not fitting)
        if move == SWELL:
            return self.swell
        self.table.move(move, hand(seat), TRICK)
        self.tell("plays", seat, card=move)
        return self.pass_on if held else self.finish(seat)

    def swell(self) -> Stage:
        seat, led, kept = self.turn, self.table[TRICK][0][1], 0
        self.lacks[seat] = led
        while self.table[STOCK] and self.table[STOCK][-1][1] != led:
            kept += len(self.table.draw(STOCK, hand(seat)))
            yield Beat()
        if self.table[STOCK]:
            self.tell("swells", seat, n=kept, card=self.table.draw(STOCK, TRICK)[0])
            return self.pass_on
        self.tell("picks-up", seat, n=kept + len(self.table[TRICK]))
        yield Beat(800)
        self.table.lift(TRICK, hand(seat))
        return self.next_trick(seat)

    def pass_on(self) -> Stage:
        trick = self.table[TRICK]
        if len(trick) < self.players:
            self.turn = self.left_of(self.turn)
            return self.play
        highest = max(range(len(trick)), key=lambda place: ACE_LOW.index(trick[place][0]))
        taker = (self.leader + highest * (self.options["trick-winner"] == "highest")) % self.players
        self.tell("takes", taker)
        yield Beat(900)
        self.table.lift(TRICK, GONE)
        return self.next_trick(taker)

    def next_trick(self, leader: int) -> Next:
        self.leader = self.turn = leader
        self.tricks += 1
        return self.finish() if self.tricks == LAST_TRICK else self.play

    def whole_rounds(self) -> int:
        return self.tricks

    def scores(self) -> list[int]:
        return [len(self.table[hand(seat)]) for seat in range(self.players)]

    def _balloons(self, sight: Sight) -> list[Part]:
        parts: list[Part] = []
        for seat, place in along_the_top(self.round_from(sight.near), 200, 200).items():
            if seat != sight.near and self.table.hands_open:
                row = Box.around((place.cx, place.bottom - 50), place.w - 12, 50)
                parts.append(Pile(hand(seat), self.table[hand(seat)], row, 34, "row"))
            elif seat != sight.near:
                parts.append(
                    Pile(
                        hand(seat),
                        self.table[hand(seat)],
                        card_at((place.cx, place.bottom - 48), 24),
                        24,
                        face_down=True,
                    )
                )
            name = Label(
                msg("name", who=seat),
                (place.cx, place.bottom - 8),
                size=15,
                width=place.w + 4,
                lit=seat == sight.to_move,
            )
            air = Box(place.x - 8, place.y, place.w + 16, place.h - (80 if self.table.hands_open else 56))
            parts += [_balloon(air, seat, self.scores()[seat]), name]
        return parts

    def layout(self, sight: Sight) -> Layout:
        parts = self._balloons(sight)
        trick = self.table[TRICK]
        pitch = min(112, 560 / self.players)
        for nth, code in enumerate(trick):
            x = 470 + pitch * (nth - (self.players - 1) / 2)
            parts += [
                Pile(f"trick {nth}", [code], card_at((x, 318), 104), 104),
                Token((self.leader + nth) % self.players, (x - 30, 408), 26),
            ]
        parts += [
            Pile(STOCK, self.table[STOCK], card_at((78, 318), 96), 96, outline=""),
            Label(len(self.table[STOCK]), (78, 372)),
            Pile(GONE, self.table[GONE], card_at((846, 318), 64), 64, face_down=True),
            *near_hand(
                sight,
                by_suit(self.table[hand(sight.near)], ACE_LOW),
                Box(22, 452, 860, 186),
                126,
                choosing=True,
            ),
        ]
        notes = score_notes(self.scores(), "unit.cards")
        reminder = msg("led", suit=trick[0][1]) if trick else None
        return Layout(
            parts,
            msg("status", n=min(self.tricks + 1, LAST_TRICK), of=LAST_TRICK),
            notes,
            reminder=reminder,
            source=(78, 318),
        )

    def account(self) -> Sheet:
        return score_sheet(
            msg("account"), [msg("still-holds", n=score) for score in self.scores()], self.scores()
        )
