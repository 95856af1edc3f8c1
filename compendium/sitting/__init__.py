"""A match as people at one screen have it: their moves, undo, standing orders and changes of seat."""

from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import takewhile

from compendium.engine import Moment
from compendium.engine.run import Run
from compendium.layout import LAID, Viewpoint
from compendium.match import Match, Played
from compendium.record import Seat
from compendium.sitting.laying import Laying
from compendium.sitting.shortcuts import Aids
from compendium.sitting.showing import PARTING, Frame, Showing

__all__ = ["Frame", "Sitting"]


class Sitting(Showing):
    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.changes = 0
        """Counts the changes to the match."""
        self._made_unasked: set[int] = set()
        """The places in the history of the moves that were made for a person."""
        self._peoples_seats = set(self.people)
        """Those that people have had from the start, and in which the computer has chosen nothing."""
        self._hands_were_shown = match.result is not None
        self._undone: list[int] = []
        """How many moves each undo took back."""
        self._settle()

    def claim_the_rest(self) -> None:
        self._shortcuts.playing_out = True
        self._settle()

    def decline_for_all(self) -> None:
        """Answer the public question with no, for everyone at the screen whom it comes to."""
        self._shortcuts.declined = self.public_question and self.public_question.question.key
        self._shortcuts.paused = False
        self._settle()

    def use_phones(self, seats: Set[int]) -> None:
        self.on_phones = self.seats_for_phones(seats)
        if len(self.people) == 1 and self._hides_hands:
            self._at_screen = self.near = self.people[0]
        self._settle()

    def let_people_lay(self) -> None:
        """From the next cards on, if the match is under way."""
        self._laying = Laying(self._display)
        if self.match.played:
            self._laying.lay_everything(self.match.game)
        self._settle()

    def let_lone_moves_play(self, wanted: bool) -> None:
        """On a board, a person's only move is then made for them, unless it is a throw."""
        self.plays_lone_moves = wanted
        self._settle()

    def give_aids(self, aids: Aids) -> None:
        self._shortcuts.aids = aids
        self._settle()

    def peek(self) -> None:
        self._settle()
        self._peeking = True

    def lift_lid(self) -> None:
        if self._asked in self.at_the_screen and self._asked is not None and self.match.info.secrets:
            self._at_screen = self.near = self._asked
        self._settle()

    def call_everyone(self) -> None:
        """All are to look at the screen, so nobody's secrets show until the lid is lifted again."""
        self._cover()
        self._settle()

    def look_back(self) -> Match:
        """A copy of the match, in which the hands of the deals that are over are to be shown."""
        self._hands_were_shown |= self.match.result is not None
        return Match.from_record(self.match.to_record())

    def play(self, move: str) -> list[Frame]:
        """Make a move; return what is to be seen on the way, and last the table as it is left."""
        frames: list[Frame] = []
        mover = self.match.to_move
        if self._laying and self.layer is not None and move in self.moves_of(self.layer):
            return self._lay(self._laying, self.layer, move)
        self._lay_everything(self.match.game)

        def watch(run: Run, moment: Moment) -> None:
            display = self._display_for(run.game, self.viewer)
            rest, sheet = display.rest(moment), display.sheet(moment)
            if sheet:
                self.match.arranged.clear()
                self._shortcuts.stop()
                self._cover()
                self._lay_everything(run.game)
                display = self._display_for(run.game, self.viewer)
                sheet = self._display.of(run.game, Viewpoint(None, self.near, None)).sheet(moment)
            events = len(self.match.events) + len(run.game.events)
            frame = self._framed(self._layout(display), events, self.viewer, mover)
            frames.append(replace(frame, rest=rest, sheet=sheet, cheer=display.cheer(moment)))
            if sheet and self._laying:
                self._laying.begin_afresh()

        unasked = move == self._shortcut()
        if self.match.ask:
            self._shortcuts.note_answer(self.match.ask, move)
        self.match.play(move, watch)
        if mover is not None and mover not in self.people and self.match.played[-1].decision:
            self._peoples_seats.discard(mover)
        had_the_screen = self._at_screen
        self._move_on(unasked)
        if self._hides_hands and had_the_screen != self.viewer:
            frames += self._parting(had_the_screen)
        return [*frames, self.frame()]

    def _lay(self, laying: Laying, seat: int, move: str) -> list[Frame]:
        viewer = self.viewer
        laying.lay(self.match.game, seat, move)
        self.changes += 1
        display = self._display_for(self.match.game, viewer, seat)
        laid = self._framed(self._layout(display), len(self.match.events), viewer, seat)
        self._settle()
        parting = self._parting(viewer) if viewer != self.viewer else []
        return [replace(laid, rest=PARTING / 2, cheer=display.cheer(LAID)), *parting, self.frame()]

    def give_order(self, value: int) -> None:
        if self.acting is not None:
            self._orders[self.acting] = value
            self._settle()

    def arrange(self, cards: Sequence[str], seat: int | None = None) -> None:
        """The viewer's or a seat's own order for their hand, until the deal ends; none gives the game's."""
        if (seat := self.viewer if seat is None else seat) is not None:
            self.match.arranged[seat] = list(cards)

    def withdraw_orders(self) -> None:
        self._orders.clear()
        self._settle()

    @property
    def is_begun(self) -> bool:
        """A person has made a move."""
        return bool(self._to_undo())

    @property
    def can_undo(self) -> bool:
        """Where nobody has had a choice yet, there is nothing to regret."""
        return any(each.decision and self._made_by_hand(n) for n, each in enumerate(self.match.played))

    @property
    def undo_needs_consent(self) -> bool:
        return len(self.people) > 1 and self._undo_gives_foresight()

    def undo(self) -> None:
        """Take back the last move that a person made, and all that followed by itself."""
        self.match.foresight |= self._undo_gives_foresight()
        count = len(self._to_undo())
        for _ in range(count):
            self.match.undo()
        self._undone.append(count)
        self._lay_everything(self.match.game)
        self._hands_were_shown, self._shortcuts.paused = False, True
        self._shortcuts.stop()
        self._orders.clear()
        self._note_change()

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def redo(self) -> None:
        for _ in range(self._undone.pop()):
            self.match.redo()
            self._settle()
        self._note_change()

    def retract(self, move: str) -> None:
        """Take back one of the layout's `retractable` moves, and leave the later ones made."""
        later = [*takewhile(lambda each: each != move, reversed(self.match.history))][::-1]
        for _ in range(1 + len(later)):
            self.match.undo()
        for each in later:
            self.match.play(each)
        self._move_on()

    def resign(self, seat: int) -> None:
        self.match.resign(seat)
        self._move_on()

    def end_early(self) -> None:
        self.match.end_early()
        self._move_on()

    def hand_over(self, seat: int, to: Seat | None = None) -> None:
        """Put somebody else in a seat. Unless told who, it goes from its person to the computer, or back."""
        seats = list(self.match.seats)
        was, seats[seat] = seats[seat], to or replace(seats[seat], person=not seats[seat].person)
        self.match.seats = seats
        self._orders.pop(seat, None)
        self._lay_everything(self.match.game)
        if was.member != seats[seat].member:
            self._peoples_seats.discard(seat)
        # A result against a computer whose level was changed on the way is no record either.
        self.match.foresight |= not was.person and was.level != seats[seat].level and self.is_begun
        # Whoever takes over from the computer profits by its play, and may have held another of the hands.
        self.match.foresight |= seats[seat].person and seat not in self._peoples_seats
        if self._hides_hands:
            self._at_screen = None
        self._move_on()

    def turn_board(self) -> None:
        self.near = (self.near + 1) % self.match.players

    def _move_on(self, unasked: bool = False) -> None:
        """After a change that leaves nothing to redo."""
        if unasked:
            self._made_unasked.add(len(self.match.played) - 1)
        elif self._undone:
            self._made_unasked &= set(range(len(self.match.played) - 1))
        self._undone.clear()
        self._shortcuts.paused = False
        self._note_change()

    def _note_change(self) -> None:
        """The match itself has changed, and not only how it is shown."""
        self.changes += 1
        self._settle()

    def _settle(self) -> None:
        if (seat := self.match.to_move) in self._orders and self.automatic_move() is None:
            del self._orders[seat]
        self._follow_the_turn()

    def _made_by_hand(self, index: int) -> bool:
        played = self.match.played[index]
        if played.forced or index in self._made_unasked or played.seat not in (None, *self.people):
            return False
        return played.decision or not self._plays_itself(played.move)

    def _to_undo(self) -> list[Played]:
        played = self.match.played
        for index in reversed(range(len(played))):
            if self._made_by_hand(index):
                return played[index:]
        return []

    def _undo_gives_foresight(self) -> bool:
        if self._hands_were_shown and self._hides_hands:
            return True
        return any(played.revealing for played in self._to_undo())
