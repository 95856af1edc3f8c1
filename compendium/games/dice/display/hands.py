"""Tables on which every seat makes one hand."""

from typing import TypeVar

from compendium.games.dice.display.figures import HandsMade
from compendium.games.dice.display.illustrated import IllustratedDisplay
from compendium.games.dice.display.improving import Shelving, written_rethrow
from compendium.games.dice.rules import SCORED
from compendium.games.dice.rules.hands import HandGame, holders
from compendium.games.display.sheets import name_cell
from compendium.layout import Cell, Layout, Row, SeatNote, Sheet
from compendium.message import Msg, msg

H = TypeVar("H", bound=HandGame, covariant=True)
THREE_TURNS = "throw, stop, throw, stop, throw"


class HandsDisplay(IllustratedDisplay[H]):
    rests = {SCORED: 800}

    def written(self, move: str) -> Msg | None:
        return written_rethrow(move)

    def has_shelf(self) -> bool:
        return True

    def sign(self) -> Msg:
        """The best hand so far, in words."""
        hands = self.game.hands
        best = holders(hands.standing())
        if not best:
            return msg("aim")
        return msg("value-in", value=self.game.value(hands.made[best[0]]), n=hands.took[best[0]])

    def made(self) -> HandsMade:
        hands = self.game.hands
        best = [seat for seat in holders(hands.standing()) if self.game.counts(hands.made[seat])]
        return HandsMade(hands.made, hands.values(), best, self.sign())

    def needs(self) -> Msg:
        game = self.game
        if game.hands.made[game.turn] and not game.dice:
            return msg("needs.throw-off")
        rivals = holders({seat: merit for seat, merit in game.hands.standing().items() if seat != game.turn})
        return msg("needs.beat", rival=rivals[0], dice=game.hands.made[rivals[0]]) if rivals else msg("needs")

    def scene(self) -> Layout:
        if not self.has_shelf():
            return super().scene()
        shelving = Shelving(self.game.hands.improving, self.viewpoint)
        return shelving.fitted_into(super().scene(), appeal=lambda hand: self.game.merit(hand, 1)[0])


class MarksDisplay(HandsDisplay[H]):
    """One round decides by itself; of several, each earns its winners a mark."""

    def note(self, seat: int) -> SeatNote:
        score = self.game.scores()[seat]
        return SeatNote(
            score=score, unit=msg("unit.points" if self.game.rounds == 1 else "unit.marks", n=score)
        )

    def status(self) -> Msg:
        return msg("aim") if self.game.rounds == 1 else super().status()

    def account(self) -> Sheet:
        hands = self.game.hands
        single = self.game.rounds == 1

        def how(seat: int) -> Cell:
            if single:
                return Cell(msg("in-throws", n=hands.took[seat]), dice=hands.made[seat])
            return Cell(" · ".join(str(values[seat]) for values in hands.marked) or "–")

        rows = [
            Row([name_cell(seat), how(seat), Cell(score, style="bold")])
            for seat, score in enumerate(self.game.scores())
        ]
        return Sheet(msg("aim" if single else "by-round"), rows, (1.4, 3.8, 0.5), "llr")
