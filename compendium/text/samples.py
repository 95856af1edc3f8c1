"""A scripted piece of play with a caption for each step: a page's example, or a part of a lesson."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import msgspec
import tomli

from compendium.text.markup import Block, MarkupError


class Step(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    play: str = ""
    """Made before the caption is shown. Commas separate moves."""
    you: str = ""
    """Then made by the learner; those joined by `&` in any order."""
    hold: bool = True
    """The table stops at the last news of `play`, such as a full trick, and not after it."""
    picture: bool = False
    """The page shows the table at this step."""
    scores: list[int] | None = None
    winners: list[int] | None = None
    refused: str = ""
    """These three are what the caption claims, for the tests."""

    @property
    def moves(self) -> list[str]:
        return split(self.play)

    @property
    def tasks(self) -> list[list[str]]:
        return [split(group, "&") for group in split(self.you)]


class Plot(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What is played, as a script in the book gives it."""

    players: int
    steps: Annotated[list[Step], msgspec.Meta(min_length=1)]
    seat: int = 0
    """From which the table is seen."""
    seed: int = 0
    options: dict[str, str] = {}
    position: Any = None
    dice: Annotated[str, msgspec.Meta(pattern="^[1-6 ]*$")] = ""
    hands: list[str] = []
    pack: str = ""
    """The top of the pack, after the hands."""
    open: bool = True
    """Everyone's cards are shown."""


@dataclass(frozen=True)
class Sample:
    plot: Plot
    captions: Sequence[str]


def split(moves: str, separator: str = ",") -> list[str]:
    return [move.strip() for move in moves.split(separator) if move.strip()]


def read_sample(section: Sequence[Block], original: Sample | None = None) -> Sample | None:
    """The section's script and numbered list. A translation without a script follows its `original`."""
    script = next((block.text for block in section if block.kind == "script"), None)
    captions = [block.text for block in section if block.kind == "item" and block.marker != "•"]
    if script is not None:
        try:
            plot = msgspec.convert(tomli.loads(script), Plot)
        except (tomli.TOMLDecodeError, msgspec.ValidationError) as error:
            raise MarkupError(f"the script is wrong: {error}") from error
    elif original:
        plot = original.plot
    else:
        return None
    if len(captions) != len(plot.steps):
        raise MarkupError(f"the script has {len(plot.steps)} steps, but there are {len(captions)} captions")
    return Sample(plot, captions)
