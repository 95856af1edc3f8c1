"""Pictured games of improving turns: the table, the leader's limit and the throw-off."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from compendium.engine import THROW, Beat, Stage, Step
from compendium.games.dice.family import MOST_THROWS, STOP
from compendium.games.dice.improving import ImprovingGame
from compendium.games.dice.pictured import TRAY, PicturedGame
from compendium.games.dice.rounds import Hand, Merit, RoundsGame, holders
from compendium.layout import Box, Dice, Label, Layout, Paper, Part, Sight
from compendium.message import Msg, msg

_TRAY, _SHELF, _LEGEND = Box(30, 28, 316, 306), Box(30, 344, 316, 114), Box(30, 468, 316, 164)
# By the number of dice: their size, and where they lie in the tray, above the sum.
_PLACES = {
    3: (72, ((0.33, 0.31), (0.67, 0.31), (0.5, 0.55))),
    5: (60, ((0.27, 0.34), (0.5, 0.27), (0.73, 0.34), (0.38, 0.55), (0.62, 0.55))),
}


class ShelfGame(ImprovingGame, PicturedGame):
    """A pictured game with a shelf under its tray, for the dice that are kept."""

    @abstractmethod
    def read_dice(self) -> None:
        """Show what the dice have come to."""

    def landed(self) -> Step[None]:
        self.sum, self.lit = (None, None), 0
        yield Beat()
        self.read_dice()
        yield from super().landed()

    def clear_tray(self) -> None:
        self.dice, self.kept, self.used = (), (), 0
        self.sum, self.lit = (None, None), 0

    def open_dice(self) -> Dice:
        caption, total = self.sum
        return Dice("tray", (), _TRAY, spot=None if self.dice else THROW, caption=caption, total=total)

    def endings(self) -> Sequence[str]:
        """The moves that end a turn by a click on the table."""
        return ()

    def has_rethrows(self) -> bool:
        return True

    def scene(self, sight: Sight) -> Layout:
        plain = super().scene(sight)
        if not self.has_rethrows():
            tray = replace(self.tray(TRAY, self.count, *self.sum), size=62)
            return replace(plain, parts=[tray, *plain.parts[1:]])
        size, scatter = _PLACES[self.count]
        places = [Box.around(_TRAY.at(*place), size, size) for place in scatter]
        parts: list[Part] = [replace(p, box=_LEGEND) if isinstance(p, Paper) else p for p in plain.parts]
        parts += self.shelf_and_dice(places, _SHELF, sight)
        parts.append(Label(msg("throws-left", n=self.limit - self.used), _TRAY.at(0.5, 0.04), size=16))
        gestures, actions = self.improving_gestures(sight, self.endings()), self.improving_actions(sight)
        advice = msg("choose-to-keep") if actions else plain.advice
        usual = self.usual_action(sight)
        return replace(
            plain, parts=parts, gestures=gestures, actions=actions, advice=advice, preselected=usual
        )


class HandGame(ShelfGame, RoundsGame):
    """Every seat improves one hand."""

    leader_limits: ClassVar[bool] = False
    """Nobody may throw more often than the leader did."""

    @abstractmethod
    def describe(self, hand: Hand) -> None:
        """Call `show` with what the hand is worth."""

    def throws_allowed(self, leader_took: int) -> range:
        """After how many throws a seat may stop; the leader is asked about with 0."""
        return range(1, 1 + (leader_took if self.leader_limits and leader_took else MOST_THROWS))

    def allowed_now(self) -> range:
        return self.throws_allowed(0 if self.turn == self.leader else self.took[self.leader])

    def prize(self, hand: Hand, best: float, worst: float) -> float:
        """What a hand can expect to bring, given its chances of being the best and the worst."""
        return best

    def appeal(self, hand: Hand) -> float:
        return self.merit(hand, 1)[0]

    def read_dice(self) -> None:
        self.hands[self.turn], self.took[self.turn] = self.dice, self.used
        self.describe(self.dice)

    def take_turn(self) -> Stage:
        allowed = self.allowed_now()
        self.limit = allowed[-1]
        self.clear_tray()
        yield from self.first_throw(self.count)
        yield from self.before_improving()
        while self.used < self.limit:
            if (yield from self.offer([STOP] if self.used in allowed else [])):
                break
        self.tell_hand()
        yield Beat(800)
        later = self.still_to_play()
        if not later:
            return self.settle
        self.turn = later[0]
        return self.take_turn

    def before_improving(self) -> Step[None]:
        yield from ()

    def tell_hand(self) -> None:
        self.tell("makes", self.turn, n=self.value(self.dice))

    def still_to_play(self) -> list[int]:
        return self.order()[self.order().index(self.turn) + 1 :]

    def throw_off(self, merits: Mapping[int, Merit], place: Callable[[Iterable[Merit]], Merit]) -> Step[int]:
        """The one seat in the top place (`max`) or the bottom one (`min`); tied seats throw for it."""
        while len(tied := holders(merits, place)) > 1:
            self.tell("throw-off", seats=tied)
            thrown, self.limit = {}, 1
            for self.turn in tied:
                self.clear_tray()
                dice = yield from self.throw(3, msg("ask.throw-off"))
                self.used, thrown[self.turn] = 1, self.merit(dice, 1)
                self.describe(dice)
                self.tell("throws", self.turn, dice=dice)
                yield Beat(800)
            merits = thrown
        return tied[0]

    def why_not(self, attempt: str) -> Msg | None:
        if attempt == STOP:
            return msg("why.throw-on")
        return super().why_not(attempt) if attempt.strip() else None

    def to_beat(self) -> int | None:
        """Of the seats before this one, the one with the best hand."""
        earlier = {seat: merit for seat, merit in self.standing().items() if seat != self.turn}
        return next(iter(holders(earlier)), None)

    def sign(self) -> Msg:
        """The best hand so far, in words."""
        best = holders(self.standing())
        if not best:
            return msg("aim")
        return msg("value-in", value=self.value(self.hands[best[0]]), n=self.took[best[0]])

    def needs(self) -> Msg:
        if self.hands[self.turn] and not self.dice:
            return msg("needs.throw-off")
        rival = self.to_beat()
        return msg("needs") if rival is None else msg("needs.beat", rival=rival, dice=self.hands[rival])

    def state(self) -> Mapping[str, Any]:
        return {**super().state(), "sign": self.sign()}
