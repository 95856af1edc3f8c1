"""Fifteen: throw as near to 15 as you dare."""

from compendium.engine import THROW, Ask, Stage, Step
from compendium.games.dice.rules import ROLLED, ROUND_ENDED, STOP, TURN_ENDED, RoundsOptions
from compendium.games.dice.rules.purses import TokenGame, shared_out
from compendium.message import msg

LIMIT = 15
SAFE_BELOW = 10
"""Below this no throw can bust, so the die rolls on by itself."""
BUST_COSTS = 10


def merit(total: int, throws: int) -> tuple[int, int]:
    return (total, -throws) if total <= LIMIT else (0, 0)


class Fifteen(TokenGame):
    options: RoundsOptions

    def prepare(self) -> None:
        super().prepare()
        self.faces: list[list[int]] = [[] for _ in range(self.players)]
        """What each seat has thrown in this round."""
        self.reached = 0
        """The total that the open die made."""

    def begin(self) -> Stage:
        faces = self.faces[self.turn]
        moves = [THROW, STOP] if faces else [THROW]
        prompt = msg("ask.risk", n=sum(faces)) if faces else msg("ask.throw")
        move = yield Ask(self.turn, moves, prompt, lambda _: msg("why.below-ten"))
        if move == THROW:
            yield from self.add_a_die()
            while sum(faces) < SAFE_BELOW:
                yield ROLLED
                yield from self.add_a_die()
            if sum(faces) < LIMIT:
                return self.begin
        self.tell("busts" if sum(faces) > LIMIT else "stops", self.turn, n=sum(faces))
        yield TURN_ENDED
        self.turn = self.left_of(self.turn)
        return self.settle if self.turn == self.leader else self.begin

    def add_a_die(self) -> Step[None]:
        self.faces[self.turn] += yield from self.roll(1)
        self.reached = sum(self.faces[self.turn])

    def settle(self) -> Stage:
        merits = {
            seat: merit(sum(self.faces[seat]), len(self.faces[seat])) for seat in self.round_from(self.leader)
        }
        best = max(merits.values())
        best_total, _ = best
        if best_total:
            for seat, (total, _) in merits.items():
                self.pot.collect(seat, best_total - total if total else BUST_COSTS)
            winners = [seat for seat in merits if merits[seat] == best]
            for seat, share in shared_out(self.pot.tokens, dict.fromkeys(winners, self.pot.tokens)).items():
                self.tell("wins-round", seat, n=self.pot.pay_out(seat, share))
        else:
            self.tell("all-bust")
        yield ROUND_ENDED
        if self.round == self.rounds:
            return self.finish()
        self.round += 1
        self.turn = self.leader
        self.faces = [[] for _ in range(self.players)]
        return self.begin
