"""Fifteen: throw as near to 15 as you dare."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import THROW, Ask, Beat, Stage
from compendium.games.dice.family import STOP
from compendium.games.dice.pictured import stills
from compendium.games.dice.purses import POT, TokenGame, shared_out
from compendium.message import Msg, msg

LIMIT, BUST_COSTS = 15, 10


def merit(total: int, throws: int) -> tuple[int, int]:
    return (total, -throws) if total <= LIMIT else (0, 0)


class Fifteen(TokenGame):
    figure, tumble = "columns", 520
    legend = ((6, 4), (6, 5, 5))
    pictures = stills(legend, "throw, stop, throw, throw", tile_top=0, dice=[6, 3, 4, 5, 5, 6, 4, 2, 5])

    def prepare(self) -> None:
        super().prepare()
        self.runs: list[list[int]] = [[] for _ in range(self.players)]

    def begin(self) -> Stage:
        run = self.runs[self.turn]
        prompt = msg("ask.risk", n=sum(run)) if run else msg("ask.throw")
        if (
            yield Ask(self.turn, [THROW, STOP] if run else [THROW], prompt, lambda _: msg("why.below-ten"))
        ) == THROW:
            # Below 10 no throw can bust, so the die rolls on by itself.
            while True:
                run += yield from self.roll(1)
                self.show(msg("plus", a=sum(run[:-1]), b=run[-1]), sum(run), 2 * (sum(run) > LIMIT))
                if sum(run) >= 10:
                    break
                yield Beat(160)
            if sum(run) < LIMIT:
                return self.begin
        self.tell("busts" if sum(run) > LIMIT else "stops", self.turn, n=sum(run))
        yield Beat(500)
        self.turn = self.left_of(self.turn)
        return self.settle if self.turn == self.leader else self.begin

    def settle(self) -> Stage:
        merits = {
            seat: merit(sum(self.runs[seat]), len(self.runs[seat])) for seat in self.round_from(self.leader)
        }
        best = max(merits.values())
        if best[0]:
            winners = [seat for seat in merits if merits[seat] == best]
            for seat, (total, _) in merits.items():
                self.pay(seat, POT, best[0] - total if total else BUST_COSTS)
            for seat, share in shared_out(self.pot, dict.fromkeys(winners, self.pot)).items():
                self.tell("wins-round", seat, n=self.pay(POT, seat, share))
        else:
            self.tell("all-bust")
        yield Beat(1200)
        if self.round == self.rounds:
            return self.finish()
        self.round += 1
        self.turn, self.runs = self.leader, [[] for _ in self.runs]
        return self.begin

    def to_beat(self) -> int:
        return max(
            (sum(run) for seat, run in enumerate(self.runs) if seat != self.turn and sum(run) <= LIMIT),
            default=0,
        )

    def needs(self) -> Msg:
        return msg("needs.beat", n=self.to_beat()) if self.to_beat() else msg("needs")

    def state(self) -> Mapping[str, Any]:
        return {"runs": self.runs, "to-beat": self.to_beat()}
