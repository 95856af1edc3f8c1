"""The base of every game's display."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar, Generic, Self, TypeVar

from compendium.engine import Game, Moment, name_of_move
from compendium.geometry import Point
from compendium.layout.pictures import Pictures
from compendium.layout.screen import Group, Layout, Viewpoint
from compendium.layout.sheet import Cell, DealRow, Row, Sheet
from compendium.message import Msg, Text

G = TypeVar("G", bound=Game, covariant=True)
LAID = Moment("laid")
"""A person has laid by hand what `Display.to_lay` names."""


class Display(ABC, Generic[G]):
    """What one viewer is shown of one state. That of `Chicago` is `ChicagoDisplay`, in `display.py`."""

    pictures: ClassVar[Pictures]
    rests: ClassVar[Mapping[Moment, float]] = {}
    """For how many milliseconds the table stays at each moment of the rules."""
    counts_cards: ClassVar[bool] = False
    """Its layouts have `counts`."""

    def __init__(self, game: G, viewpoint: Viewpoint) -> None:
        self.game, self.viewpoint = game, viewpoint

    @classmethod
    def of(cls, game: Game, viewpoint: Viewpoint, open_hands: bool = False) -> Self:
        """It gets a copy from which all that the viewer has not seen is blanked out."""
        return cls(game.seen_by(viewpoint.viewer, open_hands), viewpoint)  # type: ignore[arg-type]

    @abstractmethod
    def layout(self) -> Layout:
        """The table. It must be drawable at every `Ask` and `Moment`, and at the end."""

    @abstractmethod
    def account(self) -> Sheet:
        """How the score came about; also asked of a match that was ended early."""

    def result_sheet(self) -> Sheet:
        """The account, under the rules' remarks on the result."""
        account = self.account()
        remarks = [Row([Cell(remark, style="soft")], height=0.8) for remark in self.game.remarks]
        return replace(account, rows=[*remarks, *account.rows])

    def label(self, move: str) -> Msg:
        """The words on a move's button."""
        return name_of_move(move)

    def written(self, move: str) -> Text | None:
        """A move on the table as players write it down, where that is not simply its cards or places."""
        return None

    def rest(self, moment: Moment) -> float:
        return self.rests[moment]

    def cheer(self, moment: Moment) -> Point | None:
        """Where stars fly at this moment, for something that a child is glad of."""
        return None

    @staticmethod
    def to_lay(game: Game, seat: int) -> Sequence[Group]:
        """What the rules have put down for the seat in everyone's sight, if a person would rather lay it."""
        return ()

    def sheet(self, moment: Moment) -> Sheet | None:
        """What everyone is to read at this moment, before play goes on."""
        return None

    def deal_story(self, moment: Moment) -> Text | None:
        """If a deal has been scored at this moment, who played what: its line on the `SCORE_SHEET`."""
        return None

    def deal_rows(self) -> Sequence[DealRow] | None:
        """The whole `SCORE_SHEET`, from a game that keeps it itself."""
        return None
