"""`Repetition` as a base class, for the games whose rules are not yet parted from their display."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from compendium.engine import Beat, Next, Stage
from compendium.games.display.sheets import score_sheet, summed
from compendium.games.unparted import UnpartedGame
from compendium.layout import Layout, Sheet, Sight
from compendium.message import msg


class Repeated(UnpartedGame):
    """After each game a seat scores a point for every rival behind it. A single game is scored as it is.

    It comes first among a game's bases, and its words are the family `repeated`.
    """

    def prepare(self) -> None:
        super().prepare()  # type: ignore[safe-super]
        self.beaten: list[list[int]] = [[] for _ in range(self.players)]
        """How many rivals each seat has beaten in each game."""
        self.game_number = 1

    @property
    def games(self) -> int:
        return int(self.options["rounds"])

    @abstractmethod
    def game_merits(self) -> Sequence[Any]:
        """What ranks the seats in this one game, the greatest first."""

    @abstractmethod
    def next_game(self) -> Next:
        """Clear the table, and give the first stage."""

    def finish(self, *winners: int) -> Next:
        return super().finish(*winners) if self.games == 1 else self.score_game

    def score_game(self) -> Stage:
        merits = self.game_merits()
        for beaten, merit in zip(self.beaten, merits, strict=True):
            beaten.append(sum(other < merit for other in merits))
        best = [seat for seat, merit in enumerate(merits) if merit == max(merits)]
        self.tell("game-over", n=self.game_number, seats=best)
        yield Beat(2000)
        if self.game_number == self.games:
            return super().finish()
        self.game_number += 1
        return self.next_game()

    def scores(self) -> Sequence[int | None]:
        return super().scores() if self.games == 1 else [sum(beaten) for beaten in self.beaten]

    def merits(self) -> Sequence[Any]:
        return self.game_merits() if self.games == 1 else self.scores()

    def whole_rounds(self) -> int | None:
        within_game = super().whole_rounds()
        return within_game if self.games == 1 or within_game is None else self.game_number - 1

    def layout(self, sight: Sight) -> Layout:
        single = super().layout(sight)  # type: ignore[safe-super]
        if self.games == 1 or self.whole_rounds() is None:
            return single
        notes = [
            replace(note, score=score, unit=msg("unit.points", n=score))
            for note, score in zip(single.seats, self.scores(), strict=True)
        ]
        return replace(single, status=msg("game-of", n=self.game_number, of=self.games), seats=notes)

    def account(self) -> Sheet:
        if self.games == 1:
            return super().account()  # type: ignore[safe-super]
        return score_sheet(msg("rivals-beaten"), [summed(beaten) for beaten in self.beaten], self.scores())
