"""For the games whose rules are not yet parted from their display."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from compendium.engine import Game, name_of_move
from compendium.layout import Box, Display, Figure, Layout, Pictures, Sheet, Sight
from compendium.message import Msg


@dataclass(frozen=True)
class Named:
    figure_name: str
    state: Mapping[str, Any]


def named_figure(
    name: str,
    box: Box,
    state: Mapping[str, Any] | None = None,
    duration: float = 0,
    spot: str | None = None,
    key: str | None = None,
) -> Figure:
    return Figure(Named(name, state or {}), box, duration, spot, key)


class UnpartedGame(Game):
    pictures: ClassVar[Pictures]
    options: dict[str, str]  # type: ignore[assignment]

    def read_options(self, chosen: Mapping[str, str]) -> Any:
        return dict(chosen)

    @abstractmethod
    def layout(self, sight: Sight) -> Layout: ...

    @abstractmethod
    def account(self) -> Sheet: ...

    def label(self, move: str) -> Msg:
        return name_of_move(move)


class UnpartedDisplay(Display[UnpartedGame]):
    def layout(self) -> Layout:
        return self.game.layout(self.sight)

    def account(self) -> Sheet:
        return self.game.account()

    def label(self, move: str) -> Msg:
        return self.game.label(move)

    def rest(self, moment: Any) -> Any:
        return moment.rest

    def sheet(self, moment: Any) -> Any:
        return moment.sheet
