"""Typing a number for any of the seats, as on a score pad."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from compendium.engine import Typed
from compendium.message import Msg
from compendium.text.translate import Words
from compendium.ui.scenes.table.strip import Button

MINUS = "-"


def digit_keys(type_digit: Callable[[str], None]) -> list[Button]:
    keys = [Button(f"digit:{d}", d, partial(type_digit, d), on_felt=True, default=True) for d in "1234567890"]
    return [*keys, Button("digit:", "", partial(type_digit, ""), "back", on_felt=True)]


class NumberPad:
    def __init__(self, typed: Typed, seat: int, play: Callable[[str], None]) -> None:
        self._typed, self._play = typed, play
        self.seat = seat
        self._digits, self._negative = "", False

    def type(self, key: str) -> None:
        """A digit, `MINUS` to change the sign, or "" to rub out."""
        if key == MINUS:
            self._negative = not self._negative
        elif not key:
            self._digits, self._negative = self._digits[:-1], self._negative and bool(self._digits)
        elif int(self._digits + key) <= self._typed.most:
            self._digits = str(int(self._digits + key))

    def buttons(self, words: Words, label: Callable[[str], Msg]) -> list[Button]:
        if self._digits:
            move = self._typed.move(self.seat, -int(self._digits) if self._negative else int(self._digits))
            enter = Button(
                "enter", words.say(label(move)), partial(self._play, move), "pencil", "gold", default=True
            )
        else:
            # It keeps the ring, or a second press of Enter would type a digit.
            enter = Button("enter", "−…" if self._negative else "…", lambda: None, "pencil", default=True)
        names = [
            Button(
                f"for {seat}",
                words.name(seat),
                partial(setattr, self, "seat", seat),
                "tick" if seat == self.seat else None,
                on_felt=True,
                group=1,
            )
            for seat in range(self._typed.seats)
        ]
        minus = Button("digit:-", "", partial(self.type, MINUS), "minus", on_felt=True)
        return [enter, *names, minus, *(replace(key, default=False) for key in digit_keys(self.type))]
