"""English Pass: repeat your first total before a 7 comes, or double the pot."""

from collections.abc import Mapping
from typing import Any

from compendium.engine import Beat, Stage
from compendium.games.dice.craps import CRAPS, NATURALS, point_legend
from compendium.games.dice.legends import with_legend
from compendium.games.dice.pictured import STAGE, stills
from compendium.games.dice.pots import PotGame
from compendium.games.dice.stakes import throws_for
from compendium.layout import Layout, Sight
from compendium.message import msg


class EnglishPass(PotGame):
    figure, pot_at, tumble = "mountain_pass", STAGE.at(0.5, 0.73), 480
    legend = ((1, 2, 4), (2, 2, 2))
    pictures = stills(legend, 1, tile_top=10, dice=[3, 4, 5, 6, 2, 1, 1, 2, 4])

    def prepare(self) -> None:
        super().prepare()
        self.count, self.price = int(self.options["dice"]), int(self.options["ante"])
        self.point = 0
        self.thrower = 0
        """Whose throws the picture shows."""

    def begin(self) -> Stage:
        seat = self.turn
        yield self.ask_to_throw(msg("ask.throw"))
        self.point, self.thrower, self.swept, self.dice, self.sum = 0, seat, False, (), (None, None)
        if not self.pot:
            self.ante(self.price)
        yield Beat(150)
        total = sum((yield from self.roll(self.count)))
        winners, losers = (NATURALS, CRAPS) if self.count == 2 else ((7,), ())
        won = total in winners
        self.show_total(1 if won else 2 if total in losers else 0)
        if not won and total not in losers:
            self.point = total
            self.tell("has-point", seat, n=total)
            yield Beat(700)
            won = yield from throws_for(self, total)
        if won:
            self.sweep()
            self.price += self.options["rising-ante"] == "on"
        else:
            self.settle(self.pot)
        yield Beat(500)
        return self.end_turn

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "point": self.point, "count": self.count, "thrower": self.thrower}

    def scene(self, sight: Sight) -> Layout:
        point = self.point if self.thrower == self.turn else 0
        lit = self.lit if self.thrower == self.turn else 0
        return with_legend(super().scene(sight), *point_legend(point, self.count), lit)
