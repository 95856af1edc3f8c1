"""Euchre for Three with real cards."""

from compendium.games.keeping import Asking, whether
from compendium.games.tricks.euchre.real_cards import EuchreKeeper
from compendium.games.tricks.euchre_three.rules import EuchreForThree
from compendium.message import msg


class EuchreForThreeKeeper(EuchreKeeper[EuchreForThree]):
    rules = EuchreForThree

    def risk(self, game: EuchreForThree, maker: int) -> Asking[None]:
        game.looked = yield from whether(msg("enter.looked", who=maker))
