"""A move that is being put together on a phone."""

from typing import NamedTuple

from compendium.message import Msg
from compendium.sitting import Sitting
from compendium.sitting.gestures import Gestures, Picked


class Choosing(NamedTuple):
    picked: Picked = ()
    among: tuple[str, ...] = ()
    """The moves that the taps so far could mean."""
    refusal: Msg | None = None

    def after_tap(self, sitting: Sitting, seat: int, spot: str) -> "Choosing":
        """A tap never plays. Where it completes a move, the phone is given a button for that."""
        click = Gestures(sitting.layout_for(seat, self.picked), sitting.moves_of(seat)).click(
            self.picked, spot
        )
        return Choosing(click.picked, click.moves, sitting.refusal(click.refused) if click.refused else None)
