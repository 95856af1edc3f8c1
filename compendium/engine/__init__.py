"""Runs any game: stages, luck, secrets and records. It knows no game."""

from compendium.engine.game import Game, read_position
from compendium.engine.requests import THROW, Ask, Beat, Next, Shuffle, Stage, Step, Throw
from compendium.engine.result import Result
from compendium.engine.table import EVERYONE, HIDDEN, NOBODY, hand

__all__ = [
    "EVERYONE", "HIDDEN", "NOBODY", "THROW", "Ask", "Beat", "Game", "Next", "Result", "Shuffle", "Stage",
    "Step", "Throw", "hand", "read_position",
]  # fmt: skip
