"""A game that is over in moments, played several times for points. Its words are the family `repeated`."""

from collections.abc import Sequence
from typing import Any

from compendium.engine import Game, Moment, Step

GAME_ENDED = Moment("game ended")


class Repetition:
    """After each game a seat scores a point for every rival behind it. A single game is scored as it is."""

    def __init__(self, game: Game, games: int) -> None:
        self.game = game
        self.games = games
        self.number = 1
        """Of the game under way."""
        self.beaten: list[list[int]] = [[] for _ in range(game.players)]
        """How many rivals each seat has beaten in each game."""

    @property
    def is_single(self) -> bool:
        return self.games == 1

    def score(self, merits: Sequence[Any]) -> Step[bool]:
        """Close a game in which the greatest merit is the best, and say whether another follows."""
        for beaten, merit in zip(self.beaten, merits, strict=True):
            beaten.append(sum(other < merit for other in merits))
        best = [seat for seat, merit in enumerate(merits) if merit == max(merits)]
        self.game.tell("game-over", n=self.number, seats=best)
        yield GAME_ENDED
        if self.number == self.games:
            return False
        self.number += 1
        return True

    def scores(self) -> list[int]:
        return [sum(beaten) for beaten in self.beaten]

    def whole_rounds(self, within_game: int | None) -> int | None:
        """Of several games, only whole ones count."""
        return within_game if self.is_single or within_game is None else self.number - 1
