"""Playing a match. It draws any game's layout, and never asks which game it is."""

from collections.abc import Callable
from functools import partial

import pygame

from compendium.engine import THROW
from compendium.engine.run import FACE_MOVES
from compendium.geometry import Point
from compendium.match import Match
from compendium.message import msg
from compendium.players import Question
from compendium.sitting import Sitting
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.input import DIGITS
from compendium.ui.scenes.dialog import Confirm, Notice
from compendium.ui.scenes.opening import sit_down
from compendium.ui.scenes.table import accounts, dropping
from compendium.ui.scenes.table.base import TableBase
from compendium.ui.scenes.table.dialogs import SheetDialog
from compendium.ui.scenes.table.frame import Areas, Tool
from compendium.ui.scenes.table.lid import Lid
from compendium.ui.scenes.table.menu import TableMenu
from compendium.ui.scenes.table.replay import ReplayScene
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip
from compendium.ui.scenes.table.turn import Turn
from compendium.ui.scenes.table.wonder import WonderPage
from compendium.ui.widgets.surfaces import draw_warning, lay_felt

# Milliseconds from one move to a computer's next, and from the end of its motion to whatever follows.
_COMPUTER_PAUSE, _BREATH, _LAST_LOOK = 600, 120, 900
# The table rests at least this long for something that deserves the headline.
_NEWS_REST = 600
# Nobody savours a computer's throw.
_COMPUTER_HASTE = 1.5


