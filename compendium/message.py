"""Something to be said, in no language yet."""

from typing import Any, NamedTuple

SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
SUITS_BY_SIGN = {sign: suit for suit, sign in SUIT_SIGNS.items()}


class Msg(NamedTuple):
    key: str
    args: tuple[tuple[str, Any], ...] = ()

    def get(self, name: str, default: Any = None) -> Any:
        return dict(self.args).get(name, default)

    def with_args(self, **more: Any) -> "Msg":
        return msg(self.key, **{**dict(self.args), **more})


Text = Msg | str | int
"""A message, or a number or sign that reads the same in every language."""


def msg(key: str, /, **args: Any) -> Msg:
    return Msg(key, tuple((name, tuple(v) if isinstance(v, list) else v) for name, v in args.items()))


def shortened(text: str, most: int) -> str:
    """For showing a text from a file, which may be of any length."""
    return text if len(text) <= most else f"{text[: most - 1]}…"
