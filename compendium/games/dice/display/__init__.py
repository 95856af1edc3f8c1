"""What the displays of all dice games share: the usual rests, the tray, and the throw for who starts."""

from abc import abstractmethod
from typing import TypeVar

from compendium.engine import THROW, Moment
from compendium.games.dice.rules import (
    LANDED,
    ROLLED,
    ROUND_ENDED,
    ROUND_SETTLED,
    SCORED,
    THREW_FOR_FIRST,
    TURN_ENDED,
    DiceGame,
)
from compendium.games.display.repeated import GAME_REST
from compendium.games.repeated import GAME_ENDED
from compendium.layout import Box, Dice, Display, Label, Layout, Part, SeatNote
from compendium.message import Text, msg

G = TypeVar("G", bound=DiceGame, covariant=True)

_USUAL_RESTS = {
    THREW_FOR_FIRST: 600,
    LANDED: 0,
    ROLLED: 160,
    SCORED: 500,
    TURN_ENDED: 500,
    ROUND_SETTLED: 300,
    ROUND_ENDED: 1200,
    GAME_ENDED: GAME_REST,
}


class DiceDisplay(Display[G]):
    """A game fills in `scene`, and names in `rests` only the moments that are its own or rest otherwise."""

    @abstractmethod
    def scene(self) -> Layout:
        """The table once the starter is known."""

    def layout(self) -> Layout:
        return self._opening_scene() if self.game.contest else self.scene()

    def rest(self, moment: Moment) -> float:
        return self.rests[moment] if moment in self.rests else _USUAL_RESTS[moment]

    def tray(self, box: Box, count: int, caption: Text | None = None, total: Text | None = None) -> Dice:
        """The open dice in their tray, which can be clicked to throw."""
        faces = self.game.dice or (0,) * count
        return Dice("open", faces, box, throw=self.game.throws, spot=THROW, caption=caption, total=total)

    def _opening_scene(self) -> Layout:
        contest = self.game.contest
        parts: list[Part] = [
            Label(msg("opening.title"), (452, 66), msg("opening.rule"), size=26, width=600),
            self.tray(Box.around((452, 282), 310, 310), 1),
        ]
        best = max(contest.values())
        row = Box.around((452, 540), min(850, 170 * len(contest)), 150)
        for (seat, face), box in zip(contest.items(), row.columns(len(contest), 6), strict=True):
            leads = face > 0 and face == best
            parts += [
                Dice(f"opening {seat}", [face], Box.around(box.at(0.5, 0.3), 70, 70), size=64, tray=False),
                Label(msg("name", who=seat), box.at(0.5, 0.8), seat=seat, width=box.w, lit=leads),
            ]
        return Layout(parts, msg("opening.title"), [SeatNote()] * self.game.players)
