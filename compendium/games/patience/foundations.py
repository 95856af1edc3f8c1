"""Patiences in which columns are built down in alternating colours, and four foundations up by suit."""

from collections.abc import Sequence

from compendium.engine import EVERYONE, Game, Next
from compendium.games.packs import ACE_LOW, PACK_52, SUITS, is_red, rest_of
from compendium.games.patience.building import HOME, foundation, height
from compendium.message import Msg, msg


class FoundationPatience(Game):
    has_safe_moves = True
    moves_left: int
    """Until the game is stopped for want of progress."""

    def prepare(self) -> None:
        for suit in SUITS:
            self.table.add_pile(foundation(suit), EVERYONE)
        self.moves_made = 0

    def lay_foundations(self, tops: Sequence[str]) -> list[str]:
        """Those of a given position; return their cards."""
        rest_of(PACK_52, tops)
        cards = [rank + top[1] for top in tops for rank in ACE_LOW[: height(top)]]
        for card in cards:
            self.table.put(foundation(card[1]), [card])
        return cards

    def homes(self) -> dict[str, int]:
        """The height of each suit's foundation."""
        return {suit: len(self.table[foundation(suit)]) for suit in SUITS}

    def at_home(self) -> int:
        return sum(self.homes().values())

    def is_over(self, moves: Sequence[str]) -> bool:
        return self.at_home() == len(PACK_52) or not moves or not self.moves_left

    def conclude(self, moves: Sequence[str]) -> Next:
        if self.at_home() == len(PACK_52):
            self.tell("all-home", 0, n=self.moves_made)
            return self.finish(0)
        self.tell("going-nowhere" if moves else "stuck")
        return self.finish_without_winner()

    def fits_home(self, card: str) -> bool:
        return height(card) == len(self.table[foundation(card[1])]) + 1

    def is_spare(self, card: str) -> bool:
        """No card that could need to be put on it is still in play."""
        others = (count for suit, count in self.homes().items() if is_red(card[0] + suit) != is_red(card))
        return height(card) <= 2 or min(others) >= height(card) - 1

    def safe_move(self, moves: Sequence[str]) -> str | None:
        return lowest_homeward([move for move in moves if move.endswith(HOME) and self.is_spare(move[:2])])

    def tell_of_building(self, card: str, target: str) -> None:
        if self.table[target]:
            self.tell("builds", 0, card=card, on=self.table[target][-1])
        else:
            self.tell("fills", 0, card=card)

    def why_not_home(self, card: str, place: str) -> Msg:
        """For a free card."""
        if not self.fits_home(card):
            return msg("why.home-order", card=ACE_LOW[len(self.table[foundation(card[1])])] + card[1])
        other_home = place in tuple(SUITS) or any(place in self.table[foundation(suit)] for suit in SUITS)
        return msg("why.home-suit" if other_home else "why.not-now")

    def scores(self) -> Sequence[int]:
        return [self.at_home()]


def lowest_homeward(moves: Sequence[str]) -> str | None:
    return min((move for move in moves if move.endswith(HOME)), key=height, default=None)
