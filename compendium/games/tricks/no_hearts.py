"""No Hearts: four deals with something to avoid, and a fifth in which the cards are laid in rows."""

from collections.abc import Mapping, Sequence

from compendium.engine import EVERYONE, Ask, Beat, Stage, hand
from compendium.games.display.stills import card, step
from compendium.games.packs import PACK_32, SUIT_ORDER, SUITS
from compendium.games.tricks.deal import PACK_30
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.ranking import Demand
from compendium.games.tricks.scoring import line
from compendium.games.tricks.table import TrickTable, dotted
from compendium.games.unparted import named_figure
from compendium.layout import (
    TILE,
    Box,
    Cell,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, Text, msg

AIMS = ("hearts", "tricks", "queens", "king", "rows")
ROWS, ROW_ORDER, PRIZES, TRICK_COST = "rows", "789TJQKA", (40, 24), 2
_COSTS = {
    "hearts": {rank + "H": 1 for rank in ROW_ORDER},
    "queens": {"Q" + suit: 5 for suit in SUITS},
    "king": {"KH": 20},
}


class NoHearts(TrickGame):
    pictures = Pictures(
        table=Script(4, "7C, 9C, 8C, AC, 7S, QS, JS, 9S, 7D, TD, 8D, 9D, 8S, AS, TS", seed=4),
        tile=Shot(
            [
                card("QC", (80, 150), 112, -14),
                card("KH", (368, 150), 112, 14),
                named_figure("barred_heart", Box(104, 16, 240, 240)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.first"), "", named_figure("barred_heart", Box(60, 98, 180, 180))),
            step("−5 · −20", "QS QD KH"),
            step(msg("name.rows"), "9S TS JS QS KS"),
        ],
    )

    def prepare(self) -> None:
        super().prepare()
        self.pack = PACK_30 if self.players == 3 else PACK_32
        self.table.add_pile(ROWS, EVERYONE)

    @property
    def deals(self) -> int:
        return len(AIMS) * int(self.options["rounds"])

    @property
    def aim(self) -> str:
        return AIMS[(self.deal - 1) % len(AIMS)]

    @property
    def costs(self) -> Mapping[str, int]:
        return _COSTS.get(self.aim, {})

    def card_value(self, card: str) -> int:
        return self.costs.get(card, 0)

    def penalty_cards(self, *seats: int) -> list[str]:
        return [card for card in self.captured(*seats) if card in self.costs]

    def start(self) -> Stage:
        yield from self.deal_cards(len(self.pack) // self.players)
        self.tell(f"aim.{self.aim}")
        return self.lay if self.aim == "rows" else self.lead

    # The four deals of tricks

    def demand(self, seat: int) -> Demand:
        demand = super().demand(seat)
        others = [card for card in demand.cards if card[1] != "H"]
        return (
            Demand("no-heart", others) if self.aim == "hearts" and not self.trick_seats and others else demand
        )

    def deal_is_over(self) -> bool:
        all_taken = 0 < len(self.costs) == len(self.penalty_cards(*range(self.players)))
        return all_taken or super().deal_is_over()

    def score_deal(self) -> Stage:
        seats, name = range(self.players), msg(f"name.{self.aim}")
        if self.aim == "tricks":
            gains = [-TRICK_COST * self.taken(seat) for seat in seats]
        else:
            gains = [-self.points(self.captured(seat)) for seat in seats]
        sums = [line(msg("name", who=s), cards=cards) for s in seats if (cards := self.penalty_cards(s))]
        yield from self.book(dotted([name, msg(f"cost.{self.aim}")]), sums, gains, name)
        return self.next_deal

    # The deal of rows

    def fits(self, card: str) -> bool:
        place, jack = ROW_ORDER.index(card[0]), ROW_ORDER.index("J")
        return place == jack or ROW_ORDER[place + (1 if place < jack else -1)] + card[1] in self.table[ROWS]

    def lay(self) -> Stage:
        seat, held = self.turn, self.held(self.turn)
        cards = [card for card in held if self.fits(card)]

        def why(move: str) -> Msg | None:
            if move in held:
                return msg("why.no-fit" if "J" + move[1] in self.table[ROWS] else "why.jack-first")
            return msg("why.must-lay") if move == "pass" else None

        # A pass is announced in any case, and a last card must be laid as soon as it fits.
        forced, prompt = not cards or len(held) == 1, msg("ask.lay" if cards else "ask.pass")
        move = yield Ask(seat, cards or ["pass"], prompt, why, private=not forced, forced=forced)
        self.said.pop(seat, None)
        if move == "pass":
            self.say(seat, self.label(move))
        else:
            self.table.move(move, hand(seat), ROWS)
            self.tell("lays", seat, card=move)
        self.turn = self.in_play(seat)[1]
        if not self.table[hand(seat)]:
            self.award(seat, PRIZES[len(self.out)], msg("for.second" if self.out else "for.first"))
            self.out.append(seat)
            yield Beat(700)
        return self.score_rows if len(self.out) == len(PRIZES) else self.lay

    def score_rows(self) -> Stage:
        yield from self.book(msg("title.rows", who=self.out[0]), played=msg("name.rows"))
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return NoHeartsTable(self, sight).layout()


class NoHeartsTable(TrickTable[NoHearts]):
    def headline(self) -> Text:
        return msg(f"aim.{self.game.aim}")

    def status(self) -> Text:
        game = self.game
        return super().status() if game.playing else msg("deal-of", n=game.deal, of=game.deals)

    def plaque(self) -> list[Part]:
        """The five deals, with the present one lit."""
        cells = [Cell(msg(f"short.{aim}"), style="bold", lit=aim == self.game.aim) for aim in AIMS]
        return [Paper(Sheet(None, [Row(cells)], (0.8, 1.4, 1.25, 0.9, 1.15), "c"), self.places.plaque)]

    def picture(self) -> list[Part]:
        box, cost = self.places.picture, msg(f"cost.{self.game.aim}")
        return [Label(self.headline(), box.centre, cost, size=21, width=box.w, lit=True)]

    def badges(self) -> Mapping[str, Text]:
        return {card: -cost for card, cost in self.game.costs.items()}

    def trophies(self, seat: int) -> Sequence[str]:
        return self.game.penalty_cards(seat)

    def middle(self) -> list[Part]:
        game = self.game
        if game.aim != "rows":
            return super().middle()
        parts: list[Part] = []
        for suit, row in zip(SUIT_ORDER, self.places.ring.inset(14, -2).rows(4), strict=True):
            for rank, box in zip(ROW_ORDER, row.columns(8), strict=True):
                code = rank + suit
                laid = [code] * (code in game.table[ROWS])
                mark = msg("rank", rank=rank) if game.fits(code) else ""
                if code in game.pack:
                    parts.append(Pile(f"row {code}", laid, box, 42, outline=None if laid else mark))
        return parts
