"""The table of a patience that is played in turn: its cards above, and the pack and the count below."""

from abc import abstractmethod
from typing import TypeVar

from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_sheet, summed
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import CONCLUDED, GONE, PatienceInTurn
from compendium.layout import Display, Gesture, Label, Layout, Part, Pile, SeatNote, Sheet
from compendium.message import msg

G = TypeVar("G", bound=PatienceInTurn)


class InTurnDisplay(Display[G]):
    rests = {CONCLUDED: 1800}

    @abstractmethod
    def parts(self) -> tuple[list[Part], list[Gesture]]:
        """The cards on the felt, and how they are played."""

    def layout(self) -> Layout:
        parts, gestures = self.parts()
        game = self.game
        status = msg("status", n=min(game.rounds, game.whole_rounds() + 1), of=game.rounds, goal=game.goal)
        notes = [
            SeatNote(score=sum(results), unit=msg("unit.left")) if results else SeatNote()
            for results in self.game.results
        ]
        return Layout(parts, status, notes, gestures, source=(90, 560))

    def stock_and_count(self, spot: str | None) -> list[Part]:
        stock = self.game.table[STOCK]
        return [
            Pile(STOCK, stock, card_at((96, 560), 100), 100, spot=spot, outline=""),
            Label(msg("cards", n=len(stock)), (162, 560), msg("in-the-pack"), "felt", align="left"),
            Label(
                msg("left", n=self.game.left()),
                (500, 566),
                msg("goal", n=self.game.goal),
                size=24,
                lit=self.game.left() <= self.game.goal and not stock,
            ),
            Pile(GONE, self.game.table[GONE], card_at((808, 560), 100), 100, face_down=True),
        ]

    def account(self) -> Sheet:
        return score_sheet(
            msg("account"), [summed(results) for results in self.game.results], self.game.scores()
        )