class PlayScene(TableBase):
    def __init__(self, app: App, sitting: Sitting, save: SaveFile | None, *, fresh: bool = False) -> None:
        super().__init__(app, sitting)
        self.save = save
        self.lid: Lid | None = None
        self._thinking = self._cheered = self._result_hidden = False
        self._reply: str | None = None
        self._since_move = self._still_for = 0.0
        self._new_turn()
        self.show.cut(self.turn.frame, self.turn.marks)
        if fresh:
            self._store()
            self.show.deal_in()
        if self.sitting.lid_for is not None:
            self.lid = Lid(self.sitting.lid_for)
            self.lid.shut = 1
            self.show.hurry()

    # What people do

    def play(self, move: str) -> None:
        frames = self.sitting.play(move)
        self._store()
        self._new_turn()
        self.show.add(frames, self.turn.marks)

    def change(self, alter: Callable[[], object], *, backwards: bool = False) -> None:
        """Alter the match by other means than a move."""
        viewer = self.sitting.viewer
        alter()
        self._store()
        self._new_turn()
        if self.match.info.secrets and viewer != self.sitting.viewer:
            self.show.cut(self.turn.frame, self.turn.marks)
        else:
            self.show.glide(self.turn.frame, self.turn.marks, backwards=backwards)

    def undo(self) -> None:
        go_back = partial(self.change, self.sitting.undo, backwards=True)
        if self.sitting.undo_needs_consent:
            self.app.open(Confirm(self.app, self.show.words, msg("undo.ask"), go_back))
        else:
            go_back()

    def ask_for_hint(self) -> None:
        if not self._thinking:
            self._think("sharp")

    def play_again(self) -> None:
        old = self.match
        shift = int(old.game.rematch_swaps_seats)
        seats = [*old.seats[shift:], *old.seats[:shift]]
        match = Match.new(old.info.id, options=old.options, seats=seats, real_dice=old.real_dice)
        match.open_hands = old.open_hands
        sit_down(self.app, match)

    def deal(self, number: int) -> None:
        """A patience by its number. Another deal leaves this one among the unfinished."""
        old = self.match
        if number == old.seed and old.result is None:
            self.change(self.sitting.start_over, backwards=True)
        else:
            sit_down(self.app, Match.new(old.info.id, 1, old.options, number, seats=old.seats))

    @property
    def is_patience(self) -> bool:
        return self.match.players == 1 and self.match.info.kind == "cards"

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

    def _catch_up_with_dice(self) -> None:
        """A face that is typed while the last throw is still being shown must not be lost."""
        self.show.hurry()
        if self._reply == THROW and not self.show.behind:
            self.play(THROW)
            self.show.hurry()

    def key_released(self, key: int) -> None:
        if key == pygame.K_SPACE and self.turn.swing:
            self.turn.swing.release_key()
            self.app.stale = True

    def resume(self) -> None:
        if self.turn.swing:
            self.turn.swing.rest()
        if self.sitting.plays_lone_moves != self.app.settings.now.lone_moves and not (
            self.lid or self.show.behind
        ):
            self._adjust(lambda: None)

    def leave(self) -> None:
        self.app.thinker.close()

    # Time

    def update(self, elapsed: float) -> bool:
        app, show = self.app, self.show
        mover = self.match.played[-1].seat if self.match.played else None
        watching = mover is not None and mover not in self.sitting.people
        app.stale |= show.update(elapsed, app.pace, _COMPUTER_HASTE if watching else 1)
        if self.lid:
            app.stale |= self.lid.update(elapsed, app.pace)
            return not self.lid.listens or self.lid.shut < 1
        self._listen_to_thinker()
        self._since_move += elapsed / max(app.pace, 0.4)
        if show.moving or show.behind:
            return show.sheet is None
        self._still_for += elapsed / max(app.pace, 0.4)
        if self.match.result:
            if self._still_for >= _LAST_LOOK and not self._cheered:
                app.stale = self._cheered = True
                if self.match.result.winners:
                    app.speaker.play("win")
            return self._still_for < _LAST_LOOK
        if self.turn.swing and self.turn.swing.update(elapsed):
            app.stale = True
            return True
        if self.turn.seat is not None:
            return self._thinking
        # With real dice, neither a throw nor a face shows anything that needs time to be seen.
        unseen = self.match.real_dice and self._reply == THROW and self.match.to_move in self.sitting.people
        if (
            self._reply in FACE_MOVES
            or unseen
            or (self._still_for >= _BREATH and self._since_move >= _COMPUTER_PAUSE)
        ):
            self._go_on()
        return True

    def hurry(self) -> bool:
        show = self.show
        skipped = (show.behind and not show.sheet) or self._result_pending
        self.app.stale |= skipped or show.moving
        show.hurry()
        self._still_for = max(self._still_for, _LAST_LOOK * (not show.behind))
        return skipped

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
        self.sitting.lift_lid()
        self._new_turn()
        self.show.cut(self.turn.frame, self.turn.marks)

    def _adjust(self, alter: Callable[[], object]) -> None:
        """Something that leaves the match as it is."""
        alter()
        self._new_turn()
        self.show.glide(self.turn.frame, self.turn.marks, backwards=True)

    def _halt(self) -> None:
        self.sitting.withdraw_orders()
        self._new_turn()

    # Drawing

    @property
    def _result_pending(self) -> bool:
        return self.match.result is not None and not self.show.behind and self._still_for < _LAST_LOOK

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
            accounts.draw_result(ui, areas.felt, match, match.game.seen_by(self.sitting.viewer).account())
        flip = partial(setattr, self, "_result_hidden", not self._result_hidden)
        table = Button("table", words("result.show" if self._result_hidden else "result.hide"), flip)
        buttons = [table]
        if self._belongs_to_evening:
            buttons.append(
                Button("evening", words("evening.to-standings"), self._to_evening, "trophy", "gold")
            )
        else:
            again = words("result.swap" if match.game.rematch_swaps_seats else "result.again")
            buttons += [
                Button("home", words("all-games"), self.app.home),
                Button("again", again, self.play_again, "again", "gold"),
            ]
        if self.is_patience:
            buttons.insert(2, Button("same-deal", words("deal.again"), partial(self.deal, match.seed)))
        saying = Saying(None, accounts.verdict(match, words), accounts.how_it_ended(match, words))
        draw_strip(ui, areas.strip, saying, buttons)

    @property
    def _belongs_to_evening(self) -> bool:
        evening, path = self.app.household.now.evening, self.save and self.save.path
        return bool(evening and path and any(each.match == path.name for each in evening.rounds))

    def _to_evening(self) -> None:
        from compendium.ui.scenes.evening import EveningPage

        self.app.home(EveningPage(self.app))

    def _look_back(self) -> None:
        self.app.open(ReplayScene(self.app, Match.from_record(self.match.to_record())))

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

    def _extras(self, ui: Controls) -> list[Button]:
        words, layout, settled = ui.words, self.show.frame.layout, not self.show.behind
        extras = [
            Button(
                f"tool:peek {index}",
                words.say(peek.label),
                partial(self.app.open, SheetDialog(self.app, words, peek)),
                peek.icon,
            )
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
        over = match.result is not None and not self.show.behind
        return [
            ("undo", "undo", self.undo if sitting.can_undo and not self.lid else None),
            ("look-back", "eye", self._look_back)
            if over
            else ("hint", "hint", self.ask_for_hint if can_hint else None),
            ("rules", "rules", self.open_rules),
            ("menu", "menu", self.open_menu),
        ]
