"""The table of a patience that is played in turn: the pack and the count at the left of its cards."""

from abc import abstractmethod
from typing import TypeVar

from compendium.engine import Moment
from compendium.games.display.seating import card_at
from compendium.games.display.sheets import score_sheet, summed
from compendium.games.patience.building import STOCK
from compendium.games.patience.in_turn import CONCLUDED, GONE, PatienceInTurn
from compendium.layout import SCORE_SHEET, Box, Display, Gesture, Label, Layout, Part, Pile, SeatNote, Sheet
from compendium.message import Text, msg

G = TypeVar("G", bound=PatienceInTurn)

PLAY_AREA = Box(216, 18, 1004, 624)
_PACK, _PACK_CARD = (108, 132), 150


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
        obvious = {each.spots[0]: each.move for each in reversed(gestures) if len(each.spots) > 1}
        return Layout(
            parts,
            status,
            notes,
            gestures,
            peeks=[SCORE_SHEET] if game.results[-1] else [],
            obvious=obvious,
            source=_PACK,
        )

    def stock_and_count(self, spot: str | None) -> list[Part]:
        stock = self.game.table[STOCK]
        return [
            Pile(STOCK, stock, card_at(_PACK, _PACK_CARD), _PACK_CARD, spot=spot, outline=""),
            Label(msg("cards", n=len(stock)), (_PACK[0], 282), msg("in-the-pack"), "felt", width=180),
            Label(
                msg("left", n=self.game.left()),
                (_PACK[0], 366),
                msg("goal", n=self.game.goal),
                size=22,
                width=180,
                lit=self.game.left() <= self.game.goal and not stock,
            ),
            Pile(
                GONE, self.game.table[GONE], card_at((_PACK[0], 526), _PACK_CARD), _PACK_CARD, face_down=True
            ),
        ]

    def deal_story(self, moment: Moment) -> Text | None:
        rounds = {len(results) for results in self.game.results}
        return msg("account") if moment == CONCLUDED and len(rounds) == 1 else None

    def account(self) -> Sheet:
        return score_sheet(
            msg("account"), [summed(results) for results in self.game.results], self.game.scores()
        )
