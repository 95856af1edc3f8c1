"""Three-Round Poker and Five-Card Stud."""

from collections.abc import Sequence
from dataclasses import replace

from compendium.engine import Ask, Beat, Next, Stage, hand
from compendium.engine.script import dealt
from compendium.games.cards.poker import Poker
from compendium.games.cards.poker_hands import in_order, rank_groups
from compendium.games.cards.poker_table import STOCK
from compendium.games.display.stills import card, fan, step
from compendium.layout import TILE, Box, Label, Layout, Part, Pictures, Pile, Script, Shot, Sight
from compendium.message import msg


def _track(phases: Sequence[str], now: int, box: Box) -> list[Part]:
    """The betting rounds by number, with a pair of arrows for each exchange between them."""
    places = box.columns(len(phases))
    return [
        Label(
            n // 2 + 1 if phase == "betting" else "",
            place.centre,
            sign=None if phase == "betting" else "turn",
            size=box.h * 0.5,
            lit=n == now,
        )
        for n, (phase, place) in enumerate(zip(phases, places, strict=True))
    ]


class ThreeRoundPoker(Poker):
    phases = ("betting", "exchange", "betting", "exchange", "betting", "showdown")
    pictures = Pictures(
        table=Poker.pictures.table,
        tile=Shot(
            [
                *_track(phases[:-1], 2, Box(34, 12, 380, 64)),
                fan("8C 8D 8S QH QC", Box(30, 96, 388, 200), 136),
            ],
            TILE,
        ),
        steps=Poker.pictures.steps,
    )

    def layout(self, sight: Sight) -> Layout:
        usual = super().layout(sight)
        return replace(
            usual, parts=[*usual.parts, *_track(self.phases[:-1], self.phase, Box(30, 384, 230, 28))]
        )


def showing(cards: Sequence[str]) -> tuple[list[int], list[int]]:
    """What face-up cards are worth: only like ranks count."""
    groups = rank_groups(cards)
    return [count for count, _ in groups], [rank for _, rank in groups]


class Stud(Poker):
    dealt_at_first = 2
    phases = ("turning", "betting", *("dealing", "betting") * 3, "showdown")
    pictures = Pictures(
        table=Script(
            4,
            "9S, KD, 7H, QC, check, check, check, check, check, check, check, check",
            packs=[dealt("9S AS", "KD 4C", "7H 7C", "QC JC", then="9H 2D 8H TC KS 5D 3S 9C")],
        ),
        tile=Shot(
            [
                card("??", (86, 150), 130, -10),
                *(card(code, (160 + 70 * n, 136), 130) for n, code in enumerate(("9S", "9H", "KD", "AC"))),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.one-up"), "?? 9S"),
            step(msg("step.more"), "?? 9S 9H KD"),
            step(msg("class.three"), "9C 9S 9H KD AC"),
        ],
    )

    def prepare(self) -> None:
        self.options |= {"joker": "off", "max-exchange": "0"}
        super().prepare()
        self.up: list[list[str]] = []

    def begin_phase(self) -> Next:
        match self.phases[self.phase]:
            case "turning":
                self.up = [[] for _ in range(self.players)]
                return self.turn_one
            case "dealing":
                return self.deal_one
            case "betting":
                self.betting.begin_round(self.leader())
                self.tell("best-showing", self.leader(), cards=in_order(self.up[self.leader()]))
                return self.bet
        return self.showdown

    def leader(self) -> int:
        return max(self.betting.still_in, key=lambda seat: showing(self.up[seat]))

    def turn_up(self, seat: int, code: str) -> None:
        self.table.show_cards(hand(seat), [code])
        self.up[seat].append(code)

    def turn_one(self) -> Stage:
        seat = self.turn = next(seat for seat in self.betting.still_in if not self.up[seat])
        code = self.table[hand(seat)][1]
        if self.options["up-card"] == "chosen":
            code = yield Ask(
                seat,
                in_order(self.table[hand(seat)]),
                msg("ask.turn"),
                lambda _: msg("why.turn-one"),
                private=True,
            )
        self.turn_up(seat, code)
        self.tell("turns", seat, card=code)
        return self.next_phase if seat == self.betting.still_in[-1] else self.turn_one

    def deal_one(self) -> Stage:
        for seat in self.betting.still_in:
            self.turn_up(seat, self.table.draw(STOCK, hand(seat))[0])
        yield Beat(500)
        return self.next_phase

    def layout(self, sight: Sight) -> Layout:
        usual, seats, parts = super().layout(sight), {hand(seat): seat for seat in self.betting.still_in}, []
        for part in usual.parts:
            if not isinstance(part, Pile) or part.name not in seats:
                parts.append(part)
                continue
            seat = seats[part.name]
            down = [code for code in self.table[part.name] if code not in self.up[seat]]
            badges = (
                dict.fromkeys(down, msg("hole"))
                if seat == sight.viewer and self.up[seat] and not self.shown
                else {}
            )
            choosing, near = self.phase == 0 and seat == sight.viewer, seat == sight.near
            parts.append(
                replace(
                    part,
                    cards=[*down, *self.up[seat]],
                    spread="fan" if near else "row",
                    live=choosing,
                    hand=choosing,
                    badges=badges,
                )
            )
            if self.phase and seat == self.leader() and not self.shown:
                parts.append(
                    Label("", (part.box.right - 14, part.box.y + 10), sign="crown", size=20, lit=True)
                )
        return replace(usual, parts=parts)
