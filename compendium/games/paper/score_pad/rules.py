"""The plain score pad: a column a person, for any game."""

from typing import Literal

from compendium.engine import Ask, Game, Options, Stage, Typed
from compendium.message import msg

FINISH, SCORE = "finish", "score"
MOST = 9999


class ScorePadOptions(Options):
    wins: Literal["highest", "lowest"]
    target: int | Literal["none"]


class ScorePad(Game):
    options: ScorePadOptions

    def prepare(self) -> None:
        self.lowest_wins = self.options.wins == "lowest"
        self.columns: list[list[int]] = [[] for _ in range(self.players)]
        self.turn = 0
        """Whose points are expected next. Anyone's may be entered."""

    def start(self) -> Stage:
        typed = Typed(SCORE, self.players, MOST)
        move = yield Ask(
            self.turn, [FINISH], msg("ask.score"), lambda _: msg("why.score", n=MOST), typed=typed
        )
        if move != FINISH:
            seat, points = map(int, move.split()[1:])
            self.columns[seat].append(points)
            self.tell("writes", seat, n=points)
            self.turn = self.left_of(seat)
            round_is_whole = len({len(column) for column in self.columns}) == 1
            if not (self.target_is_reached() and round_is_whole):
                return self.start
        self.result = self.standings(self.merits())
        return None

    def target_is_reached(self) -> bool:
        return self.options.target != "none" and max(self.scores()) >= self.options.target

    def scores(self) -> list[int]:
        return [sum(column) for column in self.columns]
