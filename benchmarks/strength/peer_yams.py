"""Sharp's endgame at Yams against the same player when it minds only its own average.

They differ only in the last turns, and a point or two in a hundred is all there is to gain. So each opening
is given several endings, and each turn has its own dice, the same whoever sits there.
"""

import time
from random import Random
from statistics import fmean

from benchmarks.strength.arena import Plan, figure, share_of_win
from compendium import Match
from compendium.games.dice.yams.player import ENDGAME, for_the_average, judge
from compendium.games.dice.yams.rules import Yams
from compendium.search.situation import Situation

_PLAYERS, _ENDINGS = 2, 10
Sheets = list[dict[str, int]]


class Rivalry:
    def __init__(self, plan: Plan) -> None:
        self._options = {**plan.options, "first": "seat"}
        self.times: dict[bool, list[float]] = {True: [], False: []}

    def play(self, sheets: Sheets, luck: str, minding: int | None, boxes_left: int = 0) -> Match:
        match = Match.new("yams", len(sheets), self._options, position=sheets, real_dice=True)
        game, rng, knowledge = match.game, Random(0), match.knowledge()
        assert isinstance(game, Yams)
        faces: dict[str, Random] = {}
        while match.ask and len(game.form.boxes) - len(game.sheets[-1]) > boxes_left:
            seat, moves = match.ask.seat, match.ask.moves
            move = moves[0]
            if move.startswith("face"):
                throw = f"{luck}/{seat}/{len(game.sheets[seat])}/{game.improving.used}"
                move = faces.setdefault(throw, Random(throw)).choice(moves)
            elif len(moves) > 1:
                situation = Situation(game, seat, moves, "sharp", rng, knowledge)
                started = time.process_time()
                move = (judge if seat == minding else for_the_average)(situation).best
                if minding is not None:
                    self.times[seat == minding].append(time.process_time() - started)
            match.play(move)
        return match


def compare(plan: Plan) -> None:
    rivalry, results = Rivalry(plan), []
    for seed in plan.seeds():
        opened = rivalry.play([{} for _ in range(_PLAYERS)], str(seed), None, ENDGAME).game
        assert isinstance(opened, Yams)
        ends = [(f"{seed}/{ending}", seat) for ending in range(_ENDINGS) for seat in range(_PLAYERS)]
        results.append(fmean(share_of_win(rivalry.play(opened.sheets, *end), [end[1]]) for end in ends))
    times = " against ".join(f"{1000 * fmean(each):.2f} ms" for each in rivalry.times.values())
    print(f"yams: wins {figure(results, 2)}% ({len(results)} × {len(ends)}); {times} a late move", flush=True)
