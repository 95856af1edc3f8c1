"""Manille: the ten is the top card, and only points above par count."""

from compendium.engine import Stage, name_of_move
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.deal import NO_TRUMPS, PACK_30
from compendium.games.tricks.ranking import MANILLE_DUTIES
from compendium.games.tricks.rules import TrickGame
from compendium.message import msg

PAR = {2: 38, 3: 23, 4: 34}


class Manille(TrickGame):
    partners = True
    draws = True
    ranks = "TAKQJ987"
    duties = MANILLE_DUTIES
    card_points = {"T": 5, "A": 4, "K": 3, "Q": 2, "J": 1}  # noqa: RUF012

    def prepare(self) -> None:
        if self.players == 3:
            self.pack = PACK_30
        super().prepare()

    def start(self) -> Stage:
        yield from self.deal_cards(8)
        self.turn = self.dealer
        return self.name_trumps

    def name_trumps(self) -> Stage:
        may_leave = self.players == 4 and self.turn == self.dealer
        moves = [*SUIT_MOVES, NO_TRUMPS]
        if may_leave:
            moves.append("leave")
        move = yield from self.choose(self.turn, moves, msg("ask.trumps"))
        self.say(self.turn, name_of_move(move))
        if move == "leave":
            self.turn = (self.turn + 2) % 4
            return self.name_trumps
        self.set_trumps(SUIT_MOVES.get(move))
        return self.lead

    def count(self, team: tuple[int, ...]) -> int:
        return self.points(self.captured(*team)) + self.taken(*team)

    def score_deal(self) -> Stage:
        par = PAR[self.players]
        for team in self.teams():
            excess = max(0, self.count(team) - par)
            if self.trump:
                self.award(team[0], excess, msg("for.excess"))
            else:
                self.award(team[0], 2 * excess, msg("for.doubled"))
        yield from self.book(msg("par", n=par))
        return self.next_deal
