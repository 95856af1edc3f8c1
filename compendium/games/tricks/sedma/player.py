"""Sedma: spend sevens only on points, and lead what one has more of. Sharp plays each move out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from compendium.engine import hand
from compendium.games.tricks.deal import STOCK, TRICK
from compendium.games.tricks.sedma.killing import (
    BURNT,
    LAST_TRICK,
    POINTS,
    SEVEN,
    game_points,
    is_burnt,
    kills,
)
from compendium.games.tricks.sedma.player_reasons import reason
from compendium.games.tricks.sedma.rules import DONE, HAND_SIZE, Sedma, SedmaOptions
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation
from compendium.search.trials import Tried, try_evenly

_TRIES, _COMPARED_TRIES = 900, 1_800
_SCALE = Scale(equal=0.03, costly=0.19)
# What a card point counts for beside a game point, so that a deal which is decided is still played well.
_CARD_POINT = 0.01


@dataclass
class _Deal:
    """A deal in ranks alone, far faster than the rules. Seat `s` is of side `s % len(points)`."""

    hands: list[list[str]]
    stock: list[str]
    trick: list[str]
    turn: int
    holder: int
    points: list[int]
    tricks: list[int]
    options: SedmaOptions

    @classmethod
    def of(cls, game: Sedma, hands: Sequence[Sequence[str]], stock: Sequence[str]) -> "_Deal":
        trick, teams = game.table[TRICK], game.teams()
        return cls(
            [[card[0] for card in held] for held in hands],
            [card[0] for card in stock],
            [card[0] for card in trick],
            game.turn,
            game.holder() if trick else game.turn,
            [game.in_tricks(*team) for team in teams],
            [game.taken(*team) for team in teams],
            game.options,
        )

    def _may_stop(self) -> bool:
        return bool(self.trick) and len(self.trick) % len(self.hands) == 0

    def _is_ours(self) -> bool:
        return (self.holder - self.turn) % len(self.points) == 0

    def _pot(self) -> int:
        return sum(POINTS.get(rank, 0) for rank in self.trick)

    def by_thumb(self) -> dict[str, float]:
        """The worth of each rank that can be played, judged from the hand of the seat to move alone."""
        held = self.hands[self.turn]
        if not self.trick:
            return {rank: _as_lead(rank, held) for rank in held}
        is_last = len(held) == 1 and not self.stock
        stake = -10 if self._is_ours() else self._pot() + (LAST_TRICK if is_last else 0)
        worth = {
            rank: (stake - 4 if rank == SEVEN else stake + 1.0) for rank in held if kills(rank, self.trick[0])
        }
        if self._may_stop():
            return {**worth, DONE: 0}
        # A partner's trick is safe once only its own leader could go on.
        is_safe = self._is_ours() and len(self.trick) % len(self.hands) >= 2
        for rank in held:
            if rank not in worth:
                worth[rank] = (3 if is_safe else -5) if rank in POINTS else -0.5 * held.count(rank)
        return worth

    def play_out(self, move: str) -> list[float]:
        """What each side scores when all play by rule of thumb after this move."""
        sides = len(self.points)
        while True:
            if move != DONE:
                self._lay(move)
                if self.options.burnt and is_burnt(self.trick):
                    burner = (self.turn - 1) % sides
                    return [BURNT if side == burner else 0 for side in range(sides)]
            if move == DONE or (self._may_stop() and (self._is_ours() or not self.hands[self.turn])):
                self._collect()
            if not self.hands[self.turn]:
                self.points[self.turn % sides] += LAST_TRICK
                prizes = game_points(self.points, self.tricks)
                return [prize + _CARD_POINT * taken for prize, taken in zip(prizes, self.points, strict=True)]
            worth = self.by_thumb()
            move = max(worth, key=worth.__getitem__)

    def _lay(self, rank: str) -> None:
        self.hands[self.turn].remove(rank)
        self.trick.append(rank)
        if kills(rank, self.trick[0]):
            self.holder = self.turn
        self.turn = (self.turn + 1) % len(self.hands)

    def _collect(self) -> None:
        side = self.holder % len(self.points)
        self.points[side] += self._pot()
        self.tricks[side] += 1
        self.turn, self.trick = self.holder, []
        while self.stock and len(self.hands[0]) < HAND_SIZE:
            for held in self.hands:
                held.append(self.stock.pop())


def _as_lead(rank: str, held: Sequence[str]) -> float:
    if rank == SEVEN:
        return -6
    if rank in POINTS:
        return 3 * (held.count(rank) + held.count(SEVEN)) - 4.5
    return held.count(rank)


def judge(situation: Situation[Sedma]) -> Judgement:
    """Sharp's values are the lead in game points that each move brings in this deal."""
    game, moves = situation.game, situation.compared or situation.moves
    if situation.slips(0.5):
        return on_a_whim(situation.rng.choice(moves))
    if situation.level == "sharp":
        tried = _tried(situation, list(dict.fromkeys(map(_rank, moves))))
        worth, errors = tried.values, {move: tried.errors[_rank(move)] for move in moves}
    else:
        hands = [game.table[hand(seat)] for seat in range(game.players)]
        worth, errors = _Deal.of(game, hands, game.table[STOCK]).by_thumb(), {}
    return Judgement({move: worth[_rank(move)] for move in moves}, _SCALE, partial(reason, game), errors)


def _rank(move: str) -> str:
    return move if move == DONE else move[0]


def _tried(situation: Situation[Sedma], ranks: Sequence[str]) -> Tried[str]:
    game, unseen = situation.game, situation.knowledge.unseen
    held, sides = game.held(situation.seat), len(game.teams())

    def trial(moves: Sequence[str]) -> Iterator[float]:
        stock = situation.rng.sample(unseen, len(unseen))
        hands = [
            held if seat == situation.seat else [stock.pop() for _ in game.table[hand(seat)]]
            for seat in range(game.players)
        ]
        for move in moves:
            scored = _Deal.of(game, hands, stock).play_out(move)
            yield scored.pop(situation.seat % sides) - sum(scored) / (sides - 1)

    return try_evenly(ranks, trial, situation.budget(_COMPARED_TRIES if situation.compared else _TRIES))
