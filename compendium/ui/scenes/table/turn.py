"""A person's turn, from the first click to the move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from compendium.engine import Ask
from compendium.engine.run import FACE_MOVES
from compendium.layout import Board, Order
from compendium.message import Msg, Text, msg
from compendium.players.hints import Tip
from compendium.sitting import Sitting
from compendium.sitting.gestures import Gestures, Picked, attempt
from compendium.sitting.ways import Way, ways_of
from compendium.text.translate import Words
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.table.move_signs import sign_of
from compendium.ui.scenes.table.number_pad import MINUS, NumberPad, digit_keys
from compendium.ui.scenes.table.strip import Button, Saying
from compendium.ui.scenes.table.swing import Swing


class Turn:
    """It is also there when nobody is to act, and then offers nothing."""

    def __init__(self, sitting: Sitting, play: Callable[[str], None], changed: Callable[[], None]) -> None:
        self._sitting, self._play, self._changed = sitting, play, changed
        self.seat = sitting.acting
        self.refusal: Msg | None = None
        self.hint: Tip | None = None
        self._hinted_ways: Sequence[Way] = ()
        self.doubted: str | None = None
        """The latest move about which the coach has asked."""
        self.wanted: Sequence[str] = ()
        """In a lesson, the moves that are pointed out, of all that are allowed."""
        self._ambiguous: tuple[str, ...] = ()
        self._order_value: int | None = None
        self._digits = ""
        self._last_clicked: str | None = None
        self.pick(())
        typed = sitting.match.ask and sitting.match.ask.typed
        self._pad = NumberPad(typed, self.seat, play) if typed and self.seat is not None else None
        swipe = self.frame.layout.swipe
        self.swing = Swing(swipe, play) if swipe and set(swipe.moves) <= set(self.gestures.buttons) else None

    @property
    def marks(self) -> Marks:
        marks = Marks.of(
            self.gestures, self.picked, self.gestures.spots_for(self.hint.move) if self.hint else ()
        )
        marks = replace(marks, hinted_ways=self._hinted_ways)
        if self.wanted:
            return replace(marks, offered=Gestures(self.frame.layout, self.wanted).offered(self.picked))
        return replace(marks, quiet=not self._sitting.aids.marks)

    @property
    def reads_dice(self) -> bool:
        return self.seat is not None and self._sitting.faces_entered is not None

    def pick(self, picked: Picked) -> None:
        self.picked, self._ambiguous = picked, ()
        self._rash_move: str | None = None
        self.frame = self._sitting.frame(picked)
        self.gestures = Gestures(self.frame.layout, self._sitting.moves if self.seat is not None else ())

    def unpick(self) -> None:
        self.pick(())
        self.refusal = None
        self._changed()

    def click(self, spot: str, twice: bool = False) -> None:
        """`twice` is the second half of a double click."""
        again, self._last_clicked = twice and spot == self._last_clicked, spot
        if again and spot in self.frame.layout.obvious:
            self._play(self.frame.layout.obvious[spot])
            return
        is_supply = any(isinstance(part, Board) and part.supply == spot for part in self.frame.layout.parts)
        if is_supply and spot not in self.marks.offered:
            return
        click = self.gestures.click(self.picked, spot)
        if len(click.moves) == 1:
            self._play(click.moves[0])
            return
        self.pick(click.picked)
        self._ambiguous = click.moves
        self.refusal = None if click.refused is None else self._sitting.refusal(click.refused)
        self._changed()

    def put_down(self, cards: Picked, moves: Sequence[str], onto: str | None) -> None:
        """Carried cards make their move, or go back with the reason why not."""
        if len(moves) == 1:
            self._play(moves[0])
            return
        self.pick(cards if moves or len(cards) > 1 else ())
        self._ambiguous = tuple(moves)
        refused = not moves and onto is not None and onto not in cards
        self.refusal = self._sitting.refusal(attempt(*cards, str(onto))) if refused else None
        self._changed()

    def saying(self, words: Words, ask: Ask) -> Saying:
        prompt = (self.frame.layout.prompt or ask.prompt).with_args(who=self.seat)
        more = prompt._replace(key=f"{prompt.key}.more")
        detail: Text = self.frame.layout.advice or (more if words.knows(more.key) else "")
        if self.wanted:
            detail = msg("lesson.task")
        if (faces := self._sitting.faces_entered) is not None:
            count = prompt.get("of")
            more_to_read = (
                words("face.so-far", faces=" · ".join(map(str, faces))) if faces else words("face.how")
            )
            return Saying(self.seat, words.call(msg("face.throw", who=self.seat, n=count)), more_to_read)
        if self._rash_move:
            warning = self.frame.layout.warnings.get(self._rash_move, msg("coach.doubts"))
            return Saying(self.seat, words("rash"), words.say(warning), "warning")
        if self._ambiguous:
            return Saying(self.seat, words.call(prompt), words("which-one"))
        if self.refusal:
            return Saying(self.seat, words.call(prompt), words.say(self.refusal), "warning")
        if self._pad:
            return Saying(self._pad.seat, words.say(prompt.with_args(who=self._pad.seat)), words.say(detail))
        if self.hint:
            return Saying(self.seat, words.call(prompt), words.say(self.hint.reason), "hint")
        return Saying(self.seat, words.call(prompt), words.say(detail))

    def buttons(self, words: Words, give_order: Callable[[int], None]) -> list[Button]:
        if self.seat is None:
            return []
        if self.reads_dice:
            return [
                Button(f"move:{move}", "", partial(self._play, move), face=face)
                for face, move in enumerate(FACE_MOVES, 1)
            ]
        if self.swing:
            return [self.swing.button(words)]
        if self._rash_move:
            insist = Button("insist", words("rash.yes"), partial(self._play, self._rash_move), "tick")
            return [insist, Button("think-again", words("rash.no"), self.unpick, "undo", "gold")]
        if self._ambiguous:
            return [self._move_button(words, move, alone=False) for move in self._ambiguous]
        layout, marks, moves = self.frame.layout, self.marks, self.gestures.buttons
        if self._pad:
            others = [replace(self._move_button(words, move, alone=False), default=False) for move in moves]
            return others + self._pad.buttons(words, self._sitting.display().label)
        ready = [action.spot for action in layout.actions if action.spot in marks.offered]
        alone = len(self._sitting.moves) == 1 and not self._sitting.public_question
        buttons = [self._move_button(words, move, alone) for move in moves] + self._keypad(words)
        # An action is the plain next step only once there is something picked for it to act on.
        next_step = layout.preselected or (ready[0] if ready and (self.picked or alone) else None)
        for action in layout.actions:
            buttons.append(
                Button(
                    f"action:{action.spot}",
                    words.say(action.label),
                    partial(self.click, action.spot),
                    action.icon,
                    "gold" if action.spot == next_step and action.spot in ready else "paper",
                    hinted=action.spot in marks.hinted,
                )
            )
        if layout.order and not self._sitting.match.real_dice:
            buttons += self._order_buttons(words, layout.order, give_order)
        return buttons

    @property
    def takes_number(self) -> bool:
        return bool(self._pad or self.gestures.numbers)

    def type_digit(self, digit: str) -> None:
        """A face, a figure of a number being entered, or the die or move of that number. "" rubs out."""
        if self._pad:
            self._pad.type(digit)
        elif digit == MINUS:
            return
        elif self.reads_dice:
            if f"face {digit}" in FACE_MOVES:
                self._play(f"face {digit}")
        elif self.gestures.numbers:
            full = len(self._digits) >= len(str(max(self.gestures.numbers)))
            self._digits = self._digits[:-1] if not digit else digit if full else self._digits + digit
        elif digit and not self.swing:
            if move := self.gestures.button_numbered(int(digit)):
                self._press(move)
            elif spot := self.gestures.spot_numbered(int(digit), self.picked):
                self.click(spot)

    def doubt(self, move: str) -> None:
        self.pick(())
        self._rash_move = self.doubted = move

    def take_hint(self, tip: Tip) -> None:
        self.hint, self.refusal = tip, None
        self._hinted_ways = ways_of(self._sitting.match, [tip.move, *tip.sequel], self._sitting.near)
        self.pick(())
        self._digits = next((str(n) for n, move in self.gestures.numbers.items() if move == tip.move), "")

    def _press(self, move: str) -> None:
        if move in self.frame.layout.warnings:
            self._rash_move = move
        else:
            self._play(move)

    def _keypad(self, words: Words) -> list[Button]:
        if not (numbers := self.gestures.numbers):
            return []
        keys = digit_keys(self.type_digit)
        if self._digits and int(self._digits) in numbers:
            return [self._move_button(words, numbers[int(self._digits)], alone=True), *keys]
        span = words("from-to", least=min(numbers), most=max(numbers))
        return [Button("number", f"{self._digits}… ({span})" if self._digits else span, None), *keys]

    def _move_button(self, words: Words, move: str, alone: bool) -> Button:
        usual = self.wanted[0] if self.wanted else self.frame.layout.preselected
        return Button(
            f"move:{move}",
            words.say(self._sitting.display().label(move)),
            partial(self._press, move),
            sign_of(move),
            "gold" if alone or move == usual else "paper",
            hinted=self.hint is not None and self.hint.move == move,
            default=move == usual or usual not in self.gestures.buttons,
            piece=self.frame.layout.button_pieces.get(move),
        )

    def _order_buttons(self, words: Words, order: Order, give: Callable[[int], None]) -> list[Button]:
        values = list(order.values)
        wanted = order.start if self._order_value is None else self._order_value
        place = values.index(wanted) if wanted in values else 0
        label = order.label.with_args(n=values[place]) if isinstance(order.label, Msg) else order.label
        main = Button("order", words.say(label), partial(give, values[place]), group=1)
        if len(values) == 1:
            return [main]

        def step(name: str, to: int) -> Button:
            value = values[max(0, min(to, len(values) - 1))]
            return Button(f"order:{name}", "", partial(setattr, self, "_order_value", value), name, group=1)

        return [step("minus", place - 1), main, step("plus", place + 1)]
