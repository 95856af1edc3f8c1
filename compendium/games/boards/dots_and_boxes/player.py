"""Dots and Boxes: safe lines while there are many, and then a fight for who must open the long chains."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp
from statistics import fmean, pstdev
from typing import NamedTuple

from compendium.games.boards.dots_and_boxes.player_chains import Chains, to_be_taken
from compendium.games.boards.dots_and_boxes.rules import DotsAndBoxes
from compendium.games.boards.dots_and_boxes.rules import Position as Board
from compendium.games.boards.filling import bits_of
from compendium.games.boards.player.filling import Player
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation

_WORTH_A_SEARCH = 16
"""Sharp begins to look ahead with so many safe lines left."""
_PLAYOUTS = 200


class Position(NamedTuple):
    lines: int
    mover: int
    lead: int
    """The boxes that the mover has gained on the rival since the search began."""


class DotsPlayer(Player[DotsAndBoxes, Position]):
    oversights, blur = 0.12, 0.1
    sharp_positions = 6_000
    spread = 6

    def studied(self) -> Position:
        self.lattice = self.game.lattice
        self._endings: dict[int, list[int]] = {}
        self._outlooks = {self.lattice.lines: 0}
        return Position(self.game.position.lines, self.game.position.mover, 0)

    def _looks_ahead(self) -> bool:
        safe = Chains(self.lattice, self.root.lines).safe
        return self.situation.level == "sharp" and safe.bit_count() <= _WORTH_A_SEARCH

    def considered(self) -> Sequence[int]:
        return self.moves(self.root) if self._looks_ahead() else super().considered()

    def weigh(self, moves: Sequence[int]) -> dict[int, float]:
        """The boxes that each line gains on the best rival."""
        if not self._looks_ahead():
            found: dict[int, float] = {move: self._at_once(move) for move in moves}
        elif self.game.players == 2:
            return super().weigh(moves)
        else:
            tries = range(max(1, self.situation.budget(_PLAYOUTS) // len(moves)))
            self._endings = {move: [self._played_out(move) for _ in tries] for move in moves}
            found = {
                move: fmean(leads) - self._lead(self.game.position) for move, leads in self._endings.items()
            }
        self.prospect = max(found.values())
        return found

    def _lead(self, position: Board) -> int:
        """Of the seat that is thinking, over its best rival."""
        counts = list(self.game.counts(position))
        return counts.pop(self.root.mover) - max(counts)

    def from_here(self, value: float) -> float:
        return value + self._lead(self.game.position)

    def judgement(self) -> Judgement:
        judgement = super().judgement()
        if self.game.players == 2 or self.prospect is None:
            return judgement
        counts: list[float] = [*self.game.counts(self.game.position)]
        counts[self.root.mover] += self.prospect
        odds = [exp(2 * count / self.spread) for count in counts]
        errors = {
            self.game.notation(move): pstdev(leads) / len(leads) ** 0.5 / (2 * self.spread)
            for move, leads in self._endings.items()
        }
        return replace(judgement, errors=errors, chances=[each / sum(odds) for each in odds])

    def _closes(self, move: int) -> int:
        return self.lattice.closed_by(self.root.lines, move).bit_count()

    def _at_once(self, move: int) -> int:
        """The boxes that the line leads to in this turn, or less those that it gives to the next."""
        won, following = self._closes(move), to_be_taken(self.lattice, self.root.lines | 1 << move)
        return won + following if won else -following

    def _played_out(self, move: int) -> int:
        """The lead over the best rival, if all then take what they can and give as little as they must."""
        position = self.game.after(self.game.position, move)
        while position.lines != self.lattice.lines:
            chains = Chains(self.lattice, position.lines)
            if chains.ripe:
                line = chains.taking()
            else:
                line = self.situation.rng.choice([*bits_of(chains.safe)] or chains.openings()[:1])
            position = self.game.after(position, line)
        return self._lead(position)

    def moves(self, position: Position) -> Sequence[int]:
        return Chains(self.lattice, position.lines).choices()

    def after(self, position: Position, move: int) -> Position:
        lines, mover, lead = position
        if won := self.lattice.closed_by(lines, move).bit_count():
            return Position(lines | 1 << move, mover, lead + won)
        return Position(lines | 1 << move, 1 - mover, -lead)

    def worth(self, position: Position) -> float:
        return position.lead + self._outlook(position.lines)

    def _outlook(self, lines: int) -> int:
        """What the mover gains if both draw the plainest line, but choose well when to leave boxes."""
        if lines not in self._outlooks:
            chains, gains = Chains(self.lattice, lines), []
            for move in chains.choices()[: None if chains.ripe else 1]:
                won, rest = self.lattice.closed_by(lines, move).bit_count(), self._outlook(lines | 1 << move)
                gains.append(won + rest if won else -rest)
            self._outlooks[lines] = max(gains)
        return self._outlooks[lines]

    def first_look(self, move: int, careless: bool) -> float:
        """It takes what it can and shuns third sides, but does not count what it gives."""
        if won := self._closes(move):
            return won
        return 0 if careless or Chains(self.lattice, self.root.lines).safe >> move & 1 else -1

    def reason(self, move: int, value: float) -> Msg:
        chains, boxes = Chains(self.lattice, self.root.lines), self._at_once(move)
        if won := self._closes(move):
            return msg("hint.run", n=boxes) if boxes > won else msg("hint.closes", n=won)
        if chains.ripe and not chains.safe:
            return msg("hint.leaves", n=-boxes)
        if boxes == 0:
            others = chains.safe.bit_count() - 1
            return msg("hint.safe", n=others) if others else msg("hint.last-safe")
        least = boxes == max(map(self._at_once, super().considered()))
        return msg("hint.gives-least" if least else "hint.sacrifice", n=-boxes)


def judge(situation: Situation[DotsAndBoxes]) -> Judgement:
    return DotsPlayer(situation).judgement()
