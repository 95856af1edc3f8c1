"""The table of Cameroon."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.games.dice.cameroon.rules import BET, ROWS, SLOTS, STRAIGHTS, Cameroon, worth
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import PANEL, Caption, IllustratedDisplay, stills
from compendium.games.dice.display.improving import Shelving, written_rethrow
from compendium.games.dice.rules import SCORED, Faces
from compendium.games.dice.rules.throws import NUMBERS
from compendium.layout import Action, Box, Figure, Gesture, Layout
from compendium.message import Msg, Text, msg

_ROWS = Box(PANEL.x + 22, PANEL.y + 30, PANEL.w - 44, 470)
_EXAMPLES = {**STRAIGHTS, "full": (6, 6, 6, 5, 5), "cake": (4, 4, 4, 4, 4)}


@dataclass(frozen=True)
class Cloth(Illustration):
    """The woven cloth on which Cameroon's rows lie, and who is ahead."""


@dataclass(frozen=True)
class CommonRow:
    """A row of the sheet: its slots fill with the players' colours, and a padlock closes it."""

    name: Text
    dice: Sequence[int]
    slots: int
    filled: Sequence[tuple[int, int]]
    """Each filled slot's seat and points."""
    offer: int
    bet: bool


class CameroonDisplay(IllustratedDisplay[Cameroon]):
    legend = ((5, 5, 5), (6, 6, 6, 5, 5))
    pictures = stills(
        legend,
        "throw",
        tile_top=0,
        dice=[5, 3, 5, 2, 5],
        position=[
            [0, "ones", 2],
            [1, "twos", 6],
            [2, "twos", 4],
            [1, "threes", 9],
            [0, "fours", 12],
            [2, "fours", 12],
            [2, "sixes", 18],
            [1, "big", 20],
        ],
    )
    rests = {SCORED: 400}

    def written(self, move: str) -> Msg | None:
        return written_rethrow(move) or msg("written.row", row=move.split()[-1])

    def illustration(self) -> Cloth:
        return Cloth(self.play())

    def caption(self) -> Caption:
        """Until the turn is decided, the rows show what the dice would score."""
        if self.game.outcome is None:
            return Caption()
        row, points = self.game.outcome
        return Caption(msg(f"row.{row}" if row else "lost"), points)

    def story(self, seat: int) -> Text:
        lost = -sum(gain for gain in self.game.gains[seat] if gain < 0)
        return msg("written-and-lost", written=self.game.points[seat] + lost, lost=lost)

    def appeal(self, hand: Faces) -> float:
        rows = [self.game.bet] if self.game.bet else ROWS
        return max(min(self.game.room(row), worth(row, hand)) for row in rows)

    def scene(self) -> Layout:
        shelving = Shelving(self.game.improving, self.viewpoint)
        layout = shelving.fitted_into(super().scene(), self.appeal, self.game.scoring_moves())
        rows = [
            Figure(self._row(row), box, spot=f"score {row}", key=row)
            for row, box in zip(ROWS, _ROWS.rows(len(ROWS), 5), strict=True)
        ]
        layout = replace(layout, parts=[*layout.parts, *rows])
        if not any(move.startswith(BET) for move in self.viewpoint.moves):
            return layout
        bets = [Gesture(f"{BET} {row}", [BET, f"score {row}"]) for row in ROWS]
        advice = msg("choose-row" if self.viewpoint.picked else "needs.bet")
        return replace(layout, gestures=bets, actions=[Action(BET, msg("bet"), "die")], advice=advice)

    def _row(self, row: str) -> CommonRow:
        game = self.game
        name = msg(f"row.{row}")
        on_offer = f"score {row}" in self.viewpoint.moves and BET not in self.viewpoint.picked
        offer = game.offered(row) if on_offer else 0
        if row not in NUMBERS:
            return CommonRow(name, _EXAMPLES[row], 1, game.entries[row], offer, row == game.bet)
        face = NUMBERS[row]
        filled = [(seat, face) for seat, points in game.entries[row] for _ in range(points // face)]
        return CommonRow(name, [face], SLOTS, filled, offer, row == game.bet)
