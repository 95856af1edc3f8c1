"""Tables with play tokens. Their pictures leave the bottom of the panel free for the purses."""

from dataclasses import replace
from math import ceil
from typing import ClassVar, TypeVar

from compendium.games.dice.display import G
from compendium.games.dice.display.illustrated import PANEL, IllustratedDisplay
from compendium.games.dice.rules import DiceGame
from compendium.games.dice.rules.purses import Pot, TokenGame
from compendium.layout import Box, Chips, Label, Part, Point, Sheet
from compendium.message import Msg, Text, msg

T = TypeVar("T", bound=TokenGame, covariant=True)
_PURSES = Box(PANEL.x + 8, PANEL.bottom - 150, PANEL.w - 16, 144)


def purse_parts(game: DiceGame) -> list[Part]:
    crowded = game.players > 4
    rows = _PURSES.rows(2) if crowded else [_PURSES.inset(0, 16)]
    places = [place for row in rows for place in row.columns(ceil(game.players / len(rows)), 6)]
    size = 22 if crowded else 36
    parts: list[Part] = []
    for seat, (tokens, place) in enumerate(zip(game.points, places, strict=False)):
        text = msg("dotted", a=msg("name", who=seat), b=tokens)
        parts += [
            Chips(f"purse {seat}", tokens, (place.cx, place.bottom - 34), size, seat, counted=False),
            Label(
                text, (place.cx, place.bottom - 16), seat=seat, size=15, width=place.w, lit=seat == game.turn
            ),
        ]
    return parts


def pot_heap(pot: Pot, at: Point) -> Chips:
    return Chips("pot", pot.tokens, at, 50, counted=False)


def won_and_paid(game: DiceGame, seat: int) -> tuple[int, int]:
    won = sum(gain for gain in game.gains[seat] if gain > 0)
    return won, won - sum(game.gains[seat])


def purse_story(game: DiceGame, seat: int) -> Msg:
    won, paid = won_and_paid(game, seat)
    return msg("won-and-paid", start=game.points[seat] - won + paid, won=won, paid=paid)


def with_pot_note(account: Sheet, pot: Pot) -> Sheet:
    return replace(account, note=msg("left-in-pot", n=pot.tokens) if pot.tokens else None)


class PursesDisplay(IllustratedDisplay[G]):
    unit = "unit.tokens"

    def props(self) -> list[Part]:
        return purse_parts(self.game)

    def story(self, seat: int) -> Text:
        return purse_story(self.game, seat)


class PotDisplay(PursesDisplay[T]):
    pot_at: ClassVar[Point]

    def props(self) -> list[Part]:
        return [*super().props(), pot_heap(self.game.pot, self.pot_at)]

    def account(self) -> Sheet:
        return with_pot_note(super().account(), self.game.pot)
