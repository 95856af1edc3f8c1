"""Belote: the jack and nine of trumps on top, declarations, and a taker who must outscore the rest."""

from collections.abc import Mapping, Sequence

from compendium.engine import Moment, Next, Stage, hand
from compendium.games.tricks.belote.count import (
    BELOTE,
    CAPOT,
    FOURS,
    LAST_TRICK,
    TRUMP_RANKS,
    Count,
    Declaration,
    Settlement,
    declarations,
    settle,
)
from compendium.games.tricks.deal import STOCK, TURN_UP, Trick
from compendium.games.tricks.ranking import ACE_TEN, ACE_TEN_POINTS, BELOTE_DUTIES, Ranking
from compendium.games.tricks.scoring import TrickOptions
from compendium.games.tricks.turn_up import TurnUpGame
from compendium.message import Msg, msg

DECLARED = Moment("declared")


class BeloteOptions(TrickOptions, kw_only=True):
    declarations: bool


class Belote(TurnUpGame):
    options: BeloteOptions
    partners = True
    announces = True
    ranks = ACE_TEN
    duties = BELOTE_DUTIES
    accept = "take"
    card_points = ACE_TEN_POINTS

    def prepare(self) -> None:
        super().prepare()
        self.waiting = 0
        """Points from tied deals."""

    def clear_deal(self) -> None:
        super().clear_deal()
        self.declared: list[tuple[int, Declaration]] = []
        self.belotes: dict[str, int] = {}
        """Who has announced king and queen, by suit."""

    def ranking_for(self, suit: str | None) -> Ranking:
        return Ranking.of(ACE_TEN, suit, TRUMP_RANKS)

    def counts_as_trump(self, card: str) -> bool:
        return card[1] == self.trump

    def card_value(self, card: str) -> int:
        if card[0] in "J9" and self.counts_as_trump(card):
            return 20 if card[0] == "J" else 14
        return super().card_value(card)

    def fours(self) -> Mapping[str, int]:
        return FOURS

    def start(self) -> Stage:
        yield from self.deal_cards(5 if self.players == 4 else 6)
        self.turn_up(gives_trumps=False)
        return self.speak

    def trumps_made(self, move: str) -> Next:
        assert self.maker is not None
        seats = self.round_from(self.eldest)
        if self.players == 4:
            self.tell("picks-up", self.maker, card=self.table.draw(TURN_UP, hand(self.maker))[0])
            order = [*seats, *seats, *(seat for seat in seats if seat != self.maker)]
        else:
            order = seats * 3
        self.table.deal(STOCK, [hand(seat) for seat in order], len(order))
        for seat in seats:
            self.swap_seven(seat)
        return self.lead

    def after_card(self, seat: int, card: str) -> None:
        if card[0] not in "KQ" or not self.counts_as_trump(card):
            return
        if spouse := self.spouse(seat, card):
            self.belotes[card[1]] = seat
            self.table.show_cards(hand(seat), [spouse])
            self.say(seat, msg("belote"))
        elif self.belotes.get(card[1]) == seat:
            self.say(seat, msg("rebelote"))

    def collect(self) -> Stage:
        following = yield from super().collect()
        if len(self.tricks) == 1 and self.options.declarations:
            self.declare(self.tricks[0])
            if self.declared:
                yield DECLARED
        return following

    def declare(self, first: Trick) -> None:
        """Only the side with the best single declaration shows and scores."""
        held = [
            (seat, declaration)
            for seat, played in zip(first.seats, first.cards, strict=True)
            for declaration in declarations([*self.table[hand(seat)], played], self.trump, self.fours())
        ]
        top = max((declaration.merit for _, declaration in held), default=None)
        best = {self.team(seat) for seat, declaration in held if declaration.merit == top}
        self.declared = [(seat, each) for seat, each in held if best == {self.team(seat)}]
        for seat, declaration in self.declared:
            self.table.show_cards(hand(seat), set(declaration.cards) - set(first.cards))
            self.tell("declares", seat, cards=declaration.cards, n=declaration.points)

    def card_points_of(self, team: tuple[int, ...]) -> int:
        took_last = len(self.tricks) == self.trick_count > 0 and self.tricks[-1].winner in team
        return self.card_factor() * (self.points(self.captured(*team)) + (LAST_TRICK if took_last else 0))

    def counts(self) -> list[Count]:
        """By team, as the deal stands."""
        capot = next((team for team in self.teams() if self.taken(*team) == self.trick_count > 0), None)
        cards = [self.card_points_of(team) for team in self.teams()]
        declared = [(seat, each.points) for seat, each in self.declared]
        return self.counts_from(cards, capot, declared, list(self.belotes.values()))

    def counts_from(
        self,
        cards: Sequence[int],
        capot: tuple[int, ...] | None,
        declared: Sequence[tuple[int, int]],
        belotes: Sequence[int],
    ) -> list[Count]:
        """From each team's card points, who took all the tricks, and the seats that declared."""
        return [
            Count(
                cards=in_tricks,
                capot=CAPOT if team == capot else 0,
                declared=sum(points for seat, points in declared if (capot or self.team(seat)) == team),
                belotes=BELOTE * sum(seat in team for seat in belotes),
            )
            for team, in_tricks in zip(self.teams(), cards, strict=True)
        ]

    def taking_side(self) -> int:
        """Its place among the `teams`."""
        assert self.maker is not None
        return self.teams().index(self.team(self.maker))

    def settlement(self, counts: Sequence[Count]) -> Settlement:
        return settle(counts, self.taking_side(), *self.factors())

    def score_deal(self) -> Stage:
        verdict, gains = self.settle_deal(self.counts())
        yield from self.book(verdict, gains, self.contract_name())
        return self.next_deal

    def settle_deal(self, counts: Sequence[Count]) -> tuple[Msg, list[int]]:
        """Hand out or put by the points that wait; return the verdict, and each seat's further gain."""
        teams, taker, settled = self.teams(), self.taking_side(), self.settlement(counts)
        if settled.best is not None:
            self.award(teams[settled.best][0], self.waiting, msg("for.waiting"))
            self.waiting = 0
        self.waiting += settled.waiting
        outcome = "made" if settled.best == taker else "tied" if settled.waiting else "failed"
        self.tell(f"contract-{outcome}", self.maker)
        gains = [settled.scores[teams.index(self.team(seat))] for seat in range(self.players)]
        return msg(f"title.{outcome}", who=teams[taker]), gains

    def card_factor(self) -> int:
        return 1

    def factors(self) -> tuple[int, int]:
        """What multiplies every score, and what multiplies the winners' again."""
        return 1, 1

    def contract_name(self) -> Msg:
        return msg(f"contract.{self.trump}")
