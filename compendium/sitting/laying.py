"""Cards that the rules put down by themselves, and that people like to lay by hand. No move is made of it."""

from collections.abc import Sequence

from compendium.engine import Game
from compendium.layout import LAY_ALL, Display, Group, laying


class Laying:
    def __init__(self, display: type[Display[Game]]) -> None:
        self._display = display
        self._laid: set[tuple[int, Group]] = set()

    def unlaid(self, game: Game, people: Sequence[int]) -> dict[int, list[Group]]:
        """Only for the seats that have any."""
        groups = {
            seat: [group for group in self._display.to_lay(game, seat) if (seat, group) not in self._laid]
            for seat in people
        }
        return {seat: own for seat, own in groups.items() if own and game.result is None}

    def moves(self, game: Game, seat: int) -> list[str]:
        return [*map(laying, self.unlaid(game, [seat])[seat]), LAY_ALL]

    def lay(self, game: Game, seat: int, move: str) -> None:
        groups = self.unlaid(game, [seat])[seat]
        self._laid |= {(seat, group) for group in groups if move in (laying(group), LAY_ALL)}

    def lay_everything(self, game: Game) -> None:
        self._laid = {
            (seat, group) for seat in range(game.players) for group in self._display.to_lay(game, seat)
        }

    def begin_afresh(self) -> None:
        self._laid.clear()
