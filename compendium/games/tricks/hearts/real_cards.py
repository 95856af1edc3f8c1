"""Hearts with real cards."""

from compendium.games.keeping import Asking, Outcome, Sum, choose, number, number_in, seats
from compendium.games.tricks.hearts.rules import FIRST_LEAD, MOON, QUEEN, Hearts, HeartsOptions, settle
from compendium.games.tricks.real_cards import TrickKeeper, add_gains
from compendium.message import Msg, msg

_HEARTS = 13


class HeartsKeeper(TrickKeeper[Hearts]):
    options: HeartsOptions
    rules = Hearts

    def how_it_begins(self, game: Hearts) -> Msg:
        way = game.passes_in(game.deal + 1)
        key = "begins.passing" if way else "begins.with-card"
        return msg(key, dealer=self.dealer(game), way=str(way), card=FIRST_LEAD)

    def enter_deal(self, game: Hearts) -> Asking[Outcome]:
        caught = number_in((yield from choose(msg("enter.queen"), seats(range(self.players)))))
        points: list[int] = []
        for seat in range(self.players - 1):
            points.append(
                (yield from number(msg("enter.hearts", who=seat), "hearts", range(_HEARTS - sum(points) + 1)))
            )
        points.append(_HEARTS - sum(points))
        sums: list[Sum] = [
            (msg("name", who=seat), f"{hearts} × ♥" + (" + Q♠" if seat == caught else ""))
            for seat, hearts in enumerate(points)
        ]
        points[caught] += game.card_value(QUEEN)
        verdict, penalties = settle(points, caught)
        add_gains(game, dict(enumerate(penalties)))
        return Outcome(verdict, [(msg("played.moon"), msg("sum.moon", n=MOON))] if MOON in points else sums)
