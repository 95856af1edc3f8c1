"""The timing of a match at the table: when its moves are shown, and when the lid comes down."""

from collections.abc import Callable

from compendium.engine import THROW
from compendium.engine.run import FACE_MOVES
from compendium.message import Msg
from compendium.sitting import Frame
from compendium.sitting.playing import Playing
from compendium.sitting.shortcuts import Aids
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Action
from compendium.ui.reader import Reader
from compendium.ui.scenes.dialog import Confirm
from compendium.ui.scenes.table import accounts, reading
from compendium.ui.scenes.table.base import MatchScene
from compendium.ui.scenes.table.cheer import Cheer
from compendium.ui.scenes.table.lid import Lid
from compendium.ui.scenes.table.turn import Turn

# Milliseconds from one move to a computer's next, and from the end of its motion to whatever follows.
_COMPUTER_PAUSE, _BREATH, _LAST_LOOK = 600, 120, 900
# Nobody savours a computer's throw.
_COMPUTER_HASTE = 1.5
# Nor cards that go home one after another by themselves.
_PATIENCE_HASTE = 2
# Space lifts the lid, and so soon afterwards it is not meant for the cards.
_DEAF_AFTER_LID = 350
_TO_READ_A_SHEET = 10_000


class Flow(MatchScene):
    sitting: Playing

    def __init__(self, app: App, sitting: Playing, *, fresh: bool = False) -> None:
        sitting.let_lone_moves_play(app.settings.now.lone_moves)
        sitting.give_aids(_aids_wanted(app, sitting))
        sitting.let_people_lay()
        if app.phones:
            sitting.use_phones(app.phones.room.seats_with_phones(sitting.holders(app.family_lang)))
        sitting.turn_to_the_lid()
        super().__init__(app, sitting)
        self.lid: Lid | None = None
        self._cheered = self._result_hidden = False
        self._since_move = self._still_for = self._deaf_for = self._read_for = 0.0
        self._new_turn()
        self.show.cut(self.turn.frame, self.turn.marks)
        if fresh:
            self.show.deal_in()
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for, shut=1)
            self.show.hurry()
        self.meet_phones()

    @property
    def reader(self) -> Reader:
        return self.reader_for(self.called)

    def settle(self) -> None:
        """The table stays as it was for the last person while the computers play."""
        if self.lid:
            self.called = self.lid.seat
        elif self.show.sheet or (self.match.result and not self.show.behind):
            self.called = None
        elif self.turn.seat is not None and not self.show.behind:
            self.called = self.turn.seat

    def to_read(self, words: Words) -> list[str]:
        if self.lid:
            return [words("lid.pass", who=self.lid.seat)]
        if self.show.sheet:
            return [words.say(self.show.sheet.title or "")]
        if self.show.behind or self._result_pending:
            return []
        if self.match.result:
            return [accounts.verdict(self.match, words), accounts.how_it_ended(self.match, words)]
        return (
            []
            if self.turn.seat is None
            else reading.of_a_turn(self.sitting, self.turn, words, self.is_overheard)
        )

    @property
    def is_deaf(self) -> bool:
        return self._deaf_for > 0

    def play(self, move: str) -> None:
        if self.sitting.offer(move):
            self._show_move(self.sitting.play(move))

    def change(self, alter: Callable[[], object], backwards: bool = False) -> None:
        """Go straight to the table as `alter` leaves the sitting. A lid that is still wanted stays down."""
        shut = self.lid.shut if self.lid else 0
        alter()
        self.sitting.turn_to_the_lid()
        self._new_turn()
        self.show.glide(self.turn.frame, self.turn.marks, backwards=backwards)
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for, shut)

    def ask_everyone(self, question: Msg, agreed: Action) -> None:
        self.cover_hands()
        self.app.open(Confirm(self.app, self.show.words, question, agreed))

    def meet_phones(self) -> None:
        if self.app.phones:
            from compendium.ui.scenes.table.for_phones import PhoneTable

            self.app.phones.room.table = PhoneTable(
                self, self.sitting, self._play_from_phone, self._change_for_phone
            )

    def _play_from_phone(self, move: str) -> None:
        self.show.hurry()
        self.play(move)

    def _change_for_phone(self, alter: Callable[[], object]) -> None:
        """A sheet that is being read stays."""
        self.show.hurry()
        if self.show.frame.sheet and self.show.frame.secrets_of is None:
            alter()
            self._new_turn()
            self.show.add([self.turn.frame], self.turn.marks)
        else:
            self._rearrange(alter)

    def cover_hands(self) -> None:
        """For something at which all will look."""
        self.sitting.call_everyone()
        self.show.hurry()
        if self.show.frame.secrets_of != self.sitting.frame().secrets_of:
            self._rearrange(lambda: None)
            self.lid = self.lid and Lid(self.lid.seat, shut=1)

    def resume(self) -> None:
        if self.turn.swing:
            self.turn.swing.rest()
        self._follow_settings()

    def leave(self) -> None:
        self.sitting.close()
        if self.app.phones:
            self.app.phones.room.table = None

    def update(self, elapsed: float) -> bool:
        app, show = self.app, self.show
        mover = self.match.played[-1].seat if self.match.played else None
        watching = mover is not None and mover not in self.sitting.people
        haste = _COMPUTER_HASTE if watching else 1
        if self.sitting.is_solo_patience and show.behind:
            haste = _PATIENCE_HASTE
        app.stale |= show.update(elapsed, app.pace, haste)
        if self.lid:
            app.stale |= self.lid.update(elapsed, app.pace)
            return not self.lid.listens or self.lid.shut < 1
        self._deaf_for -= elapsed
        self._follow_settings()
        if hint := self.sitting.poll():
            self.turn.take_hint(hint)
            self._turn_changed()
        self._hear_the_coach()
        self._since_move += elapsed / max(app.pace, 0.4)
        if show.sheet and self.sitting.on_phones and not self.sitting.at_the_screen:
            self._let_sheet_be_read(elapsed)
            return True
        if show.moving or show.behind:
            return show.sheet is None
        if self.match.result and self.match.result.winners and self._still_for == 0:
            show.cheer = Cheer(self.match.info.felt.centre, self.match.result.winners)
        self._still_for += elapsed / max(app.pace, 0.4)
        if self.match.result:
            return self._linger()
        if self.turn.swing and self.turn.swing.update(elapsed):
            app.stale = True
            return True
        if self.turn.seat is not None:
            return self.sitting.thinking or self.is_deaf or show.cheer is not None
        if self.sitting.asked_on_phone is not None:
            return self.sitting.thinking
        paused = self._still_for >= _BREATH and self._since_move >= _COMPUTER_PAUSE
        if paused or self._reply_shows_nothing or self.sitting.is_solo_patience:
            self._go_on()
        return True

    def hurry(self) -> bool:
        show = self.show
        skipped = (show.behind and not show.sheet) or self._result_pending
        self.app.stale |= skipped or show.moving
        show.hurry()
        if not show.behind:
            self._still_for = max(self._still_for, _LAST_LOOK)
        return skipped

    def _show_move(self, frames: list[Frame]) -> None:
        # All that follows by itself is one show, which one click skips.
        while self.sitting.is_solo_patience and self.sitting.reply:
            frames += self.sitting.play_reply()
        self._new_turn()
        self.show.add(frames, self.turn.marks)
        passed_on = bool(self.match.played) and self.match.played[-1].seat != self.match.to_move
        if passed_on and not (self.app.ui.chosen or "").startswith("tool:"):
            # The next player's ring does not start on the last one's choice.
            self.app.ui.chosen = None

    def _hear_the_coach(self) -> None:
        if self.sitting.approved:
            self.play(self.sitting.approved)
        elif (
            self.sitting.doubted and self.turn.seat is not None and self.sitting.doubted != self.turn.doubted
        ):
            self.turn.doubt(self.sitting.doubted)
            self._turn_changed()

    def _catch_up_with_dice(self) -> None:
        """A face that is typed while the last throw is still being shown must not be lost."""
        self.show.hurry()
        if self.sitting.reply == THROW and not self.show.behind:
            self._show_move(self.sitting.play_reply())
            self.show.hurry()

    def _follow_settings(self) -> None:
        if self.lid or self.show.behind:
            return
        wanted, aids = self.app.settings.now.lone_moves, _aids_wanted(self.app, self.sitting)
        if self.sitting.plays_lone_moves != wanted:
            self._rearrange(lambda: self.sitting.let_lone_moves_play(wanted))
        if self.sitting.aids != aids:
            self._rearrange(lambda: self.sitting.give_aids(aids))

    def _let_sheet_be_read(self, elapsed: float) -> None:
        """Nobody sits at the computer to press on."""
        self._read_for += elapsed
        if self._read_for >= _TO_READ_A_SHEET:
            self._read_for, self.app.stale = 0, True
            self.show.dismiss_sheet()

    def _linger(self) -> bool:
        """The last position stays a moment before the result covers it. True until then."""
        if self._still_for >= _LAST_LOOK and not self._cheered:
            self.app.stale = self._cheered = True
            # The Enter that made the last moves must not carry on past the result.
            self.app.ui.by_keyboard = False
            if self.match.result and self.match.result.winners:
                self.app.speaker.play("win")
        return not self._cheered

    @property
    def _reply_shows_nothing(self) -> bool:
        """With real dice: a face for the computer, or a person's "throw", which only asks for the faces."""
        reply = self.sitting.reply
        persons_throw = reply == THROW and self.match.to_move in self.sitting.people
        return self.match.real_dice and (persons_throw or reply in FACE_MOVES)

    def _go_on(self) -> None:
        """Nobody at the screen is to act: shut the lid, or show the move that is ready."""
        if self.sitting.lid_for is not None:
            self.sitting.turn_to_the_lid()
            self._new_turn()
            self.show.cut(self.turn.frame, self.turn.marks)
            self.lid = Lid(self.sitting.lid_for)
        elif self.sitting.reply is not None:
            self._show_move(self.sitting.play_reply())

    def _new_turn(self) -> None:
        self.turn = Turn(self.sitting, self.play, self._turn_changed)
        self._result_hidden = self._cheered = False
        self.lid = None
        self._since_move = self._still_for = 0
        self.app.stale = True

    def _turn_changed(self) -> None:
        self.show.glide(self.turn.frame, self.turn.marks)
        self.app.stale = True

    def _lift_lid(self) -> None:
        self._rearrange(self.sitting.lift_lid)
        self._deaf_for = _DEAF_AFTER_LID

    def _rearrange(self, alter: Callable[[], object]) -> None:
        """Something that leaves the match as it is, so that no piece hops along its last move again."""
        self.change(alter, backwards=True)

    @property
    def _result_pending(self) -> bool:
        return self.match.result is not None and not self.show.behind and self._still_for < _LAST_LOOK


def _aids_wanted(app: App, sitting: Playing) -> Aids:
    now = app.settings.now
    if sitting.match.info.in_patience_family:
        return Aids(now.marks, now.safe_cards, coach=now.coach)
    return Aids(forced_cards=True, counting=now.count_cards, coach=now.coach)
