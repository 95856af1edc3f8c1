"""Bridge Belote with real cards."""

from compendium.games.keeping import Asking, choose, named
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.belote.real_cards import BeloteKeeper
from compendium.games.tricks.belote_bridge.rules import CONTRACTS, REDOUBLED, BridgeBelote
from compendium.message import msg

_DOUBLINGS = {"no": 1, "double": 2, "redouble": REDOUBLED}


class BridgeBeloteKeeper(BeloteKeeper[BridgeBelote]):
    rules = BridgeBelote

    def contract(self, game: BridgeBelote) -> Asking[None]:
        game.contract = yield from choose(msg("enter.game"), named(*CONTRACTS))
        game.set_trumps(SUIT_MOVES.get(game.contract))
        game.doubling = _DOUBLINGS[(yield from choose(msg("enter.doubled"), named(*_DOUBLINGS)))]
