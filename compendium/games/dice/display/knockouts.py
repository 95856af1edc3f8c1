"""The table of a game in which players drop out."""

from abc import abstractmethod
from collections.abc import Mapping

from compendium.games.dice.display.illustrated import Caption, added_to
from compendium.games.dice.display.repeated import R, RepeatedDisplay
from compendium.games.dice.rules import SCORED, Faces
from compendium.games.dice.rules.knockouts import WENT_TOO_FAR, CommonSum, Exit
from compendium.layout import SeatNote
from compendium.message import Msg, Text, msg


class KnockoutDisplay(RepeatedDisplay[R]):
    @property
    @abstractmethod
    def out(self) -> Mapping[int, Exit]:
        """The seats that are out."""

    def note(self, seat: int) -> SeatNote:
        return SeatNote(msg("is-out") if seat in self.out else None)

    def story(self, seat: int) -> Text:
        return self.why_out(self.out[seat]) if seat in self.out else msg("stays-in")

    def why_out(self, how: Exit) -> Msg:
        return msg("too-far", n=how.total)


COMMON_SUM_RESTS = {SCORED: 450, WENT_TOO_FAR: 1300}


def common_sum_caption(common: CommonSum, dice: Faces) -> Caption:
    return added_to(common.reached - sum(dice), sum(dice))
