"""The table as the shared screen, or a phone, is to show it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.engine import Game
from compendium.layout import Display, Layout, Point, Sheet, Viewpoint
from compendium.match import Match
from compendium.message import msg
from compendium.sitting.hand_order import in_own_order
from compendium.sitting.secrecy import Secrecy

# Milliseconds for which people see what their move did, before their hand is covered.
PARTING = 600


@dataclass(frozen=True)
class Frame:
    """One state of the table, to be shown in its turn."""

    layout: Layout
    events: int
    """How many of the match's events have happened."""
    active: int | None
    """Whom the screen calls to play. While secrets show, that is never another person."""
    rest: float = 0
    sheet: Sheet | None = None
    secrets_of: int | None = None
    """The person whose secrets are in it, and who alone may see it."""
    cheer: Point | None = None


class Showing(Secrecy):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self._display = match.info.display()

    @property
    def arranged(self) -> Sequence[str]:
        return () if self.viewer is None else self.match.arranged.get(self.viewer, ())

    def frame(self, picked: Sequence[str] = ()) -> Frame:
        layout = self._layout(
            self._display_for(self.match.game, self.viewer, self.called, self.moves, picked)
        )
        if self.public_question:
            question = self.public_question.question
            layout = replace(layout, prompt=question, advice=msg("aloud.how"), order=None, preselected=None)
        return self._framed(layout, len(self.match.events), self.viewer, self.called)

    def public_layout(self) -> Layout:
        return self._display.of(self.match.game, Viewpoint(None, self.near, self.match.to_move)).layout()

    def display(self) -> Display[Game]:
        """For the words and sheets that are no part of a frame."""
        return self._display.of(self.match.game, Viewpoint(self.viewer, self.near, self.match.to_move))

    def display_of(self, seat: int) -> Display[Game]:
        return self._display_for(self.match.game, seat, self.called, self.moves_of(seat), near=seat)

    def layout_for(self, seat: int, picked: Sequence[str] = (), covered: bool = False) -> Layout:
        """The table as this seat has it on a phone; or `covered`, as anyone would see it from there."""
        viewer, moves = (None, ()) if covered else (seat, self.moves_of(seat))
        return self._layout(self._display_for(self.match.game, viewer, self.called, moves, picked, seat))

    def _parting(self, viewer: int | None) -> list[Frame]:
        """A last look at one's hand, and then the hand turned over, before anyone else is called."""
        game, events = self.match.game, len(self.match.events)
        last_look = self._framed(self._layout(self._display_for(game, viewer)), events, viewer, None)
        return [
            replace(last_look, rest=PARTING),
            self._framed(self._display_for(game, None).layout(), events, None, None),
        ]

    def _display_for(
        self,
        game: Game,
        viewer: int | None,
        to_move: int | None = None,
        moves: Sequence[str] = (),
        picked: Sequence[str] = (),
        near: int | None = None,
    ) -> Display[Game]:
        order = () if viewer is None else self.match.arranged.get(viewer, ())
        near = self.near if near is None else near
        viewpoint = Viewpoint(
            viewer, near, to_move, moves, picked, order, self.aids.marks, self._unlaid(game)
        )
        return self._display.of(game, viewpoint, self.match.open_hands)

    @staticmethod
    def _layout(display: Display[Game]) -> Layout:
        return in_own_order(display.layout(), display.viewpoint)

    def _framed(self, layout: Layout, events: int, viewer: int | None, active: int | None) -> Frame:
        secrets_of = viewer if self._hides_hands else None
        if secrets_of not in (None, active) and active in self.people:
            active = None
        return Frame(layout, events, active, secrets_of=secrets_of)
