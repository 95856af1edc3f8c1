"""Old Bachelor: Mistigri as a race, in which the first to go out wins."""

from collections.abc import Sequence

from compendium.games.cards.mistigri.rules import Mistigri


class OldBachelor(Mistigri):
    def game_merits(self) -> Sequence[int]:
        return [-self.out.get(seat, self.moments + 1) for seat in range(self.players)]
