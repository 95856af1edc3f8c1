"""The table of Black Rider."""

from collections.abc import Sequence
from dataclasses import dataclass

from compendium.games.dice.black_rider.rules import FIRST_PART, BlackRider
from compendium.games.dice.display.figures import Illustration
from compendium.games.dice.display.illustrated import IllustratedDisplay, stills
from compendium.games.dice.rules import ROUND_SETTLED, TURN_ENDED
from compendium.layout import SeatNote
from compendium.message import Msg, Text, msg


@dataclass(frozen=True)
class Slates(Illustration):
    """Chalk strokes on slates. The black rider visits the lowest throw; later a sponge visits the highest."""

    out: Sequence[int]
    totals: Sequence[int]
    marked: Sequence[int]
    rubbing: bool


class BlackRiderDisplay(IllustratedDisplay[BlackRider]):
    legend = ((1, 2), (6, 6))
    pictures = stills(legend, 32, players=4, tile_top=0, seed=2)
    rests = {TURN_ENDED: 350, ROUND_SETTLED: 700}

    def illustration(self) -> Slates:
        game = self.game
        return Slates(self.play(), game.out, game.totals, game.marked, game.rubbing)

    def needs(self) -> Msg:
        return (
            msg("needs.high") if self.game.rubbing else msg("needs.low", n=FIRST_PART + 1 - self.game.round)
        )

    def note(self, seat: int) -> SeatNote:
        strokes = self.game.points[seat]
        return SeatNote(
            msg("is-out") if seat in self.game.out else None, strokes, msg("unit.strokes", n=strokes)
        )

    def story(self, seat: int) -> Text:
        if seat in self.game.out:
            return msg("no-stroke")
        strokes = self.game.points[seat]
        return msg("strokes-left", n=strokes, of=self.game.given[seat] or strokes)
