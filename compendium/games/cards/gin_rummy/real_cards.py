"""Gin Rummy with real cards."""

from compendium.games.cards.gin_rummy.hands import count
from compendium.games.cards.gin_rummy.rules import GinRummy, GinRummyOptions
from compendium.games.keeping import (
    NOBODY,
    Asking,
    Outcome,
    ScoreKeeper,
    choose,
    named,
    number,
    number_in,
    seats,
)
from compendium.games.packs import PACK_52
from compendium.message import Msg, msg

_HAND = 10


class GinRummyKeeper(ScoreKeeper[GinRummy]):
    options: GinRummyOptions
    rules = GinRummy

    def first_seat(self, game: GinRummy) -> int:
        return game.deal % 2

    def how_it_begins(self, game: GinRummy) -> Msg:
        return super().how_it_begins(game)._replace(key="begins.plays")

    def is_over(self, game: GinRummy) -> bool:
        return game.match_is_over()

    def enter(self, game: GinRummy) -> Asking[Outcome]:
        game.deal += 1
        move = yield from choose(msg("enter.knocker"), seats((0, 1)) | named(NOBODY))
        if move == NOBODY:
            return Outcome(msg("void"))
        knocker, worths = number_in(move), sorted(count([card], game.standard) for card in PACK_52)
        mine = yield from number(msg("enter.deadwood", who=knocker), "points", range(worths[-1] + 1))
        other = yield from number(
            msg("enter.deadwood", who=1 - knocker), "points", range(sum(worths[-_HAND:]) + 1)
        )
        winner, outcome, bonus = game.award(knocker, mine, other)
        points = game.gains[winner][-1]
        sums = msg("sum", bonus=bonus, a=max(mine, other), b=min(mine, other), n=points)
        return Outcome(msg(f"wins.{outcome}", who=winner, n=points), [("", sums)])
