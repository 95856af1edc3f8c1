"""Sedma: spend sevens only on points, and lead what one has more of. Sharp plays each move out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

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
from compendium.games.tricks.sedma.rules import DONE, HAND_SIZE, Sedma, SedmaOptions
from compendium.message import Msg, msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation
from compendium.search.trials import mean_results

_TRIES = 900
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


def values(situation: Situation[Sedma]) -> dict[str, float]:
    """For Sharp, the lead in game points that each move brings in this deal; else rules of thumb."""
    game = situation.game
    if situation.level == "sharp":
        worth = _tried(situation)
    else:
        hands = [game.table[hand(seat)] for seat in range(game.players)]
        worth = _Deal.of(game, hands, game.table[STOCK]).by_thumb()
    return {move: worth[_rank(move)] for move in situation.moves}


def _rank(move: str) -> str:
    return move if move == DONE else move[0]


def _tried(situation: Situation[Sedma]) -> dict[str, float]:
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

    return mean_results(list(dict.fromkeys(map(_rank, situation.moves))), trial, situation.budget(_TRIES))


def advise(situation: Situation[Sedma]) -> Advice:
    worth = values(situation)
    move = (
        situation.rng.choice(situation.moves) if situation.slips(0.5) else max(worth, key=worth.__getitem__)
    )
    return Advice(move, _reason(situation.game, move))


def _reason(game: Sedma, move: str) -> Msg:
    trick, side = game.table[TRICK], game.side(game.turn)
    if move == DONE:
        return msg("hint.stop" if game.points(trick) else "hint.stop-empty", n=game.points(trick))
    if not trick:
        others = sum(kills(card, move) for card in game.held(game.turn)) - 1
        if others:
            return msg("hint.backed", n=others)
        return msg("hint.bare-points" if move[0] in POINTS else "hint.cheap-lead")
    if kills(move, trick[0]):
        at_stake = game.points([*trick, move])
        return msg("hint.kill" if at_stake else "hint.kill-for-lead", n=at_stake)
    if move[0] not in POINTS:
        return msg("hint.no-points")
    return msg("hint.feed" if game.holder() in side else "hint.keep-others")
