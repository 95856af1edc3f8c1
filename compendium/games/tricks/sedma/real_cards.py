"""Sedma with real cards."""

from compendium.games.keeping import (
    Asking,
    Outcome,
    Sum,
    choose,
    named,
    number,
    number_in,
    number_or,
    sides,
    whether,
)
from compendium.games.tricks.real_cards import TrickKeeper, add_gains
from compendium.games.tricks.sedma.killing import ALL_POINTS
from compendium.games.tricks.sedma.rules import Sedma, SedmaOptions, verdict_of
from compendium.message import msg


class SedmaKeeper(TrickKeeper[Sedma]):
    options: SedmaOptions
    rules = Sedma

    def first_seat(self, game: Sedma) -> int:
        return game.opener

    def enter_deal(self, game: Sedma) -> Asking[Outcome]:
        teams, sums = game.teams(), list[Sum]()
        burning = named("burnt") if self.options.burnt else {}
        prompt = msg("enter.sharp", side=teams[0])
        move = yield from number_or(prompt, "points", range(0, ALL_POINTS + 1, 10), burning)
        if move in burning:
            outcome, gains = game.burnt_by(number_in((yield from choose(msg("enter.burner"), sides(teams)))))
        else:
            points = [number_in(move)]
            for team in teams[1:-1]:
                left = range(0, ALL_POINTS - sum(points) + 1, 10)
                points.append((yield from number(msg("enter.sharp", side=team), "points", left)))
            points.append(ALL_POINTS - sum(points))
            has_all = ALL_POINTS in points and (yield from whether(msg("enter.every-trick")))
            outcome, gains = game.counted(points, [1 if taken or not has_all else 0 for taken in points])
            sums = [
                (msg("name", who=team), msg("card-points", n=n))
                for team, n in zip(teams, points, strict=True)
            ]
        add_gains(game, dict(enumerate(gains)))
        game.pass_the_lead(gains)
        return Outcome(verdict_of(outcome, gains), sums)
