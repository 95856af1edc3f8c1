"""A sitting that plays on: it saves after every change, and has the computer think for its seats."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

from compendium.match import Match
from compendium.players import Question
from compendium.players.hints import Hint, Tip
from compendium.players.review import Decision, Verdict
from compendium.players.thinker import Task
from compendium.sitting import Frame, Sitting
from compendium.storage import copies
from compendium.storage.saves import SaveFile

# The match's seed is mixed down, so that the thinker could not work out the luck to come.
_THINKER_SEEDS = 1009


class Thinks(Protocol):
    def ask(self, task: Task) -> None: ...

    def poll(self) -> list[Any]: ...

    def cancel(self) -> None: ...

    def close(self) -> None: ...


class Playing(Sitting):
    """Its client calls `poll` as time passes, and `play_reply` when it is ready to show another move."""

    def __init__(self, match: Match, save: SaveFile | None, thinker: Thinks) -> None:
        self.save, self._thinker = save, thinker
        self.thinking = False
        self.reply: str | None = None
        """The move that is ready to be made for the computer, or for a person who need not be asked."""
        self._time_unsaved = False
        self.phone_hint: Tip | None = None
        """For the person who is asked on a phone. It never comes to the screen."""
        self._being_checked: str | None = None
        self.doubted: str | None = None
        """The move that the coach holds to be costly. It is made if it is offered once more."""
        self.approved: str | None = None
        """The move that the coach has let pass, and that is now to be made."""
        super().__init__(match)

    @classmethod
    def resume(cls, match: Match, save: SaveFile, thinker: Thinks) -> "Playing":
        """Go on with the match in this file, or begin one if the save has no file yet."""
        fresh = save.path is None
        if match.is_patience:
            tries = copies.other_tries(match.info.id, match.seed, save.path)
            # A deal that has been seen before, or played further meanwhile, sets no record.
            match.foresight |= any(fresh or other.moves for other in tries)
        if fresh:
            save.write(match)
        return cls(match, save, thinker)

    def poll(self) -> Tip | None:
        """Keep the thinker at work. The hint that was asked for is returned once, when it is ready."""
        seat = self.match.to_move
        if seat is not None and seat not in self.people and not (self.thinking or self.reply):
            level = self.match.info.level_for(self.match.seats[seat].level)
            self._think(Question.about(self.match, level, self.match.seed % _THINKER_SEEDS))
        for answer in self._thinker.poll() if self.thinking else ():
            self.thinking = False
            if isinstance(answer, str):
                self.reply = answer
            elif isinstance(answer, Verdict):
                self.doubted = answer.played
            elif answer is None:
                self.approved = self._being_checked
            elif seat in self.on_phones:
                self.phone_hint = answer
            elif isinstance(answer, Tip):
                return answer
        return None

    def offer(self, move: str) -> bool:
        """Whether a person's move can be made at once. If not, `poll` leads to `approved` or `doubted`."""
        if move in (self.doubted, self.approved) or not self._is_coached(move):
            return True
        self._being_checked, self.doubted = move, None
        self._think(Decision.about(self.match, move))
        return False

    def play(self, move: str) -> list[Frame]:
        is_counted = self.aids.counting and self.match.info.display().counts_cards
        if self.match.to_move in self.people and (is_counted or self._is_coached(move)):
            self.match.foresight = True
        return super().play(move)

    def play_reply(self) -> list[Frame]:
        assert self.reply is not None
        return self.play(self.reply)

    def ask_for_hint(self) -> None:
        if (self.acting, self.asked_on_phone) != (None, None) and not self.thinking:
            self._think(Hint.about(self.match))

    def arrange(self, cards: Sequence[str], seat: int | None = None) -> None:
        super().arrange(cards, seat)
        self._write()

    def run_clock(self, seconds: float) -> None:
        """It starts with the first move."""
        if self.match.result is None and self.is_begun:
            self.match.seconds += seconds
            self._time_unsaved = True

    def abandon(self) -> None:
        """For another deal. One that was begun is lost, and one that was only looked at leaves no trace."""
        if self.is_begun:
            self.resign(0)
        elif self.save:
            self.save.discard()
            self.save = None

    def set_aside(self) -> Path | None:
        """For another set-up; return where the match is kept. One that nobody began is not."""
        if self.save and not self.is_begun and self.match.result is None:
            self.save.discard()
            self.save = None
        return self.save.path if self.save and self.match.result is None else None

    def close(self) -> None:
        self._thinker.close()
        if self._time_unsaved:
            self._write()

    def _is_coached(self, move: str) -> bool:
        """Not where the question would give a covered hand away, nor where the move is a flick."""
        ask = self.match.ask
        if not self.aids.coach or ask is None or self.match.info.player is None or self.layer is not None:
            return False
        is_choice = len(ask.moves) > 1 and move in self.moves_of(ask.seat)
        return is_choice and not self.hand_is_covered and self.public_layout().swipe is None

    def _think(self, task: Task) -> None:
        self._thinker.ask(task)
        self.thinking = True

    def _settle(self) -> None:
        super()._settle()
        self._thinker.cancel()
        self.thinking, self.reply, self.phone_hint = False, self.automatic_move(), None
        self.doubted = self.approved = None

    def _note_change(self) -> None:
        super()._note_change()
        self._write()

    def _write(self) -> None:
        self._time_unsaved = False
        if self.save:
            self.save.write(self.match)
