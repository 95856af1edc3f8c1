"""Playing a match: what people see and use. It draws any game's layout, and never asks which game it is."""

from functools import partial

import pygame

from compendium.geometry import Point
from compendium.layout import Peek
from compendium.message import msg
from compendium.storage import saves
from compendium.ui.controls import Controls
from compendium.ui.input import DIGITS
from compendium.ui.scenes.dialog import Confirm, Notice
from compendium.ui.scenes.table import accounts, dropping, ending
from compendium.ui.scenes.table.dialogs import SheetDialog
from compendium.ui.scenes.table.flow import Flow
from compendium.ui.scenes.table.frame import Areas, Tool
from compendium.ui.scenes.table.lid import Lid
from compendium.ui.scenes.table.menu import TableMenu
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip
from compendium.ui.scenes.table.wonder import WonderPage
from compendium.ui.widgets.surfaces import draw_warning, lay_felt

# The table rests at least this long for something that deserves the headline.
_NEWS_REST = 600


class PlayScene(Flow):
    def undo(self) -> None:
        go_back = partial(self.change, self.sitting.undo, backwards=True)
        if self.sitting.undo_needs_consent:
            self.app.open(Confirm(self.app, self.show.words, msg("undo.ask"), go_back))
        else:
            go_back()

    def deal(self, number: int) -> None:
        """A patience by its number. Another deal leaves this one among the unfinished."""
        old = self.match
        if number == old.seed and old.result is None:
            self.change(self.sitting.start_over, backwards=True)
        else:
            ending.deal_patience(self.app, old, number)

    def _put_down(self, card: str, point: Point) -> None:
        ui, hand = self.app.ui, self.turn.frame.layout.arrangeable
        onto = dropping.spot_at(ui, point)
        if onto and card in hand and onto in hand:
            self._shift(card, hand.index(onto))
            return
        self.turn.put_down(card, dropping.moves_meant(ui, self.turn.gestures, card, point), onto)
        # It is there already, so it does not fly there again.
        self.show.elapsed = self.show.tableau.duration

    def _shift(self, card: str, place: int) -> None:
        others = [other for other in self.turn.frame.layout.arrangeable if other != card]
        self._adjust(partial(self.sitting.arrange, [*others[:place], card, *others[place:]]))

    def put_away(self) -> None:
        self.app.home()
        if self.save in saves.UNSAVED:
            self.app.open(Notice(self.app, msg("unwritten"), msg("save.held")))

    def open_menu(self) -> None:
        self.app.open(TableMenu(self.app, self))

    def escape(self) -> None:
        if self.turn.picked:
            self.turn.pick(())
            self._turn_changed()
        else:
            self.open_menu()

    def shortcut(self, key: int, mod: int) -> None:
        if digit := DIGITS.get(key):
            if self.match.real_dice:
                self._catch_up_with_dice()
            self.turn.type_digit(digit)
        elif key == pygame.K_m:
            self.app.settings.set(muted=not self.app.settings.now.muted)
        elif key == pygame.K_BACKSPACE and self.match.real_dice and self.sitting.can_undo:
            self.undo()
        elif key == pygame.K_BACKSPACE:
            self.turn.type_digit("")
        hand, card = self.turn.frame.layout.arrangeable, (self.app.ui.focus or "").removeprefix("spot:")
        if card in hand and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.app.ui.chosen = self.app.ui.focus
            self._shift(card, max(0, hand.index(card) + (1 if key == pygame.K_RIGHT else -1)))
        tools = {name: action for name, _, action in self._tools()}
        name = {pygame.K_u: "undo", pygame.K_h: "hint", pygame.K_r: "rules"}.get(key)
        if action := tools.get("undo" if key == pygame.K_z and mod & pygame.KMOD_CTRL else name or ""):
            action()

    def key_released(self, key: int) -> None:
        if key == pygame.K_SPACE and self.turn.swing:
            self.turn.swing.release_key()
            self.app.stale = True

    def draw(self, ui: Controls) -> None:
        self.speak(ui)
        areas, show = Areas.of(ui), self.show
        if self.lid:
            self._draw_lid(ui, areas, self.lid)
        elif show.sheet:
            self.draw_felt(ui, areas)
            accounts.draw_account(ui, areas.felt, show.sheet)
            onward = Button("continue", ui.words("continue"), show.dismiss_sheet, "play", "gold")
            draw_strip(
                ui, areas.strip, Saying(None, ui.words("sheet.everyone"), ui.words("sheet.go-on")), [onward]
            )
        elif self.match.result and not show.behind and not self._result_pending:
            self._draw_result(ui, areas)
        else:
            self._draw_play(ui, areas)
        self.draw_column(ui, areas, self._tools())
        if self.save and self.save.problem:
            draw_warning(ui, areas.felt, ui.words.say(self.save.problem))

    def _draw_lid(self, ui: Controls, areas: Areas, lid: Lid) -> None:
        if lid.shut < 1:
            self.draw_felt(ui, areas)
        else:
            lay_felt(ui.canvas, areas.felt, self.match.info.kind)
        news, kind = self.sitting.since_last_look(lid.seat), self.match.info.kind
        lid.draw(ui, areas.felt, news, self.sitting.public_layout().reminder, kind, self._lift_lid)
        draw_strip(
            ui, areas.strip, Saying(lid.seat, ui.words("lid.pass", who=lid.seat), ui.words("lid.safe"))
        )

    def _draw_result(self, ui: Controls, areas: Areas) -> None:
        words, match = ui.words, self.match
        self.draw_felt(ui, areas)
        if not self._result_hidden:
            accounts.draw_result(
                ui, areas.felt, match, match.game.seen_by(self.sitting.viewer).result_sheet()
            )
        flip = partial(setattr, self, "_result_hidden", not self._result_hidden)
        table = Button("table", words("result.show" if self._result_hidden else "result.hide"), flip)
        buttons = [table, *ending.ways_on(self.app, match, self.save)]
        saying = Saying(None, accounts.verdict(match, words), accounts.how_it_ended(match, words))
        draw_strip(ui, areas.strip, saying, buttons)

    def _draw_play(self, ui: Controls, areas: Areas) -> None:
        words, turn, ask, frame = ui.words, self.turn, self.match.ask, self.show.frame
        if ask is None or turn.seat is None or self.show.behind:
            self.draw_felt(ui, areas)
            seat, news = frame.active, accounts.latest_news(self.match, words, frame.events)
            if seat is None or frame.rest >= _NEWS_REST:
                saying = Saying(None, news)
            else:
                saying = Saying(seat, words("playing", who=seat), news)
            draw_strip(ui, areas.strip, saying, extras=self._extras(ui))
            return
        self.draw_felt(ui, areas, turn.click, self._put_down)
        buttons = turn.buttons(words, lambda value: self._adjust(partial(self.sitting.give_order, value)))
        overflow = frame.layout.choices.moved(areas.table.x, areas.table.y)
        draw_strip(ui, areas.strip, turn.saying(words, ask), buttons, self._extras(ui), overflow)
        if turn.swing:
            turn.swing.draw(ui, areas.table)

    def _open_peek(self, peek: Peek) -> None:
        sheet = peek.sheet or self.match.game.seen_by(self.sitting.viewer).account()
        self.app.open(SheetDialog(self.app, self.show.words, peek.label, sheet))

    def _extras(self, ui: Controls) -> list[Button]:
        words, layout, settled = ui.words, self.show.frame.layout, not self.show.behind
        extras = [
            Button(f"tool:peek {index}", words.say(peek.label), partial(self._open_peek, peek), peek.icon)
            for index, peek in enumerate(layout.peeks)
        ]
        if layout.wonder:
            page = partial(self.app.open, WonderPage(self.app, words, layout.wonder))
            extras.append(Button("tool:wonder", words.say(layout.wonder.label), page, "star"))
        if settled and layout.arrangeable and self.sitting.arranged:
            sort = partial(self._adjust, partial(self.sitting.arrange, ()))
            extras.append(Button("tool:sort", words("sort-hand"), sort, "cards"))
        if self.sitting.has_orders:
            extras.append(Button("tool:halt", words("halt"), self._halt, "pause"))
        if layout.turnable:
            turn_round = partial(self._adjust, self.sitting.turn_board)
            extras.append(Button("tool:turn", words("turn-board"), turn_round, "turn"))
        if settled and self.sitting.hand_is_covered and self.match.view(self.turn.seat).hand:
            extras.append(
                Button("peek", words("my-cards"), partial(self._adjust, self.sitting.peek), "cards")
            )
        return extras

    def _tools(self) -> list[Tool]:
        sitting, match = self.sitting, self.match
        has_choice = self.turn.seat is not None and len(match.legal_moves()) > 1 and not self.show.behind
        can_hint = (
            has_choice
            and match.info.player is not None
            and not (sitting.hand_is_covered or self.turn.reads_dice)
        )
        second: Tool = ("hint", "hint", self.ask_for_hint if can_hint else None)
        if match.result and not self.show.behind:
            second = ("look-back", "eye", partial(ending.look_back, self.app, match))
        return [
            ("undo", "undo", self.undo if sitting.can_undo and not self.lid else None),
            second,
            ("rules", "rules", self.open_rules),
            ("menu", "menu", self.open_menu),
        ]
