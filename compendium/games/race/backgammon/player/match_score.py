"""What a game's chances are worth for the match, and so when to double and when to take."""

from functools import cache

from compendium.games.race.backgammon.player.net import Chances
from compendium.games.race.backgammon.rules import DOUBLE, DROP, TAKE, Backgammon

# How often a game is worth so many points.
_PLAIN_GAMES = {1: 0.75, 2: 0.25}
_DOUBLED_GAMES = {1: 0.38, 2: 0.5, 4: 0.12}
# As shares of the stake. With them a double comes at about 70% and a drop at about 78%, as players reckon.
_OWNING_THE_CUBE, _WAITING = 0.12, 0.28


@cache
def _match_chance(needed: int, rival_needs: int, cube: bool) -> float:
    """Between games, of two equal players."""
    if min(needed, rival_needs) <= 0:
        return float(needed <= 0)
    return sum(
        share
        * (
            _match_chance(needed - points, rival_needs, cube)
            + _match_chance(needed, rival_needs - points, cube)
        )
        / 2
        for points, share in (_DOUBLED_GAMES if cube else _PLAIN_GAMES).items()
    )


class MatchScore:
    """As the seat whose turn it is sees it. Every worth is a chance to win the match."""

    def __init__(self, game: Backgammon) -> None:
        self.needed, self.rival_needs = (
            game.options.target - game.points[s] for s in game.round_from(game.turn)
        )
        self.cube, self.doubling = game.cube, game.options.cube

    def after(self, points: int) -> float:
        """Once these points are won, or if negative lost."""
        return _match_chance(self.needed - max(0, points), self.rival_needs + min(0, points), self.doubling)

    def worth(self, chances: Chances, times: int = 1) -> float:
        stake = self.cube * times
        return (
            (chances.win - chances.win_gammon) * self.after(stake)
            + chances.win_gammon * self.after(2 * stake)
            + (1 - chances.win - chances.lose_gammon) * self.after(-stake)
            + chances.lose_gammon * self.after(-2 * stake)
        )

    def cube_values(self, chances: Chances, waiting: str) -> dict[str, float]:
        """To the doubler, of each answer to a double, of the double, and of the move that waits."""
        stake = (self.after(self.cube) - self.after(-self.cube)) / 2
        cash, taken, plain = self.after(self.cube), self.worth(chances, 2), self.worth(chances)
        if self.rival_needs > 2 * self.cube:
            taken -= _OWNING_THE_CUBE * stake
        if self.rival_needs > self.cube and plain < cash:
            plain = min(plain + _WAITING * stake, (plain + 9 * cash) / 10)
        return {TAKE: taken, DROP: cash, DOUBLE: min(taken, cash), waiting: plain}
