"""A match as people at one screen have it: whose hand is on show, the lid, undo, standing orders."""

import secrets
from collections.abc import Sequence, Set
from dataclasses import dataclass, replace
from itertools import takewhile

from compendium.engine import ANY_MOVE, THROW, Ask, Game, InPublic, Moment
from compendium.engine.game import Event
from compendium.engine.run import FACE_MOVES, Run
from compendium.layout import LAID, Display, Group, Layout, Point, Sheet, Viewpoint
from compendium.match import Match, Played
from compendium.message import Msg, msg
from compendium.record import Seat
from compendium.sitting.hand_order import in_own_order
from compendium.sitting.laying import Laying
from compendium.sitting.shortcuts import Aids, Shortcuts

# Milliseconds for which people see what their move did, before their hand is covered.
_PARTING = 600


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


class Sitting:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._display = match.info.display()
        self.near = next(iter(self.people), 0)
        self.plays_lone_moves = False
        self._shortcuts = Shortcuts()
        self.on_phones: set[int] = set()
        """The seats whose secrets are on their own phones, and never on this screen."""
        self.changes = 0
        """Counts the changes to the match."""
        self._made_unasked: set[int] = set()
        """The places in the history of the moves that were made for a person."""
        self._at_screen = self.near if len(self.people) == 1 and self._hides_hands else None
        """Who has lifted the lid and still has the screen; with nothing to hide, who was asked last."""
        self._peoples_seats = set(self.people)
        """Those that people have had from the start, and in which the computer has chosen nothing."""
        self._hands_were_shown = match.result is not None
        self._orders: dict[int, int] = {}
        self._undone: list[int] = []
        """How many moves each undo took back."""
        self._peeking = False
        self._laying: Laying | None = None
        self._settle()

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.match.seats) if seat.person]

    @property
    def at_the_screen(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.on_phones]

    @property
    def aids(self) -> Aids:
        return self._shortcuts.aids

    @property
    def is_solo_patience(self) -> bool:
        return self.match.info.in_patience_family and self.match.players == len(self.people) == 1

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
    def public_question(self) -> InPublic | None:
        """A private one that the screen puts to everyone instead."""
        return self.match.ask.in_public if self.match.ask and self.hand_is_covered else None

    @property
    def layer(self) -> int | None:
        """The person who has cards to lay by hand before play goes on."""
        return next(iter(self._unlaid(self.match.game)), None)

    @property
    def moves(self) -> Sequence[str]:
        """What the person who is acting can do on the table."""
        if self.acting is None:
            return ()
        return [self.public_question.no] if self.public_question else self.moves_of(self.acting)

    def moves_of(self, seat: int) -> Sequence[str]:
        if seat != self._asked or self.faces_entered is not None:
            return ()
        if self._laying and self.layer is not None:
            return self._laying.moves(self.match.game, self.layer)
        return list(self.match.ask.moves) if self.match.ask else ()

    def may_claim(self, seat: int | None) -> bool:
        """The seat takes all that is left. Only who has its hand in sight is told so."""
        in_sight = seat == self.asked_on_phone or (seat == self.acting and not self.hand_is_covered)
        return seat is not None and in_sight and self.match.game.takes_the_rest(seat)

    def claim_the_rest(self) -> None:
        self._shortcuts.playing_out = True
        self._settle()

    def decline_for_all(self) -> None:
        """Answer the public question with no, for everyone at the screen whom it comes to."""
        self._shortcuts.declined = self.public_question and self.public_question.question.key
        self._shortcuts.paused = False
        self._settle()

    def holders(self, lang: str) -> list[str]:
        """For each person's seat, what they are known by from match to match. A guest has only a name."""
        holders: list[str] = []
        words = self.match.words(lang)
        for number, seat in enumerate(self.match.seats):
            holder = seat.member or f"guest {words.name(number)}"
            holders.append("" if not seat.person else f"{holder} {number}" if holder in holders else holder)
        return holders

    def seats_for_phones(self, seats: Set[int]) -> set[int]:
        """Those of these seats that have secrets to keep."""
        return set(seats).intersection(self.people) if self._hides_hands else set()

    def display_of(self, seat: int) -> Display[Game]:
        return self._display_for(self.match.game, seat, self.called, self.moves_of(seat), near=seat)

    def use_phones(self, seats: Set[int]) -> None:
        self.on_phones = self.seats_for_phones(seats)
        if len(self.people) == 1 and self._hides_hands:
            self._at_screen = self.near = self.people[0]
        self._settle()

    def layout_for(self, seat: int, picked: Sequence[str] = (), covered: bool = False) -> Layout:
        """The table as this seat has it on a phone; or `covered`, as anyone would see it from there."""
        viewer, moves = (None, ()) if covered else (seat, self.moves_of(seat))
        return self._layout(self._display_for(self.match.game, viewer, self.called, moves, picked, seat))

    def refusal(self, attempt: str) -> Msg | None:
        return self.match.refusal(attempt) if self.layer is None else msg("why.not-laid")

    def let_people_lay(self) -> None:
        """From the next cards on, if the match is under way."""
        self._laying = Laying(self._display)
        if self.match.played:
            self._laying.lay_everything(self.match.game)
        self._settle()

    @property
    def acting(self) -> int | None:
        """The person from whom the screen waits for a move."""
        return self._asked if self.lid_for is None and self.asked_on_phone is None else None

    @property
    def hand_is_covered(self) -> bool:
        """The person to act is asked in public, with their own secrets out of sight."""
        return self._hides_hands and self.acting not in (None, self.viewer)

    @property
    def faces_entered(self) -> tuple[int, ...] | None:
        """While real dice are being read out, those of the throw so far."""
        return self.match.faces if self.match.ask and self.match.ask.moves == FACE_MOVES else None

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

    def turn_to_the_lid(self) -> None:
        """It is to lie over the cards of the person who is called, and over nobody else's."""
        self.near = self.near if self.lid_for is None else self.lid_for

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

    def since_last_look(self, seat: int) -> list[Event]:
        """What everyone saw from this seat's last move on."""
        start = next((p.events_before for p in reversed(self.match.played) if p.seat == seat), 0)
        return [event for event in self.match.events[start:] if event.is_news]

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
        return [replace(laid, rest=_PARTING / 2, cheer=display.cheer(LAID)), *parting, self.frame()]

    def _unlaid(self, game: Game) -> dict[int, list[Group]]:
        return self._laying.unlaid(game, self.people) if self._laying else {}

    def _lay_everything(self, game: Game) -> None:
        if self._laying:
            self._laying.lay_everything(game)

    def _parting(self, viewer: int | None) -> list[Frame]:
        """A last look at one's hand, and then the hand turned over, before anyone else is called."""
        game, events = self.match.game, len(self.match.events)
        last_look = self._framed(self._layout(self._display_for(game, viewer)), events, viewer, None)
        return [
            replace(last_look, rest=_PARTING),
            self._framed(self._display_for(game, None).layout(), events, None, None),
        ]

    def automatic_move(self) -> str | None:
        """The move that nobody needs to be asked for."""
        ask = self.match.ask
        if self.layer is not None:
            return None
        if ask is None or self._goes_without_saying(ask):
            return ask.moves[0] if ask else None
        if self.faces_entered is not None and ask.seat not in self.people:
            return secrets.choice(FACE_MOVES)
        if ask.seat in self._orders:
            move = self.match.game.seen_by(ask.seat).follow_order(self._orders[ask.seat], ask.moves)
            return secrets.choice(ask.moves) if move == ANY_MOVE else move
        return ask.moves[0] if len(ask.moves) == 1 and ask.seat not in self.people else self._shortcut()

    def give_order(self, value: int) -> None:
        if self.acting is not None:
            self._orders[self.acting] = value
            self._settle()

    @property
    def arranged(self) -> Sequence[str]:
        return () if self.viewer is None else self.match.arranged.get(self.viewer, ())

    def arrange(self, cards: Sequence[str], seat: int | None = None) -> None:
        """The viewer's or a seat's own order for their hand, until the deal ends; none gives the game's."""
        if (seat := self.viewer if seat is None else seat) is not None:
            self.match.arranged[seat] = list(cards)

    @property
    def has_orders(self) -> bool:
        return bool(self._orders)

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

    @property
    def called(self) -> int | None:
        """For whom play waits."""
        return self.match.to_move if self.layer is None else self.layer

    def _framed(self, layout: Layout, events: int, viewer: int | None, active: int | None) -> Frame:
        secrets_of = viewer if self._hides_hands else None
        if secrets_of not in (None, active) and active in self.people:
            active = None
        return Frame(layout, events, active, secrets_of=secrets_of)

    @property
    def _hides_hands(self) -> bool:
        return self.match.info.secrets and not self.match.open_hands

    @property
    def _asked(self) -> int | None:
        """The person who has to answer, whether or not the lid is down."""
        ask = self.match.ask
        if self.layer is not None:
            return self.layer
        if ask is None or self._goes_without_saying(ask) or self._shortcut():
            return None
        return ask.seat if ask.seat in self.people and ask.seat not in self._orders else None

    def _goes_without_saying(self, ask: Ask) -> bool:
        lone = len(ask.moves) == 1 and not ask.private
        return ask.forced or (lone and self._plays_itself(ask.moves[0]))

    def _shortcut(self) -> str | None:
        ask, people = self.match.ask, self.people
        if ask is None or (ask.seat in self.on_phones and ask.in_public):
            return None
        return self._shortcuts.move(self.match.game, ask, ask.seat in people, len(people) == 1)

    def _plays_itself(self, only_move: str) -> bool:
        if only_move == THROW:
            return self.match.real_dice
        return self.plays_lone_moves and self.match.info.kind == "board"

    def _cover(self) -> None:
        if self._hides_hands and len(self.people) > 1:
            self._at_screen = None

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
        seat, self._peeking = self.match.to_move, False
        if seat in self._orders and self.automatic_move() is None:
            del self._orders[seat]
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
