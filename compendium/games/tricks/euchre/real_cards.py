"""Euchre with real cards."""

from typing import TypeVar

from compendium.games.keeping import NOBODY, Asking, Outcome, choose, named, number, number_in, seats, whether
from compendium.games.tricks.euchre.rules import Euchre, EuchreOptions
from compendium.games.tricks.real_cards import TrickKeeper
from compendium.message import msg

G = TypeVar("G", bound=Euchre)


class EuchreKeeper(TrickKeeper[G]):
    options: EuchreOptions
    rules: type[G] = Euchre  # type: ignore[assignment]

    def enter_deal(self, game: G) -> Asking[Outcome]:
        passing = {} if self.options.stick_the_dealer else named(NOBODY)
        move = yield from choose(msg("enter.maker"), seats(range(self.players)) | passing)
        if move == NOBODY:
            return Outcome(msg("all-pass"))
        game.maker = number_in(move)
        yield from self.risk(game, game.maker)
        tricks = yield from number(msg("enter.makers-tricks"), "tricks", range(6))
        return Outcome(game.award_tricks(tricks))

    def risk(self, game: G, maker: int) -> Asking[None]:
        if (yield from whether(msg("enter.alone", who=maker))):
            game.out = [seat for seat in game.team(maker) if seat != maker]
