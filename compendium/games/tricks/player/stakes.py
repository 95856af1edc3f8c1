"""What a deal's points mean for the match."""

from collections.abc import Sequence

from compendium.games.tricks.rules import TrickGame
from compendium.search.judgement import CHANCE

# What winning counts for, in points, where no target gives it a scale.
_WIN_WITHOUT_TARGET = 30
# Once the match is decided, points only tell equal choices apart.
_AFTER_THE_END = 0.02


class Stakes:
    """The standing before this deal. Here more is always better, also where the lowest score wins."""

    def __init__(self, game: TrickGame, seat: int) -> None:
        self._game, self.seat = game, seat
        self.sign = -1 if game.lowest_wins else 1
        self._before = [self.sign * total for total in game.totals_before]
        self._rivals = [other for other in range(game.players) if other not in game.team(seat)]
        self.is_last_deal = 0 < game.deals <= game.deal
        self.margin = self._margin(self._before)
        """Over the best rival."""
        self.needs = self._to_go(seat)
        self.rival_needs = min(map(self._to_go, self._rivals))
        self.win_beside_points = 0.0

    def count_points_too(self, costly: float) -> None:
        """For comparing moves: points thrown away count even in a match that is won or lost anyway."""
        self.win_beside_points = costly / (2 * CHANCE.costly)

    def _to_go(self, seat: int) -> float:
        """The points that would end the match in the seat's favour."""
        game = self._game
        return game.target - game.totals[seat] if game.target and not game.lowest_wins else float("inf")

    def _margin(self, totals: Sequence[float]) -> float:
        return totals[self.seat] - max(totals[rival] for rival in self._rivals)

    def lead(self, points: Sequence[float]) -> float:
        """Over the average rival."""
        return points[self.seat] - sum(points[rival] for rival in self._rivals) / len(self._rivals)

    def _ends_match(self, totals: Sequence[float]) -> bool:
        game = self._game
        if self.is_last_deal:
            return True
        return 0 < game.target <= max(self.sign * total for total in totals)

    def after(self, gains: Sequence[float]) -> float:
        """What it is worth if the whole deal brings these: the lead, or all or nothing if the match ends."""
        totals = [total + gain for total, gain in zip(self._before, gains, strict=True)]
        if not self._ends_match(totals):
            return self.lead(totals)
        margin, win = self._margin(totals), self._game.target or _WIN_WITHOUT_TARGET
        outcome = 1 if margin > 0 else -1 if margin < 0 else 0
        if self.win_beside_points:
            return outcome * self.win_beside_points + self.lead(totals)
        return outcome * win + _AFTER_THE_END * self.lead(gains)

    def unchanged(self) -> float:
        """What it is worth if the deal is thrown in."""
        return self.lead(self._before)

    def boldness(self, usual_gain: float = 0) -> float:
        """How much nerve the score calls for, where a contract brings `usual_gain` and costs twice that."""
        if self.is_last_deal and self.margin:
            return 1 if self.margin < 0 else -0.5
        if self.rival_needs <= usual_gain:
            return 0.5
        return -0.3 if self.rival_needs <= 2 * usual_gain else 0
