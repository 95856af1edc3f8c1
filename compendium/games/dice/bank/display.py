"""The table of Bank."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.bank.rules import CHAIN_LENGTH, SIGNS, Bank, applied
from compendium.games.dice.display.figures import Illustration, SignTile
from compendium.games.dice.display.illustrated import PANEL, Caption, IllustratedDisplay, stills
from compendium.games.dice.rules import ROLLED, SCORED
from compendium.layout import Box, Figure, Part
from compendium.message import Text, msg

_TILES = Box(PANEL.x + 24, PANEL.y + 186, PANEL.w - 48, 96)


@dataclass(frozen=True)
class BankHall(Illustration):
    """The front of a bank: the chain of five dice under its gable, and each player's account below."""

    chain: Sequence[int]
    totals: Sequence[int]
    used: Sequence[Sequence[str]]
    """Each seat's signs so far."""
    playing: Sequence[int]
    banks: Text
    """What stands in the account of a banker who does not play."""


class BankDisplay(IllustratedDisplay[Bank]):
    legend = ((3,), (5, 6, 1), (4,))
    pictures = stills(
        legend, "throw, add, multiply, throw, multiply, add, throw", tile_top=0, dice=[3, 5, 6, 1]
    )
    rests = {ROLLED: 300, SCORED: 1600}

    def illustration(self) -> BankHall:
        game = self.game
        used = [[SIGNS[operation] for operation in operations] for operations in game.used]
        return BankHall(self.play(), game.chain, game.totals, used, game.reckoners(), msg("banks"))

    def caption(self) -> Caption:
        game = self.game
        if len(game.chain) < 2:
            return Caption()
        row = 2 if len(game.chain) < CHAIN_LENGTH else 3
        return Caption(game.latest.written, game.latest.result, row) if game.latest else Caption(row=row)

    def props(self) -> list[Part]:
        game, moves = self.game, self.viewpoint.moves
        is_choosing = any(move in SIGNS for move in moves)
        tiles: list[Part] = []
        for (operation, sign), box in zip(SIGNS.items(), _TILES.columns(4, 16), strict=True):
            legal = operation in moves
            result = applied(game.totals[game.turn], operation, game.chain[-1]) if legal else None
            tiles.append(
                Figure(
                    SignTile(legal, sign, result), box, spot=operation if is_choosing else None, key=operation
                )
            )
        return tiles
