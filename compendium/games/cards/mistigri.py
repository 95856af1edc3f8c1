"""Mistigri and Old Bachelor: draw from your neighbour and throw out pairs, until one jack is left."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from compendium.engine import EVERYONE, HIDDEN, NOBODY, Ask, Beat, Next, Shuffle, Stage, hand, read_position
from compendium.games.display.figures import Hat
from compendium.games.display.seating import along_the_top, card_at, closed_hand, near_hand, rivals
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import card, fan, step
from compendium.games.packs import PACK_32, PACK_52, by_rank, is_red, rest_of
from compendium.games.unparted import UnpartedGame, named_figure
from compendium.games.unparted_repeated import Repeated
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
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import msg

STOCK, ODD_ONE = "stock", "JS"


class OddJack(UnpartedGame):
    """One deal."""

    pairs_by_colour = True
    announces = True

    def prepare(self) -> None:
        size = self.options["pack"]
        pack = PACK_32 if size == "32" or (size == "auto" and self.players <= 4) else PACK_52
        self.by_colour = self.options["pairs"] == "same-colour"
        self.pack = [code for code in pack if code not in (("JC",) if self.by_colour else ("JC", "JD", "JH"))]
        self.table.add_hands(self.players)
        self.table.add_pile(STOCK, NOBODY)
        for seat in range(self.players):
            self.table.add_pile(f"pairs {seat}", EVERYONE)
        self.offerer = self.drawer = self.moments = self.laps = 0
        self.have_drawn: set[int] = set()
        """In this lap."""
        self.out: dict[int, int] = {}
        """When each seat went out; those who never had a card share moment 0."""

    def start(self) -> Stage:
        self.table.put_pack(STOCK, (yield Shuffle(self.pack)))
        self.table.deal(STOCK, [hand(seat) for seat in self.round_from(self.drawer)], len(self.pack))
        return self.first_pairs

    def arrange(self, position: Any) -> Next:
        """The position is each seat's hand, with every card paired but the jack of spades."""
        hands = read_position(position, list[list[str]])
        held = [code for cards in hands for code in cards]
        rest_of(self.pack, held)
        odd = [kind for kind, count in Counter(map(self.kind, held)).items() if count % 2]
        if len(hands) != self.players or ODD_ONE not in held or odd != [self.kind(ODD_ONE)]:
            raise ValueError("the position is a hand for each seat, and all but the jack of spades must pair")
        for seat, cards in enumerate(hands):
            self.table.put(hand(seat), cards)
        return self.first_pairs

    def kind(self, code: str) -> tuple[str, bool]:
        return code[0], self.by_colour and is_red(code)

    def first_pairs(self) -> Next:
        for seat in range(self.players):
            self.throw_pairs(seat)
            self.note_if_out(seat)
        return self.offer

    def throw_pairs(self, seat: int) -> None:
        waiting: dict[tuple[str, bool], str] = {}
        for code in list(self.table[hand(seat)]):
            if (mate := waiting.pop(self.kind(code), None)) is None:
                waiting[self.kind(code)] = code
                continue
            for each in (mate, code):
                self.table.move(each, hand(seat), f"pairs {seat}")
            self.tell("pair", seat, cards=[mate, code])

    def note_if_out(self, seat: int) -> None:
        if not self.table[hand(seat)]:
            self.out[seat] = self.moments
            self.tell("is-out", seat)

    def offer(self) -> Stage:
        holders = [seat for seat in self.round_from(self.drawer) if seat not in self.out]
        if len(holders) == 1:
            self.table.show(hand(holders[0]))
            self.tell("is-left", holders[0], card=ODD_ONE)
            return self.finish()
        self.offerer, self.drawer = holders[:2]
        if self.have_drawn.issuperset(holders):
            self.laps, self.have_drawn = self.laps + 1, set()
        self.have_drawn.add(self.drawer)
        self.table.put_pack(hand(self.offerer), (yield Shuffle(self.table.gather(hand(self.offerer)))))
        return self.draw

    def draw(self) -> Stage:
        offered = self.table[hand(self.offerer)][::-1]
        move = yield Ask(
            self.drawer, [f"pick {n}" for n in range(1, len(offered) + 1)], msg("ask.pick", to=self.offerer)
        )
        drawn = offered[int(move.split()[1]) - 1]
        self.table.move(drawn, hand(self.offerer), hand(self.drawer))
        self.tell("draws", self.drawer)
        self.whisper("finds", self.drawer, card=drawn)
        yield Beat(500)
        self.throw_pairs(self.drawer)
        for seat in (self.offerer, self.drawer):
            self.moments += 1
            self.note_if_out(seat)
        yield Beat(400)
        return self.offer

    def whole_rounds(self) -> int | None:
        return self.laps

    def middle(self, places: dict[int, Box]) -> list[Part]:
        """What becomes of the pairs."""
        pairs = [code for seat in range(self.players) for code in self.table[f"pairs {seat}"]]
        return [
            Pile("pairs", pairs[-8:], Box(716, 190, 170, 100), 62, "fan"),
            named_figure("cat", Box(716, 240, 170, 186)),
        ]

    def layout(self, sight: Sight) -> Layout:
        offering = self.offerer if sight.to_move is not None else None
        places = along_the_top(rivals(self, sight), 200, 116)
        parts: list[Part] = []
        for seat, place in places.items():
            parts += closed_hand(self, seat, place, seat == sight.to_move)[-(seat == offering) :]
        parts += self.middle(places)
        if offering is not None:
            count = len(self.table[hand(offering)])
            for n in range(count):
                at = (360 + (n - (count - 1) / 2) * min(96, 540 / count), 326)
                parts.append(Pile(f"offered {n}", [HIDDEN], card_at(at, 104), 104, spot=f"pick {n + 1}"))
            parts.append(Label(msg("offers", who=offering), (360, 424), seat=offering, style="felt"))
        if offering != sight.near or sight.viewer == sight.near:
            mine = by_rank(self.table[hand(sight.near)])
            parts += near_hand(
                sight, mine, Box(22, 456, 860, 182), 124, choosing=False, badges={ODD_ONE: msg("odd-one")}
            )
        counts = [len(self.table[hand(seat)]) for seat in range(self.players)]
        notes = [
            SeatNote(msg("safe") if seat in self.out else None, n, msg("unit.cards", n=n))
            for seat, n in enumerate(counts)
        ]
        return Layout(parts, msg("status"), notes)

    def account(self) -> Sheet:
        pairs = [len(self.table[f"pairs {seat}"]) // 2 for seat in range(self.players)]
        stories = [
            msg("made-pairs", n=n) if seat in self.out else msg("still-holds", n=len(self.table[hand(seat)]))
            for seat, n in enumerate(pairs)
        ]
        return score_sheet(None, stories, self.scores())


class Mistigri(Repeated, OddJack):
    pictures = Pictures(
        table=Script(4, "pick 1", seed=3),
        tile=Shot([named_figure("cat", Box(20, 10, 230, 252)), card(ODD_ONE, (340, 136), 150, 9)], TILE),
        steps=[
            step(msg("step.pairs"), "9S 9C"),
            step(msg("step.draw"), "?? ?? ?? ??"),
            Shot([named_figure("cat", Box(30, 16, 240, 264))], STEP),
        ],
    )

    @property
    def games(self) -> int:
        """Two players are done in about four draws."""
        if self.options["rounds"] == "auto":
            return 3 if self.players == 2 else 1
        return super().games

    def game_merits(self) -> Sequence[Any]:
        return [seat in self.out for seat in range(self.players)]

    def next_game(self) -> Next:
        self.table.gather()
        self.out, self.moments = {}, 0
        self.drawer = (self.game_number - 1) % self.players
        return self.start


class OldBachelor(Mistigri):
    pictures = Pictures(
        table=Script(4, "pick 1, pick 2, pick 1, pick 1", seed=5),
        tile=Shot(
            [
                fan("KH QH", Box(10, 50, 220, 190), 126),
                card(ODD_ONE, (340, 166), 126, 6),
                Figure(Hat("top"), Box(290, 6, 116, 92)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.pairs"), "KH KS"),
            step(msg("step.draw"), "?? ?? ?? ??"),
            step(msg("odd-one"), ODD_ONE),
        ],
    )

    def game_merits(self) -> Sequence[int]:
        return [-self.out.get(seat, self.moments + 1) for seat in range(self.players)]

    def middle(self, places: dict[int, Box]) -> list[Part]:
        parts: list[Part] = [Figure(Hat("top"), Box(730, 270, 150, 120))]
        for seat in range(self.players):
            place = places.get(seat, Box(16, 366, 150, 100))
            parts.append(
                Pile(
                    f"pairs {seat}",
                    self.table[f"pairs {seat}"],
                    Box(place.x, place.bottom + 6, place.w, 66),
                    44,
                    "row",
                )
            )
            if seat in self.out:
                rank = 1 + sum(moment < self.out[seat] for moment in self.out.values())
                parts.append(Label(f"{rank}.", place.at(0.5, 0.4), sign="trophy", size=26, lit=True))
        return parts
