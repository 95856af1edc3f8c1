"""Whose secrets the shared screen may show, and for whom the lid is down."""

from collections.abc import Sequence, Set

from compendium.engine import InPublic
from compendium.engine.game import Event
from compendium.match import Match
from compendium.sitting.turns import Turns


class Secrecy(Turns):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.near = next(iter(self.people), 0)
        self._at_screen = self.near if len(self.people) == 1 and self._hides_hands else None
        """Who has lifted the lid and still has the screen; with nothing to hide, who was asked last."""
        self._peeking = False

    @property
    def viewer(self) -> int | None:
        """Whose secrets may show: those of whoever lifted the lid, until anyone else is wanted."""
        if not self._hides_hands:
            return self._at_screen
        others_are_wanted = self._asked not in (None, self._at_screen) or (
            self.match.result is not None and len(self.people) > 1
        )
        return None if others_are_wanted or self._at_screen not in self.at_the_screen else self._at_screen

    @property
    def lid_for(self) -> int | None:
        """The person who must lift the lid before play goes on."""
        ask = self.match.ask
        if ask is None or not self._hides_hands or self._asked in (None, self.viewer, *self.on_phones):
            return None
        needs_a_look = ask.private and not ask.in_public and self.layer is None
        return self._asked if needs_a_look or self._peeking else None

    @property
    def asked_on_phone(self) -> int | None:
        return self._asked if self._asked in self.on_phones else None

    @property
    def acting(self) -> int | None:
        """The person from whom the screen waits for a move."""
        return self._asked if self.lid_for is None and self.asked_on_phone is None else None

    @property
    def hand_is_covered(self) -> bool:
        """The person to act is asked in public, with their own secrets out of sight."""
        return self._hides_hands and self.acting not in (None, self.viewer)

    @property
    def public_question(self) -> InPublic | None:
        """A private one that the screen puts to everyone instead."""
        return self.match.ask.in_public if self.match.ask and self.hand_is_covered else None

    @property
    def moves(self) -> Sequence[str]:
        """What the person who is acting can do on the table."""
        if self.acting is None:
            return ()
        return [self.public_question.no] if self.public_question else self.moves_of(self.acting)

    def may_claim(self, seat: int | None) -> bool:
        """The seat takes all that is left. Only who has its hand in sight is told so."""
        in_sight = seat == self.asked_on_phone or (seat == self.acting and not self.hand_is_covered)
        return seat is not None and in_sight and self.match.game.takes_the_rest(seat)

    def seats_for_phones(self, seats: Set[int]) -> set[int]:
        """Those of these seats that have secrets to keep."""
        return set(seats).intersection(self.people) if self._hides_hands else set()

    def turn_to_the_lid(self) -> None:
        """It is to lie over the cards of the person who is called, and over nobody else's."""
        self.near = self.near if self.lid_for is None else self.lid_for

    def since_last_look(self, seat: int) -> list[Event]:
        """What everyone saw from this seat's last move on."""
        start = next((p.events_before for p in reversed(self.match.played) if p.seat == seat), 0)
        return [event for event in self.match.events[start:] if event.is_news]

    @property
    def _hides_hands(self) -> bool:
        return self.match.info.secrets and not self.match.open_hands

    def _cover(self) -> None:
        if self._hides_hands and len(self.people) > 1:
            self._at_screen = None

    def _follow_the_turn(self) -> None:
        self._peeking, seat = False, self.match.to_move
        if self._hides_hands:
            # A hand that has been covered never comes back by itself.
            self._at_screen = self.viewer
            self.near = self.near if self.layer is None else self.layer
        elif self.match.info.secrets:
            # Open hands are still played from the near edge.
            seat = self.called
            self._at_screen = self.near = seat if seat in self.people else self.near
        elif seat in self.people:
            self._at_screen = seat
