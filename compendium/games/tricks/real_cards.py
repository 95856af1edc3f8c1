"""What the trick-taking games share when they are played with real cards."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from compendium.games.keeping import Asking, Outcome, ScoreKeeper, Sum
from compendium.games.tricks.rules import TrickGame
from compendium.games.tricks.scoring import signed
from compendium.message import Msg, msg

G = TypeVar("G", bound=TrickGame)


class TrickKeeper(ScoreKeeper[G]):
    @abstractmethod
    def enter_deal(self, game: G) -> Asking[Outcome]:
        """The deal has begun."""

    def enter(self, game: G) -> Asking[Outcome]:
        game.deal += 1
        game.clear_deal()
        story, sums = yield from self.enter_deal(game)
        awards: list[Sum] = [
            (msg("name", who=game.team(seat)), msg("earned", what=reason, gain=signed(points)))
            for (seat, reason), points in game.awards.items()
        ]
        return Outcome(story, [*sums, *awards])

    def first_seat(self, game: G) -> int:
        return game.deal % self.players

    def is_over(self, game: G) -> bool:
        return game.match_is_over()


class ThreeOrFourKeeper(TrickKeeper[G]):
    """A game for three. With four at the table the dealer sits out, and neither wins nor loses."""

    def playing(self, game: G) -> Sequence[int]:
        return game.round_from(game.eldest)[:3]

    def how_it_begins(self, game: G) -> Msg:
        return (
            super()
            .how_it_begins(game)
            ._replace(key="begins.of-four" if self.players == 4 else "begins.of-three")
        )

    def is_over(self, game: G) -> bool:
        """Four play on until everyone has sat out equally often."""
        return game.match_is_over() and (self.players == 3 or game.deals == 1 or game.deal % 4 == 0)


def add_gains(game: TrickGame, gains: dict[int, int]) -> None:
    for seat, gain in gains.items():
        game.totals[seat] += gain
