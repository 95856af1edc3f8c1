"""Whist with real cards."""

from compendium.games.keeping import Asking, Outcome, choose, number, number_in, sides
from compendium.games.tricks.real_cards import TrickKeeper
from compendium.games.tricks.whist.rules import BOOK, Whist, WhistOptions
from compendium.message import msg

_TRICKS, _HONOURS = 13, 4


class WhistKeeper(TrickKeeper[Whist]):
    options: WhistOptions
    rules = Whist

    def enter_deal(self, game: Whist) -> Asking[Outcome]:
        winner = number_in((yield from choose(msg("enter.more-tricks"), sides(game.teams()))))
        tricks = yield from number(msg("enter.tricks"), "tricks", range(BOOK + 1, _TRICKS + 1))
        honours = [0, 0]
        if self.options.honours != "off":
            prompt = msg(f"enter.honours-{self.options.honours}")
            honours[winner] = yield from number(prompt, "honours", range(_HONOURS + 1))
            honours[1 - winner] = _HONOURS - honours[winner]
        sums = [(msg("sum.odd-tricks"), f"{tricks} − {BOOK} = {tricks - BOOK}")]
        return Outcome(game.award_deal(winner, tricks, honours), sums)
