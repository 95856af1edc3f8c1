"""Rams: every trick rids its winner of a token, and whoever stays in for none gets five more."""

from compendium.engine import NOBODY, Beat, Next, Stage, hand
from compendium.games.display.figures import Saucer
from compendium.games.display.stills import card, step
from compendium.games.tricks.deal import STOCK, TURN_UP, Trick, away
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import FOLLOW_OR_TRUMP
from compendium.games.tricks.table import TrickTable
from compendium.layout import (
    TILE,
    Box,
    Chips,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    Shot,
    Sight,
)
from compendium.message import Msg, Text, msg

DEAD, RAMS = "dead hand", 5


def _bowl(box: Box, count: int, caption: Text = "") -> list[Part]:
    return [Figure(Saucer(caption), box), Chips("bowl", count, box.at(0.5, 0.66), box.w * 0.2, counted=False)]


class Rams(TrickGame):
    duties = FOLLOW_OR_TRUMP
    lowest_wins = True
    pictures = Pictures(
        table=Script(
            5,
            "fold, fold, keep, keep, keep, QC, KC, 9D, AS, 9S, 7D, TC",
            seed=4,
            position={"scores": [5, 3, 8, 4, 6], "deal": 3},
        ),
        tile=Shot(
            [
                card("AC", (354, 112), 116, 14),
                *_bowl(Box(84, 78, 270, 181), 23),
                *(
                    Chips(f"flicked {i}", 1, at, 52, i, False)
                    for i, at in enumerate([(44, 150), (78, 84), (146, 58)])
                ),
            ],
            TILE,
        ),
        steps=[
            step(msg("dead-hand"), "?? ?? ?? ?? ??"),
            step(msg("step.trump"), "KH TS QS", sign="S"),
            step(msg("step.token"), "", *_bowl(Box(30, 104, 240, 160), 3)),
        ],
    )

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(DEAD, NOBODY)
        self.totals = [int(self.options["tokens"])] * self.players
        self.bowl = 0

    def is_decided(self) -> bool:
        return min(self.totals) <= 0

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.table.draw(STOCK, DEAD, 5)
        self.turn_up()
        self.turn = self.dealer
        return self.speak

    def speak(self) -> Stage:
        seat = self.turn
        allowed = {"keep": True, "swap": bool(self.table[DEAD]), "fold": len(self.in_play(0)) > 2}

        def why(move: str) -> Msg | None:
            return msg(f"why.{move}") if move in ("swap", "fold") else None

        move = yield from self.choose(seat, [m for m in allowed if allowed[m]], msg("ask.stay"), why)
        self.say(seat, self.label(move))
        if move != "keep":
            self.table.lift(hand(seat), away(seat))
        if move == "swap":
            self.finds(seat, self.table.lift(DEAD, hand(seat)))
            yield Beat(700)
        elif move == "fold":
            self.out.append(seat)
        self.turn = self.left_of(seat)
        return self.offer_turn_up if self.turn == self.dealer else self.speak

    def offer_turn_up(self) -> Stage:
        dealer = self.dealer
        if dealer in self.out:
            return self.lead
        move = yield from self.choose(dealer, ["take", "leave"], msg("ask.turn-up", card=self.turned))
        self.say(dealer, self.label(move))
        return self.take_turn_up if move == "take" else self.lead

    def take_turn_up(self) -> Next:
        self.table.draw(TURN_UP, hand(self.dealer))
        return self.begin_exchange(self.dealer, 1, 1, draws=False, kept=self.turned)

    def after_trick(self, trick: Trick) -> None:
        self.award(trick.winner, -1, msg("for.tricks"))
        self.bowl += 1

    def score_deal(self) -> Stage:
        rams = [] if self.is_decided() else [seat for seat in self.in_play(0) if not self.taken(seat)]
        for seat in rams:
            self.award(seat, RAMS, msg("for.rams"))
            self.bowl = max(0, self.bowl - RAMS)
        title = msg("title.rams", who=rams) if rams else msg("title.no-rams")
        yield from self.book(msg("title.out", who=self.turn) if self.is_decided() else title)
        return self.next_deal

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return [(msg("dead-hand"), DEAD), *super().hidden_piles()]

    def layout(self, sight: Sight) -> Layout:
        return RamsTable(self, sight).layout()


class RamsTable(TrickTable[Rams]):
    unit = "unit.tokens"

    def detail(self) -> Text:
        return msg("aim")

    def shelf(self, seat: int) -> list[Part]:
        box = self.shelf_of(seat)
        at = (
            box.x + min(168, box.w - 14) if self.game.playing and seat not in self.game.out else box.cx,
            box.bottom - 18,
        )
        return [*super().shelf(seat), Chips(f"tokens {seat}", self.game.totals[seat], at, 32, seat)]

    def picture(self) -> list[Part]:
        return _bowl(Box.around(self.places.picture.centre, 170, 114), self.game.bowl)

    def stock(self) -> list[Part]:
        """Nobody draws, so the dead hand takes the stock's place beside the turn-up."""
        game, ring = self.game, self.places.ring
        box = self.places.stock if game.playing else Box.around((ring.cx, ring.y + 76), 300, 120)
        width = min(80, box.h * 0.66)
        dead = Box(box.x, box.y, box.w - width - 14, box.h)
        parts: list[Part] = [
            Pile(DEAD, game.table[DEAD], dead, width, "stack" if game.playing else "row", face_down=True),
            Pile(TURN_UP, game.table[TURN_UP], Box(box.right - width, box.y, width, box.h), width, angle=5),
        ]
        return parts + [Label(msg("dead-hand"), dead.centre)] * bool(game.table[DEAD] and not game.playing)
