"""A line of text that can be edited."""

from collections.abc import Callable
from typing import NamedTuple


class Field(NamedTuple):
    name: str
    text: str
    placeholder: str
    change: Callable[[str], object]
    longest: int
    bold: bool = False
    confirm: Callable[[], object] | None = None
    """Called on Enter."""
