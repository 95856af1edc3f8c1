"""Imperial: counters for honours and tricks, six of which make an imperial."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec

from compendium.engine import Beat, Next, Stage, hand, read_position
from compendium.games.display.stills import card, step
from compendium.games.packs import SUITS
from compendium.games.tricks.deal import Trick
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.holdings import longest_suit
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FRENCH
from compendium.games.tricks.scoring import Standing, line
from compendium.games.tricks.table import TrickTable
from compendium.games.unparted import named_figure
from compendium.layout import TILE, Box, Figure, Label, Layout, Part, Pictures, Script, Shot, Sight
from compendium.message import Msg, Text, msg

RACK, HONOURS = 6, "KQJA7"


class Racks(Standing):
    counters: list[int] = msgspec.field(default_factory=lambda: [0, 0])


def _rack(box: Box, seat: int, counters: int, imperials: int, target: int) -> Figure:
    return named_figure(
        "counter_rack", box, {"seat": seat, "counters": counters, "imperials": imperials, "of": target}
    )


class Imperial(TrickGame):
    ranks = FRENCH
    duties = BEAT_OR_TRUMP
    announces = True
    wins_at_once = True
    pictures = Pictures(
        table=Script(
            2,
            "KS, 8S, KD, 9D, QS, TS, 7H, 9H, TC",
            seed=4,
            position={"scores": [1, 1], "deal": 3, "counters": [2, 1]},
        ),
        tile=Shot(
            [
                card("KC", (170, 92), 112, -10),
                card("7C", (280, 92), 112, 10),
                _rack(Box(34, 100, 380, 160), 0, 4, 2, 2),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.imperial"), "QC QH QS QD"),
            step(msg("step.honours"), "KS QS JS AS 7S"),
            step(msg("step.rack"), "", _rack(Box(14, 120, 272, 114), 0, 6, 1, 1)),
        ],
    )

    def prepare(self) -> None:
        self.counters = [0, 0]
        super().prepare()

    def clear_deal(self) -> None:
        super().clear_deal()
        self.counters_before = list(self.counters)
        self.earned: dict[tuple[int, str], int] = {}
        """The counters of this deal, by seat and reason."""
        self.dealt_the_trumps: int | None = None
        """Who has shown the four top trumps."""

    def arrange(self, position: Any) -> Next:
        racks = read_position(position, Racks)
        if len(racks.counters) != 2 or not all(0 <= count < RACK for count in racks.counters):
            raise ValueError("each of the two seats has from 0 to 5 counters")
        self.counters = racks.counters
        return super().arrange({"scores": racks.scores, "deal": racks.deal})

    def void_round(self) -> None:
        super().void_round()
        self.counters = self.counters_before

    def card_value(self, card: str) -> int:
        return int(card[1] == self.trump and card[0] in HONOURS)

    def add_counters(self, seat: int, count: int, reason: str) -> None:
        if count and not self.is_decided():
            self.tell("gets-counters", seat, n=count, reason=reason)
        for _ in range(count):
            if self.is_decided():
                return
            self.earned[seat, reason] = self.earned.get((seat, reason), 0) + 1
            self.counters[seat] = (self.counters[seat] + 1) % RACK
            if not self.counters[seat]:
                self.add_imperial(seat, msg("for.rack"))

    def add_imperial(self, seat: int, reason: Msg) -> None:
        if self.is_decided():
            return
        self.award(seat, 1, reason)
        other = self.left_of(seat)
        if self.options["wipe"] == "on" and self.counters[other]:
            self.tell("loses-counters", other, n=self.counters[other])
            self.counters[other] = 0

    def start(self) -> Stage:
        yield from self.deal_cards(12)
        self.add_counters(self.dealer, self.card_value(self.turn_up()), "turn-up")
        for seat in (self.eldest, self.dealer):
            for reason, cards in self.imperials_in(self.held(seat)):
                if not self.is_decided():
                    self.table.show_cards(hand(seat), cards)
                    if reason.key == "for.trumps":
                        self.dealt_the_trumps = seat
                    self.said[seat] = msg("imperial")
                    self.add_imperial(seat, reason)
                    yield Beat(1200)
        return self.score_deal if self.is_decided() else self.compare_points

    def imperials_in(self, held: Sequence[str]) -> list[tuple[Msg, Sequence[str]]]:
        white = [] if any(card[0] in "KQJ" for card in held) else [(msg("for.white"), held)]
        sets: list[tuple[Msg, Sequence[str]]] = [(msg("for.trumps"), self.ranking.trumps[:4])]
        sets += [(msg("for.four", rank=rank), [rank + suit for suit in SUITS]) for rank in HONOURS]
        return [*white, *(each for each in sets if set(each[1]) <= set(held))]

    def point(self, seat: int) -> tuple[int, int]:
        return longest_suit(self.held(seat))

    def compare_points(self) -> Next:
        seats = (self.eldest, self.dealer)
        for seat in seats:
            self.say(seat, msg("long-suit", n=self.point(seat)[0]))
        self.add_counters(max(seats, key=self.point), 1, "point")
        return self.score_deal if self.is_decided() else self.lead

    def after_trick(self, trick: Trick) -> None:
        self.add_counters(trick.winner, self.points(trick.cards), "honours")

    def score_deal(self) -> Stage:
        for seat in (0, 1):
            if seat != self.dealt_the_trumps and set(self.ranking.trumps[:4]) <= set(self.captured(seat)):
                self.add_imperial(seat, msg("for.capture"))
        winner = max((0, 1), key=self.taken)
        if self.taken(winner) == 12:
            for _ in range(2):
                self.add_imperial(winner, msg("for.all-twelve"))
        else:
            self.add_counters(winner, max(0, self.taken(winner) - 6), "tricks")
        sums = [
            line(msg("name", who=seat), msg("counters-for", n=count, reason=reason))
            for (seat, reason), count in sorted(self.earned.items())
        ]
        yield from self.book(msg("title", a=self.totals[0], b=self.totals[1]), sums)
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return ImperialTable(self, sight).layout()


class ImperialTable(TrickTable[Imperial]):
    unit = "unit.imperials"

    def badges(self) -> Mapping[str, Text]:
        return {f"{rank}{self.game.trump}": "+1" for rank in HONOURS}

    def picture(self) -> list[Part]:
        game, parts = self.game, list[Part]()
        for seat, row in zip(
            game.round_from(self.sight.near)[::-1], self.places.picture.rows(2), strict=True
        ):
            parts += [
                Label(msg("name", who=seat), (row.cx, row.y + 14), style="felt", seat=seat, width=row.w),
                _rack(
                    Box(row.x, row.y + 32, row.w, 100),
                    seat,
                    game.counters[seat],
                    game.totals[seat],
                    game.target,
                ),
            ]
        return parts
