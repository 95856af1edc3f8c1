"""Euchre: five tricks, with two jacks on top. For two pairs, or for three alone."""

from collections.abc import Sequence

from compendium.engine import NOBODY, Next, Stage, hand
from compendium.games.packs import PACK_52
from compendium.games.tricks import euchre_table
from compendium.games.tricks.deal import STOCK, TRICK, TURN_UP
from compendium.games.tricks.ranking import NATURAL, Ranking
from compendium.games.tricks.turn_up import TurnUpGame
from compendium.layout import Layout, Sight
from compendium.message import Msg, Text, msg

SPARE = "spare"
_SAME_COLOUR = {"C": "S", "S": "C", "D": "H", "H": "D"}


class Euchre(TurnUpGame):
    pictures = euchre_table.PICTURES
    pack = tuple(card for card in PACK_52 if card[0] in "9TJQKA")
    partners = True
    accept = "order"

    def ranking_for(self, suit: str | None) -> Ranking:
        if suit is None:
            return Ranking(NATURAL)
        return Ranking(NATURAL, (f"J{suit}", f"J{_SAME_COLOUR[suit]}", *(rank + suit for rank in "AKQT9")))

    def start(self) -> Stage:
        yield from self.deal_cards(5)
        self.set_aside()
        self.turn_up(gives_trumps=False)
        return self.speak

    def set_aside(self) -> None:
        """What leaves the kitty before its top card is turned."""

    def calls(self) -> list[str]:
        passing, *suits = super().calls()
        stuck = self.options["stick-the-dealer"] == "on" and self.passes == 2 * self.players - 1
        return [passing] * (not stuck) + suits + [f"{call} alone" for call in suits if self.players == 4]

    def why_not_called(self, move: str) -> Msg | None:
        return msg("why.stuck") if move == "pass" else super().why_not_called(move)

    def turn_down(self) -> None:
        self.table.lift(TURN_UP, STOCK)
        super().turn_down()

    def trumps_made(self, move: str) -> Next:
        if move.endswith("alone"):
            self.out = [seat for seat in self.team(self.turn) if seat != self.turn]
        if self.second_round or self.dealer in self.out:
            return self.after_exchange
        self.tell("picks-up", self.dealer, card=self.table.draw(TURN_UP, hand(self.dealer))[0])
        return self.begin_exchange(self.dealer, 1, 1, draws=False, kept=self.turned)

    def why_not_played(self, card: str, duty: str) -> Msg:
        led = self.table[TRICK][0]
        if card == self.ranking.trumps[1] and card[1] == led[1]:
            return msg("why.left-bower", suit=led[1], card=card)
        return super().why_not_played(card, duty)

    def makers_score(self, tricks: int) -> int:
        """Nothing means that the defenders score 2."""
        standard = self.options["scoring"] == "standard"
        if tricks == 5:
            return 4 if self.out else 2 if standard else 1
        return int(tricks >= 3 and (standard or not self.out))

    def score_deal(self) -> Stage:
        assert self.maker is not None
        makers = self.side(self.maker)
        tricks = self.taken(*makers)
        if points := self.makers_score(tricks):
            self.award(self.maker, points, msg("for.march" if tricks == 5 else "for.made"))
        else:
            for team in self.teams():
                self.award(
                    team[0], 2 * (self.maker not in team), msg("for.euchre" if tricks < 3 else "for.short")
                )
        who = tuple(seat for seat in makers if seat not in self.out)
        yield from self.book(msg("title.made" if points else "title.failed", who=who, n=tricks))
        return self.next_deal

    def layout(self, sight: Sight) -> Layout:
        return euchre_table.EuchreTable(self, sight).layout()


class EuchreForThree(Euchre):
    pictures = euchre_table.PICTURES_FOR_THREE

    def prepare(self) -> None:
        super().prepare()
        self.table.add_pile(SPARE, NOBODY)

    def clear_deal(self) -> None:
        super().clear_deal()
        self.looked = False

    def set_aside(self) -> None:
        self.table.draw(STOCK, SPARE, 2)

    def side(self, seat: int) -> Sequence[int]:
        return [seat] if self.maker in (None, seat) else [s for s in range(3) if s != self.maker]

    def after_exchange(self) -> Next:
        return self.lead if self.looked else self.offer_spare

    def offer_spare(self) -> Stage:
        assert self.maker is not None
        move = yield from self.choose(self.maker, ["play", "look"], msg("ask.spare"))
        self.say(self.maker, self.label(move))
        if move == "play":
            return self.lead
        self.looked = True
        self.finds(self.maker, self.table.lift(SPARE, hand(self.maker)))
        return self.begin_exchange(self.maker, 2, 2, draws=False)

    def makers_score(self, tricks: int) -> int:
        return (2 if self.looked else 4) if tricks == 5 else int(tricks >= 3)

    def hidden_piles(self) -> list[tuple[Text, str]]:
        return [*super().hidden_piles(), (msg("spare"), SPARE)]

    def layout(self, sight: Sight) -> Layout:
        return euchre_table.TableForThree(self, sight).layout()
