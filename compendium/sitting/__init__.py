"""A match as people at one screen have it: whose hand is on show, the lid, undo, standing orders."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from compendium.engine import THROW, Ask, Beat, Game
from compendium.engine.game import Event
from compendium.engine.run import FACE_MOVES, Run
from compendium.layout import Layout, Script, Sheet, Sight
from compendium.match import Match
from compendium.record import Seat
from compendium.text.translate import Words


@dataclass(frozen=True)
class Frame:
    """One state of the table, to be shown in its turn."""

    layout: Layout
    events: int
    """How many of the match's events have happened."""
    active: int | None
    rest: float = 0
    sheet: Sheet | None = None


class Sitting:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.viewer: int | None = None
        """Whose secrets are on the screen."""
        self.near = next(iter(self.people), 0)
        self.plays_lone_moves = False
        """On a board, a person's only move is made for them, unless it is a throw."""
        self._orders: dict[int, int] = {}
        self._arranged: dict[int | None, Sequence[str]] = {}
        self._peeking = False
        self._shared = self._keeps_secrets()
        self._settle()

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.match.seats) if seat.person]

    @property
    def lid_for(self) -> int | None:
        """The person who must lift the lid before play goes on."""
        ask = self.match.ask
        if ask is None or not self._shared or ask.seat == self.viewer or not self._persons_turn():
            return None
        return ask.seat if ask.private or self._peeking else None

    @property
    def acting(self) -> int | None:
        """The person from whom the screen waits for a move."""
        return self.match.to_move if self._persons_turn() and self.lid_for is None else None

    @property
    def hand_is_covered(self) -> bool:
        """The person to act is asked in public, with their own secrets out of sight."""
        return self._shared and self.acting not in (None, self.viewer)

    @property
    def faces_entered(self) -> tuple[int, ...] | None:
        """While real dice are being read out, those of the throw so far."""
        return self.match.faces if self.match.ask and self.match.ask.moves == FACE_MOVES else None

    def peek(self) -> None:
        self._peeking = True

    def lift_lid(self) -> None:
        self.viewer = self.near = self.match.to_move or 0
        self._peeking, self._shared = False, self._keeps_secrets()

    def since_last_look(self, seat: int) -> list[Event]:
        """What everyone saw from this seat's last move on."""
        start = next((p.events_before for p in reversed(self.match.played) if p.seat == seat), 0)
        return [event for event in self.match.events[start:] if event.seen_by(None)]

    def frame(self, picked: Sequence[str] = ()) -> Frame:
        moves = self.match.legal_moves() if self.acting is not None and self.faces_entered is None else ()
        layout = self._layout(self.match.game, self.match.to_move, moves, picked)
        return Frame(layout, len(self.match.events), self.match.to_move)

    def public_layout(self) -> Layout:
        return self.match.game.seen_by(None).layout(Sight(None, self.near, self.match.to_move))

    def play(self, move: str) -> list[Frame]:
        """Make a move; return what is to be seen on the way, and last the table as it is left."""
        frames: list[Frame] = []
        mover = self.match.to_move

        def watch(run: Run, beat: Beat) -> None:
            if beat.sheet:
                self._arranged.clear()
            if beat.sheet and self._shared:
                self.viewer = None
            events = len(self.match.events) + len(run.game.events)
            frames.append(Frame(self._layout(run.game, None), events, mover, beat.rest, beat.sheet))

        self.match.play(move, watch)
        self._settle()
        return [*frames, self.frame()]

    def automatic_move(self) -> str | None:
        """The move that nobody needs to be asked for."""
        ask = self.match.ask
        if ask is None or self._goes_without_saying(ask):
            return ask.moves[0] if ask else None
        if self.faces_entered is not None and ask.seat not in self.people:
            return secrets.choice(FACE_MOVES)
        if ask.seat in self._orders:
            return self.match.game.seen_by(ask.seat).follow_order(self._orders[ask.seat], ask.moves)
        return ask.moves[0] if len(ask.moves) == 1 and ask.seat not in self.people else None

    def give_order(self, value: int) -> None:
        if self.acting is not None:
            self._orders[self.acting] = value
            self._settle()

    @property
    def arranged(self) -> Sequence[str]:
        return self._arranged.get(self.viewer, ())

    def arrange(self, cards: Sequence[str]) -> None:
        """The viewer's own order for their hand, until the deal ends; none gives the game's again."""
        self._arranged[self.viewer] = cards

    def start_over(self) -> None:
        while self.match.played:
            self.match.undo()
        self._orders.clear()
        self._settle()

    @property
    def has_orders(self) -> bool:
        return bool(self._orders)

    def withdraw_orders(self) -> None:
        self._orders.clear()
        self._settle()

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def undo_needs_consent(self) -> bool:
        return len(self.people) > 1 and self._undo_gives_foresight()

    def undo(self) -> None:
        """Go back to a person's last decision."""
        self.match.foresight |= self._undo_gives_foresight()
        for _ in self.match.played[self._last_decision() :]:
            self.match.undo()
        self._orders.clear()
        if self._shared and self.viewer != self.match.to_move:
            self.viewer = None
        self._settle()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._settle()

    def end_early(self) -> None:
        self.match.end_early()
        self._settle()

    def hand_over(self, seat: int) -> None:
        """Give a person's seat to the computer, or the computer's to a person."""
        seats = list(self.match.seats)
        seats[seat] = replace(seats[seat], person=not seats[seat].person)
        self.match.seats = seats
        self._orders.pop(seat, None)
        self._shared |= self._keeps_secrets()
        if self.viewer == seat:
            self.viewer = None
        self._settle()

    def turn_board(self) -> None:
        self.near = (self.near + 1) % self.match.players

    def _layout(
        self, game: Game, to_move: int | None, moves: Sequence[str] = (), picked: Sequence[str] = ()
    ) -> Layout:
        sight = Sight(self.viewer, self.near, to_move, moves, picked, self.arranged)
        return game.seen_by(self.viewer, self.match.open_hands).layout(sight)

    @property
    def _hides_hands(self) -> bool:
        return self.match.info.secrets and not self.match.open_hands

    def _keeps_secrets(self) -> bool:
        return self._hides_hands and len(self.people) > 1

    def _persons_turn(self) -> bool:
        ask = self.match.ask
        if ask is None or self._goes_without_saying(ask):
            return False
        return ask.seat in self.people and ask.seat not in self._orders

    def _goes_without_saying(self, ask: Ask) -> bool:
        if self.match.real_dice and list(ask.moves) == [THROW]:
            return True
        lone = len(ask.moves) == 1 and not ask.private and ask.moves[0] != THROW
        return ask.forced or (lone and self.plays_lone_moves and self.match.info.kind == "board")

    def _settle(self) -> None:
        seat, self._peeking = self.match.to_move, False
        if seat in self._orders and self.automatic_move() is None:
            del self._orders[seat]
        if self._shared:
            if seat is None or self.hand_is_covered:
                self.viewer = None
        elif self._hides_hands:
            self.viewer = next(iter(self.people), None)
            self.near = self.near if self.viewer is None else self.viewer
        elif self.match.info.secrets:
            # Open hands are still played from the near edge.
            self.viewer = self.near = seat if seat in self.people else self.near
        elif seat in self.people:
            self.viewer = seat

    def _last_decision(self) -> int | None:
        people = {None, *self.people}
        for index in reversed(range(len(self.match.played))):
            if self.match.played[index].decision and self.match.played[index].seat in people:
                return index
        return None

    def _undo_gives_foresight(self) -> bool:
        return any(played.revealing for played in self.match.played[self._last_decision() :])


def staged(game: str, script: Script, lang: str) -> Sitting:
    """A scripted match with made-up names, open at the seat to move."""
    names = Words(lang)("sample-names").split(", ")
    match = Match.from_script(game, script, [Seat(name) for name in names[: script.players]])
    if match.players > 1 and match.to_move != 1:
        match.seats = [replace(s, person=n != 1, level="gentle") for n, s in enumerate(match.seats)]
    sitting = Sitting(match)
    if match.info.secrets:
        sitting.lift_lid()
    return sitting
