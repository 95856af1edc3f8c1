"""The legend of a game of shooting, which changes once there is a point."""

from collections.abc import Mapping

from compendium.games.dice.display.illustrated import Key, key_legend
from compendium.games.dice.rules.shooting import Verdict
from compendium.layout import Sheet
from compendium.message import msg

_ROWS: Mapping[Verdict | None, int] = {"won": 1, "lost": 2, "throw again": 3}


def shooting_legend(dice_count: int, point: int = 0, verdict: Verdict | None = None) -> Sheet:
    wins, loses = msg("key.wins"), msg("key.loses")
    lit = _ROWS.get(verdict, 0)
    if point:
        return key_legend(msg("key.title"), [(point, wins), (7, loses), ("…", msg("key.again"))], lit)
    opening: list[Key] = [("7, 11", wins), ("2, 3, 12", loses)] if dice_count == 2 else [(7, wins)]
    return key_legend(msg("key.first"), [*opening, ("…", msg("key.point"))], lit)
