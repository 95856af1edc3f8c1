"""A match going on at the table: moves, saving, the computer's turns, the lid, and their timing."""

from collections.abc import Callable

from compendium.engine import THROW
from compendium.engine.run import FACE_MOVES
from compendium.message import Msg
from compendium.players import Question
from compendium.sitting import Sitting
from compendium.storage.saves import SaveFile
from compendium.ui.app import App
from compendium.ui.controls import Action
from compendium.ui.scenes.dialog import Confirm
from compendium.ui.scenes.table.base import TableBase
from compendium.ui.scenes.table.lid import Lid
from compendium.ui.scenes.table.turn import Turn

# Milliseconds from one move to a computer's next, and from the end of its motion to whatever follows.
_COMPUTER_PAUSE, _BREATH, _LAST_LOOK = 600, 120, 900
# Nobody savours a computer's throw.
_COMPUTER_HASTE = 1.5
# Space lifts the lid, and so soon afterwards it is not meant for the cards.
_DEAF_AFTER_LID = 350


class Flow(TableBase):
    def __init__(self, app: App, sitting: Sitting, save: SaveFile | None, *, fresh: bool = False) -> None:
        super().__init__(app, sitting)
        self.save = save
        self.lid: Lid | None = None
        self._thinking = self._cheered = self._result_hidden = False
        self._reply: str | None = None
        self._since_move = self._still_for = self._deaf_for = 0.0
        self._new_turn()
        self.show.cut(self.turn.frame, self.turn.marks)
        if fresh:
            self._store()
            self.show.deal_in()
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for, shut=1)
            self.show.hurry()

    @property
    def is_deaf(self) -> bool:
        return self._deaf_for > 0

    def play(self, move: str) -> None:
        mover = self.match.to_move
        frames = self.sitting.play(move)
        self._store()
        self._new_turn()
        self.show.add(frames, self.turn.marks)
        if mover != self.match.to_move and not (self.app.ui.chosen or "").startswith("tool:"):
            # The next player's ring does not start on the last one's choice.
            self.app.ui.chosen = None

    def change(self, alter: Callable[[], object], *, backwards: bool = False) -> None:
        """Alter the match by other means than a move."""
        self._adjust(alter, backwards)
        self._store()

    def ask_everyone(self, question: Msg, agreed: Action) -> None:
        """All look at such a question, so the hand on show is covered first."""
        self.sitting.call_everyone()
        self.show.hurry()
        if self.show.frame.secrets_of != self.sitting.frame().secrets_of:
            self._adjust(lambda: None)
            self.lid = self.lid and Lid(self.lid.seat, shut=1)
        self.app.open(Confirm(self.app, self.show.words, question, agreed))

    def ask_for_hint(self) -> None:
        if not self._thinking:
            self._think("sharp")

    def _catch_up_with_dice(self) -> None:
        """A face that is typed while the last throw is still being shown must not be lost."""
        self.show.hurry()
        if self._reply == THROW and not self.show.behind:
            self.play(THROW)
            self.show.hurry()

    def resume(self) -> None:
        if self.turn.swing:
            self.turn.swing.rest()
        if self.sitting.plays_lone_moves != self.app.settings.now.lone_moves and not (
            self.lid or self.show.behind
        ):
            self._adjust(lambda: None)

    def leave(self) -> None:
        self.app.thinker.close()

    def update(self, elapsed: float) -> bool:
        app, show = self.app, self.show
        mover = self.match.played[-1].seat if self.match.played else None
        watching = mover is not None and mover not in self.sitting.people
        app.stale |= show.update(elapsed, app.pace, _COMPUTER_HASTE if watching else 1)
        if self.lid:
            app.stale |= self.lid.update(elapsed, app.pace)
            return not self.lid.listens or self.lid.shut < 1
        self._deaf_for -= elapsed
        self._listen_to_thinker()
        self._since_move += elapsed / max(app.pace, 0.4)
        if show.moving or show.behind:
            return show.sheet is None
        self._still_for += elapsed / max(app.pace, 0.4)
        if self.match.result:
            return self._linger()
        if self.turn.swing and self.turn.swing.update(elapsed):
            app.stale = True
            return True
        if self.turn.seat is not None:
            return self._thinking or self.is_deaf
        if self._reply_shows_nothing or (self._still_for >= _BREATH and self._since_move >= _COMPUTER_PAUSE):
            self._go_on()
        return True

    def hurry(self) -> bool:
        show = self.show
        skipped = (show.behind and not show.sheet) or self._result_pending
        self.app.stale |= skipped or show.moving
        show.hurry()
        self._still_for = max(self._still_for, _LAST_LOOK * (not show.behind))
        return skipped

    def _linger(self) -> bool:
        """The last position stays a moment before the result covers it. True until then."""
        if self._still_for >= _LAST_LOOK and not self._cheered:
            self.app.stale = self._cheered = True
            if self.match.result and self.match.result.winners:
                self.app.speaker.play("win")
        return not self._cheered

    @property
    def _reply_shows_nothing(self) -> bool:
        """With real dice: a face for the computer, or a person's "throw", which only asks for the faces."""
        persons_throw = self._reply == THROW and self.match.to_move in self.sitting.people
        return self.match.real_dice and (persons_throw or self._reply in FACE_MOVES)

    def _go_on(self) -> None:
        """Nobody at the screen is to act: shut the lid, or move for them."""
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for)
        elif self._reply is not None:
            self.play(self._reply)
        self.app.stale = self.app.stale or self.lid is not None

    def _new_turn(self) -> None:
        self.app.thinker.cancel()
        self.sitting.plays_lone_moves = self.app.settings.now.lone_moves
        self.turn = Turn(self.sitting, self.play, self._turn_changed)
        self._thinking = self._result_hidden = self._cheered = False
        self.lid = None
        self._since_move = self._still_for = 0
        self._reply = self.sitting.automatic_move()
        self.app.stale = True

    def _think(self, level: str) -> None:
        # The match's seed is mixed down, so that the thinker could not work out the luck to come.
        self.app.thinker.ask(Question.about(self.match, level, self.match.seed % 1009))
        self._thinking = True

    def _listen_to_thinker(self) -> None:
        seat = self.match.to_move
        if seat is not None and not (self._thinking or self._reply or self.match.seats[seat].person):
            self._think(self.match.info.level_for(self.match.seats[seat].level))
        if self._thinking and (advice := self.app.thinker.poll()):
            self._thinking = False
            if self.turn.seat is None:
                self._reply = advice.move
            else:
                self.turn.take_hint(advice)
                self._turn_changed()

    def _turn_changed(self) -> None:
        self.show.glide(self.turn.frame, self.turn.marks)
        self.app.stale = True

    def _store(self) -> None:
        if self.save:
            self.save.write(self.match)

    def _lift_lid(self) -> None:
        self._adjust(self.sitting.lift_lid)
        self._deaf_for = _DEAF_AFTER_LID

    def _adjust(self, alter: Callable[[], object], backwards: bool = True) -> None:
        """Go straight to the table as `alter` leaves it. A lid that is still wanted stays down."""
        shut = self.lid.shut if self.lid else 0
        alter()
        self._new_turn()
        self.show.glide(self.turn.frame, self.turn.marks, backwards=backwards)
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for, shut)

    def _halt(self) -> None:
        self._adjust(self.sitting.withdraw_orders)

    @property
    def _result_pending(self) -> bool:
        return self.match.result is not None and not self.show.behind and self._still_for < _LAST_LOOK
