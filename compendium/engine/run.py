"""Drives a game's stages, and copies a match as the state at the start of a stage plus the answers since."""

import pickle
from collections.abc import Callable, Generator
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from compendium.engine.game import Event, Game
from compendium.engine.luck import Luck
from compendium.engine.requests import Ask, Moment, Next, Request, Shuffle, Stage, Throw
from compendium.message import msg

FACE_MOVES = tuple(f"face {face}" for face in range(1, 7))
Watcher = Callable[["Run", Moment], None]


@dataclass(frozen=True)
class Checkpoint:
    state: bytes
    stage: str | None
    answers: tuple[Any, ...] = ()
    faces: tuple[int, ...] = ()
    """Real dice entered so far towards the throw in hand."""
    dice_thrown: int = 0
    shuffles: int = 0


class Run:
    """A game in motion, always stopped at a question (`ask`) or at its end."""

    def __init__(
        self, start: Checkpoint, luck: Luck, real_dice: bool = False, *, guess: Game | None = None
    ) -> None:
        """A `guess` stands in for the state of `start`, and cannot be copied."""
        self.game: Game = guess or pickle.loads(start.state)
        self.ask: Ask | None = None
        self.drawn: list[str] = []
        """The luck drawn since this was last cleared."""
        self._luck, self._real_dice, self._copyable = luck, real_dice, guess is None
        self._state, self._stage = start.state, start.stage
        self._answers, self._faces = list(start.answers), start.faces
        self._dice_thrown, self._shuffles = start.dice_thrown, start.shuffles
        self._request: Request | None = None
        self._secret_luck = False
        self._changes = self.game.table.changes
        self._steps = self._open(getattr(self.game, start.stage) if start.stage else None)
        self._drive(None, replay=list(start.answers))

    @staticmethod
    def opening(game: Game, stage: Next) -> Checkpoint:
        return Checkpoint(pickle.dumps(game), stage.__name__ if stage else None)

    def checkpoint(self) -> Checkpoint:
        assert self._copyable
        return Checkpoint(
            self._state, self._stage, tuple(self._answers), self._faces, self._dice_thrown, self._shuffles
        )

    def answer(self, move: str, watcher: Watcher | None = None) -> None:
        """Make a move that is known to be legal, and run on to the next question."""
        reply: Any = move
        if isinstance(self._request, Throw):
            self._faces += (FACE_MOVES.index(move) + 1,)
            if len(self._faces) < self._request.count:
                self._ask_face(self._request)
                return
            reply, self._faces = self._faces, ()
        self._answers.append(reply)
        self._drive(reply, watcher=watcher)

    def take_events(self) -> list[Event]:
        events, self.game.events = self.game.events, []
        return events

    def _drive(self, reply: Any, replay: list[Any] | None = None, watcher: Watcher | None = None) -> None:
        self.ask = None
        while self._steps is not None:
            try:
                request = self._request = self._steps.send(reply)
            except StopIteration as stop:
                self._begin(stop.value)
                reply = None
                continue
            if isinstance(request, Moment):
                reply = None
                if watcher:
                    watcher(self, request)
            elif replay:
                reply = replay.pop(0)
            elif isinstance(request, Ask):
                self._wait_for(request)
                return
            elif isinstance(request, Throw) and self._real_dice and request.count and not request.secret:
                self._ask_face(request)
                return
            else:
                reply = self._draw(request)
                self._answers.append(reply)
        assert self.game.result is not None, "the last stage must finish the game"

    def _begin(self, stage: Next) -> None:
        self._stage = stage.__name__ if stage else None
        self._answers, self._secret_luck, self._changes = [], False, self.game.table.changes
        if self._copyable:
            events = self.take_events()
            self._state = pickle.dumps(self.game)
            self.game.events = events
        self._steps = self._open(stage)

    @staticmethod
    def _open(stage: Next) -> "Stage | None":
        def steps(method: Callable[[], Any]) -> Stage:
            outcome = method()
            following: Next = (yield from outcome) if isinstance(outcome, Generator) else outcome
            return following

        return steps(stage) if stage else None

    def _wait_for(self, ask: Ask) -> None:
        # Otherwise a secret could hide in the stage's locals, where a guess cannot deal it afresh.
        assert not self._secret_luck and self._changes == self.game.table.changes, (
            f"stage {self._stage} changed the table or drew secret luck, so it must return before it asks"
        )
        assert ask.moves, f"stage {self._stage} asks with no legal move"
        self.ask = ask

    def _ask_face(self, throw: Throw) -> None:
        prompt = msg("ask.face", n=len(self._faces) + 1, of=throw.count)
        self._wait_for(Ask(throw.seat, FACE_MOVES, prompt))

    def _draw(self, request: Throw | Shuffle) -> tuple[Any, ...]:
        drawn: tuple[Any, ...]
        if isinstance(request, Throw):
            drawn = tuple(self._luck.face(self._dice_thrown + i) for i in range(request.count))
            self._dice_thrown += request.count
            self._secret_luck |= request.secret
        else:
            shuffle = self._luck.numbered if request.numbered else self._luck.shuffled
            drawn = tuple(shuffle(request.cards, self._shuffles))
            self._shuffles += 1
            self._secret_luck = True
        self.drawn += map(str, drawn)
        return drawn


@dataclass(frozen=True)
class Knowledge:
    """All that the seat to move knows and nothing more: what a computer player is given."""

    blanked: Checkpoint
    unseen: tuple[str, ...]
    real_dice: bool

    @classmethod
    def of(cls, seat: int, checkpoint: Checkpoint, real_dice: bool) -> "Knowledge":
        game: Game = pickle.loads(checkpoint.state)
        unseen = game.table.hide_from(seat)
        return cls(replace(checkpoint, state=pickle.dumps(game)), tuple(unseen), real_dice)

    def guess(self, rng: Random) -> Game:
        """The game at the start of its stage, with the unseen things dealt afresh."""
        game: Game = pickle.loads(self.blanked.state)
        game.table.fill_blanks(self.unseen, rng)
        game.table.fill_choices(lambda pile: game.guess_choices(pile, rng.choice))
        return game

    def imagine(self, rng: Random) -> Run:
        """A match that could be the real one: a guess, and other luck to come."""
        game = self.guess(rng)
        return Run(self.blanked, Luck(rng.getrandbits(64)), self.real_dice, guess=game)
