"""Dice games for play tokens. Nobody pays more than they hold, and no token is lost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from compendium.games.dice.pictured import STAGE, PicturedGame
from compendium.layout import Box, Chips, Label, Part, Point, Sheet
from compendium.message import Text, msg

POT = None
PURSES = Box(STAGE.x + 8, STAGE.bottom - 150, STAGE.w - 16, 144)


class TokenGame(PicturedGame):
    """`points` are the seats' tokens. The figure leaves the bottom of the stage free for them."""

    unit = "unit.tokens"
    purse = 50
    void_remark = "void.stakes"
    pot_at: Point | None = None

    def prepare(self) -> None:
        super().prepare()
        self.points = [self.purse] * self.players
        self.pot = 0
        self.antes: dict[int, list[int]] = {}
        """What each seat paid at the latest ante, under the number of its round."""

    def tokens(self) -> int:
        return sum(self.points) + self.pot

    def pay(self, payer: int | None, payee: int | None, amount: int) -> int:
        """As much of the amount as the payer, a seat or the `POT`, has."""
        paid = min(amount, self.pot if payer is POT else self.points[payer])
        for who, change in ((payer, -paid), (payee, paid)):
            if who is POT:
                self.pot += change
            else:
                self.gain(who, change)
        return paid

    def ante(self, amount: int) -> None:
        self.antes = {self.round: [self.pay(seat, POT, amount) for seat in range(self.players)]}
        self.tell("antes", n=amount)

    def void_round(self) -> None:
        for seat, paid in enumerate(self.antes.pop(self.round, ())):
            if paid:
                self.refund(seat, paid)
                self.pot -= paid

    def refund(self, seat: int, tokens: int) -> None:
        """Tokens that come back were never paid."""
        self.gains[seat].remove(-tokens)
        self.points[seat] += tokens

    def split_pot(self, winners: Sequence[int]) -> None:
        """In equal shares; odd tokens stay in it."""
        share = self.pot // max(1, len(winners))
        for seat in winners:
            self.tell("takes", seat, n=self.pay(POT, seat, share))

    def pay_round(self, payer: int, owed: Mapping[int, int]) -> None:
        """A payer who is short hands out one token at a time, round the table from their left."""
        for seat, share in shared_out(
            self.points[payer], {s: owed.get(s, 0) for s in self.others(payer)}
        ).items():
            self.pay(payer, seat, share)

    def others(self, seat: int) -> list[int]:
        return self.round_from(seat)[1:]

    def props(self) -> list[Part]:
        crowded = self.players > 4
        rows = PURSES.rows(2) if crowded else [PURSES.inset(0, 16)]
        places = [place for row in rows for place in row.columns(-(-self.players // len(rows)), 6)]
        parts: list[Part] = []
        for seat, (tokens, place) in enumerate(zip(self.points, places, strict=False)):
            text = msg("dotted", a=msg("name", who=seat), b=tokens)
            parts += [
                Chips(
                    f"purse {seat}", tokens, (place.cx, place.bottom - 34), 22 if crowded else 36, seat, False
                ),
                Label(
                    text,
                    (place.cx, place.bottom - 16),
                    seat=seat,
                    size=15,
                    width=place.w,
                    lit=seat == self.turn,
                ),
            ]
        return [*parts, Chips("pot", self.pot, self.pot_at, 50, counted=False)] if self.pot_at else parts

    def story(self, seat: int) -> Text:
        won = sum(gain for gain in self.gains[seat] if gain > 0)
        paid = won - sum(self.gains[seat])
        return msg("won-and-paid", start=self.points[seat] - won + paid, won=won, paid=paid)

    def account(self) -> Sheet:
        return replace(super().account(), note=msg("left-in-pot", n=self.pot) if self.pot else None)


def shared_out(amount: int, limits: Mapping[int, int]) -> dict[int, int]:
    """The amount, one at a time in the order of `limits`, to each who is still short of their limit."""
    shares = dict.fromkeys(limits, 0)
    while amount and (short := [seat for seat in shares if shares[seat] < limits[seat]]):
        for seat in short[:amount]:
            shares[seat] += 1
        amount -= min(amount, len(short))
    return shares
