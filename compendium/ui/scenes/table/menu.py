"""The menu of a match."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from compendium.drawing import palette
from compendium.drawing.kit import art
from compendium.drawing.tokens import token
from compendium.layout import Box
from compendium.match import DEAL_NUMBERS
from compendium.message import Msg, msg
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.settings import SettingsDialog
from compendium.ui.scenes.table.ending import is_of_the_evening
from compendium.ui.scenes.table.flow import Flow
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.choices import Choice, dropdown, switch
from compendium.ui.widgets.field import text_field
from compendium.ui.widgets.text_line import Field

_SWITCH_ROW = 50


class MatchMenu(Dialog):
    def __init__(
        self, app: App, table: Flow, put_away: Action, deal: Callable[[int], None], invite: Action
    ) -> None:
        super().__init__(app)
        self._put_away, self._deal_number, self._invite = put_away, deal, invite
        self._table, self._match, self._sitting = table, table.match, table.sitting
        self._number = str(table.match.seed)

    def draw(self, ui: Controls) -> None:
        words = ui.words = self._match.words(self.app.lang, ui.words.german)
        seats = self._match.players if self._match.result is None else 0
        aids = self._aids()
        foot = _SWITCH_ROW * len(aids) + (118 if self._match.is_patience else 0)
        pitch = min(54, (418 - foot) / max(1, seats))
        height = 318 + (44 + pitch * seats if seats else 0) + foot
        inner = self.draw_paper(ui, words("tool.menu"), 640 * ui.canvas.growth, height)
        top = Box(inner.x, inner.y, inner.w, 58)
        if not is_of_the_evening(self.app, self._sitting):
            top, beside = top.columns(2, 10)
            button(ui, "set-up", beside, words("menu.set-up"), self._change_set_up, "paper", "pencil", 18)
        button(ui, "resume", top, words("menu.resume"), self.app.back, "gold", "play")

        ending = "draw" if self._match.result is None and self._would_be_agreed_draw() else "end"
        entries: list[tuple[str, str, Action | None]] = [
            ("home" if self._match.result else "leave", "home", self._put_away),
            ("settings", "sliders", lambda: self.app.open(SettingsDialog(self.app))),
            ("resign", "flag", self._resigning()),
            (ending, "handshake", self._asking(msg(f"menu.{ending}.ask"), self._sitting.end_early)),
        ]
        places = [
            box
            for row in Box(inner.x, top.bottom + 16, inner.w, 122).rows(2, 10)
            for box in row.columns(2, 10)
        ]
        for (key, sign, action), place in zip(entries, places, strict=True):
            button(ui, key, place, words(f"menu.{key}"), action, "paper", sign, 18)

        if seats:
            ui.canvas.text(words("who-plays"), (inner.x, top.bottom + 170), 20, bold=True)
        if seats and (self._sitting.seats_for_phones(set(range(seats))) or self.app.phones):
            place = Box(inner.cx + 5, top.bottom + 146, inner.w / 2 - 5, 44)
            button(ui, "phones", place, words("phones"), self._to_phones, "paper", "phone", 18)
        for seat in range(seats):
            self._draw_seat(ui, Box(inner.x, top.bottom + 194 + seat * pitch, inner.w, pitch - 6), seat)
        settings = self.app.settings
        for index, name in enumerate(aids):
            row = Box(inner.x, inner.bottom - foot + 10 + _SWITCH_ROW * index, inner.w, _SWITCH_ROW)
            on, key = getattr(settings.now, name), name.replace("_", "-")
            switch(ui, key, row, words(f"settings.{key}"), on, partial(settings.set, **{name: not on}))
        if self._match.is_patience:
            self._draw_deal(ui, Box(inner.x, inner.bottom - 54, inner.w, 54))

    def _aids(self) -> list[str]:
        """The settings that bear on this game."""
        offered = {
            "large_table": True,
            "safe_cards": self._match.game.has_safe_moves,
            "marks": self._match.info.in_patience_family,
            "clock": self._sitting.is_solo_patience,
            "count_cards": self._match.info.display().counts_cards,
            "coach": self._match.info.player is not None and not self._match.real_cards,
        }
        return [name for name, bears in offered.items() if bears]

    def _draw_deal(self, ui: Controls, row: Box) -> None:
        number, most = self._typed_number(), DEAL_NUMBERS - 1
        title = ui.words("deal.number") if number is not None else ui.words("deal.digits", most=most)
        ui.canvas.text(title, (row.x, row.y - 26), 20, bold=True, width=row.w)
        left, right = row.columns(2, 10)
        field = Field(
            "deal number",
            self._number,
            "",
            partial(setattr, self, "_number"),
            len(str(most)),
            True,
            self._deal,
        )
        text_field(ui, field, left, "pencil")
        label = ui.words("deal.again" if number == self._match.seed else "deal.other")
        button(ui, "deal", right, label, None if number is None else self._deal, "paper", "again", 18)

    def _typed_number(self) -> int | None:
        return int(self._number) if self._number.strip().isdecimal() else None

    def _deal(self) -> None:
        if (number := self._typed_number()) is not None:
            self.app.back()
            self._deal_number(number)

    def _draw_seat(self, ui: Controls, row: Box, seat: int) -> None:
        info, words, sitter = self._match.info, ui.words, self._match.seats[seat]
        sitters = {"person": replace(sitter, person=True)}
        choices = [Choice("person", sitter.name if sitter.member else words("person"), "person")]
        if not (sitter.person and sitter.member):
            seated = {each.member for each in self._match.seats}
            for person in self.app.household.now.present:
                if person.id not in seated:
                    sitters[person.id] = replace(person.seat, level=sitter.level)
                    choices.append(Choice(person.id, person.name, "person"))
        computers = info.levels or [info.level_for(sitter.level)]
        for level in () if info.keeps_score and sitter.person else computers:
            sitters[level] = replace(sitter, person=False, level=level)
            choices.append(Choice(level, words(f"level.{level}" if info.levels else "computer"), "computer"))
        current = "person" if sitter.person else info.level_for(sitter.level)

        def choose(wanted: str) -> None:
            if wanted != current:
                self._table.change(partial(self._sitting.hand_over, seat, sitters[wanted]))

        ui.canvas.put(art(token, seat), (row.x + 17, row.cy), 32)
        canvas = ui.canvas.growing(row.h / 24)
        canvas.text(words.name(seat), (row.x + 44, row.cy), 20, palette.INK, True, width=row.w / 2 - 60)
        dropdown(ui, f"seat {seat}", row.columns(2, 10)[1], choices, current, choose)

    def _to_phones(self) -> None:
        self.app.back()
        self._invite()

    def _change_set_up(self) -> None:
        self.app.on_set_up(self._match, self._sitting.set_aside())

    def _would_be_agreed_draw(self) -> bool:
        result = self._match.stopped().result
        return self._match.players == 2 and result is not None and result.outcome == "drawn"

    def _resigning(self) -> Action | None:
        """The person to move gives up, or else the one who last had the screen."""
        people = self._sitting.people
        seat = next((s for s in (self._match.to_move, self._sitting.viewer, *people) if s in people), None)
        if seat is None:
            return None
        key = "menu.resign.ask" if self._match.players > 1 else "menu.resign.alone"
        return self._asking(msg(key, who=seat), partial(self._sitting.resign, seat))

    def _asking(self, question: Msg, alter: Callable[[], object]) -> Action | None:
        def go_ahead() -> None:
            self.app.back()
            self._table.change(alter)

        return None if self._match.result else partial(self._table.ask_everyone, question, go_ahead)
