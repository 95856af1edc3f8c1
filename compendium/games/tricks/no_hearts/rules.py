"""No Hearts: four deals with something to avoid, and a fifth in which the cards are laid in rows."""

from collections.abc import Mapping

from compendium.engine import EVERYONE, Ask, Moment, Stage, hand, name_of_move
from compendium.games.packs import PACK_32, SUITS
from compendium.games.tricks.deal import PACK_30
from compendium.games.tricks.ranking import Demand
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import TrickOptions
from compendium.message import Msg, msg

AIMS = ("hearts", "tricks", "queens", "king", "rows")
ROWS, ROW_ORDER, PRIZES, TRICK_COST = "rows", "789TJQKA", (40, 24), 2
_COSTS = {
    "hearts": {rank + "H": 1 for rank in ROW_ORDER},
    "queens": {"Q" + suit: 5 for suit in SUITS},
    "king": {"KH": 20},
}
WENT_OUT = Moment("went out")


class NoHeartsOptions(TrickOptions, kw_only=True):
    rounds: int


class NoHearts(TrickGame):
    options: NoHeartsOptions

    def prepare(self) -> None:
        super().prepare()
        self.pack = PACK_30 if self.players == 3 else PACK_32
        self.table.add_pile(ROWS, EVERYONE)

    @property
    def deals(self) -> int:
        return len(AIMS) * self.options.rounds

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
        yield from self.book(msg("dotted", a=name, b=msg(f"cost.{self.aim}")), gains, name)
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
            self.say(seat, name_of_move(move))
        else:
            self.table.move(move, hand(seat), ROWS)
            self.tell("lays", seat, card=move)
        self.turn = self.in_play(seat)[1]
        if not self.table[hand(seat)]:
            self.award(seat, PRIZES[len(self.out)], msg("for.second" if self.out else "for.first"))
            self.out.append(seat)
            yield WENT_OUT
        return self.score_rows if len(self.out) == len(PRIZES) else self.lay

    def score_rows(self) -> Stage:
        yield from self.book(msg("title.rows", who=self.out[0]), played=msg("name.rows"))
        return self.next_deal
