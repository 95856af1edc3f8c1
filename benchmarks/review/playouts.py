"""A referee that knows nothing of Sharp's values: Steady plays both moves out, through the real rules."""

import pickle
from dataclasses import replace
from random import Random
from statistics import fmean, pstdev, stdev

from benchmarks.review.planting import Ruling, Sample
from compendium import Match, catalogue
from compendium.engine import Game
from compendium.engine.luck import Luck
from compendium.engine.run import Knowledge, Run
from compendium.players import Question
from compendium.search.winning import share_of_win

# A blunder loses this share of the spread of whole rounds' results: 20 points of an even chance to win.
_BLUNDER = 0.4
_SURE = 3
_ROUNDS_FOR_SPREAD, _FIRST_LOOK, _PLAYOUTS = 40, 8, 60


class Playouts:
    def __init__(self, game: str, sample: Sample) -> None:
        self._player, self._whole = catalogue.get(game).player, sample.whole
        results = []
        for seed in range(_ROUNDS_FOR_SPREAD):
            knowledge = Match.new(game, options=sample.options, seed=seed).knowledge()
            results.append(self._played_out(_guess(knowledge, seed), 0, seed))
        self._blunder = _BLUNDER * pstdev(results)

    def rule(self, match: Match, move: str, sharps: str) -> Ruling:
        """A first look only saves time: the ruling rests on the playouts after it."""
        if fmean(self._losses(match, move, sharps, range(_FIRST_LOOK))) < self._blunder * 0.6:
            return Ruling(False)
        losses = self._losses(match, move, sharps, range(_FIRST_LOOK, _FIRST_LOOK + _PLAYOUTS))
        error = stdev(losses) / len(losses) ** 0.5
        return Ruling(fmean(losses) >= max(self._blunder, _SURE * error) and fmean(losses) > 0)

    def _losses(self, match: Match, move: str, sharps: str, guesses: range) -> list[float]:
        knowledge, seat = match.knowledge(), match.to_move or 0
        return [
            self._played_out(_guess(knowledge, guess), seat, guess, sharps)
            - self._played_out(_guess(knowledge, guess), seat, guess, move)
            for guess in guesses
        ]

    def _played_out(self, run: Run, seat: int, seed: int, first: str | None = None) -> float:
        rounds = None if self._whole else run.game.whole_rounds()
        if first:
            run.answer(first)
        made = 0
        while run.ask and rounds in (None, run.game.whole_rounds()):
            move, made = run.ask.moves[0], made + 1
            if len(run.ask.moves) > 1:
                knowledge = Knowledge.of(run.ask.seat, run.checkpoint(), real_dice=False)
                move = Question(self._player, knowledge, "steady", f"{seed}/{made}").judgement().best
            run.answer(move)
            run.take_events()
        return _share_won(run.game, seat) if rounds is None else _lead(run.game, seat)


def _guess(knowledge: Knowledge, seed: int) -> Run:
    """As `Knowledge.imagine`, but it can be copied, so that every seat can be asked in turn."""
    rng = Random(seed)
    start = replace(knowledge.blanked, state=pickle.dumps(knowledge.guess(rng)))
    return Run(start, Luck(rng.getrandbits(64)))


def _share_won(game: Game, seat: int) -> float:
    assert game.result is not None
    if game.players == 1:
        return len(game.result.winners)
    return sum(share_of_win([-place for place in game.result.places], each) for each in game.team(seat))


def _lead(game: Game, seat: int) -> float:
    scores = [score or 0 for score in game.scores()]
    rivals = [score for other, score in enumerate(scores) if other not in game.team(seat)]
    ahead = scores[seat] - fmean(rivals or [0])
    return -ahead if game.lowest_wins else ahead
