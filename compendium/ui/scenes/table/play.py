"""Playing a match: what people see and use. It draws any game's layout, and never asks which game it is."""

from dataclasses import replace
from functools import cached_property, partial

import pygame

from compendium.geometry import Point
from compendium.layout import SCORE_SHEET, Peek
from compendium.match import Match
from compendium.message import msg
from compendium.sitting.looking_back import can_be_reviewed
from compendium.sitting.past_deals import deal_just_scored
from compendium.sitting.playing import Playing
from compendium.storage import saves
from compendium.storage.saves import SaveFile
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.keys import DIGITS
from compendium.ui.scenes.dialog import Notice
from compendium.ui.scenes.rules_dialog import RulesDialog
from compendium.ui.scenes.second_window import AlreadyOpen
from compendium.ui.scenes.table import accounts, dropping, ending
from compendium.ui.scenes.table.areas import Areas
from compendium.ui.scenes.table.dialogs import SheetDialog
from compendium.ui.scenes.table.flow import Flow
from compendium.ui.scenes.table.frame import Tool
from compendium.ui.scenes.table.lid import Lid
from compendium.ui.scenes.table.menu import MatchMenu
from compendium.ui.scenes.table.mind_reading import MindReadingPage
from compendium.ui.scenes.table.number_pad import MINUS
from compendium.ui.scenes.table.replay import ReplayScene
from compendium.ui.scenes.table.review import ReviewScene
from compendium.ui.scenes.table.score_sheet import ScoreSheetDialog
from compendium.ui.scenes.table.solo import SoloFacts
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip
from compendium.ui.targets import SPOT
from compendium.ui.widgets.surfaces import draw_slips, draw_warning

# The table rests at least this long for something that deserves the headline.
_NEWS_REST = 600
_TOOL_KEYS = {pygame.K_u: "undo", pygame.K_h: "hint", pygame.K_r: "rules", pygame.K_n: "new-deal"}


class PlayScene(Flow):
    def undo(self) -> None:
        """A move that is only begun is the first thing to take back."""
        go_back = partial(self.change, self.sitting.undo, backwards=True)
        if self.turn.picked:
            self.turn.unpick()
        elif self.sitting.undo_needs_consent:
            self.ask_everyone(msg("undo.ask"), go_back)
        else:
            go_back()

    def redo(self) -> None:
        if self.sitting.can_redo:
            self.change(self.sitting.redo)

    def deal(self, number: int) -> None:
        """A patience by its number, as a match of its own. This one, if begun, stays among the unfinished."""
        if number != self.match.seed or self.match.played:
            if not self.match.played:
                self.sitting.abandon()
            sit_down(self.app, ending.numbered_deal(self.match, number))

    def new_deal(self) -> None:
        def deal() -> None:
            match = ending.once_more(self.app, self.match)
            self.sitting.abandon()
            sit_down(self.app, match)

        if self.sitting.is_begun:
            self.ask_everyone(msg("new-deal.ask"), deal)
        else:
            deal()

    def update(self, elapsed: float) -> bool:
        if self.sitting.is_solo_patience and self.app.settings.now.clock:
            shown = int(self.match.seconds)
            self.sitting.run_clock(elapsed / 1000)
            self.app.stale |= int(self.match.seconds) != shown
        return super().update(elapsed)

    def _click(self, spot: str) -> None:
        if spot in self.turn.frame.layout.retractable:
            self.change(partial(self.sitting.retract, spot), backwards=True)
        else:
            self.turn.click(spot, self.app.ui.double_click)

    def _put_down(self, carried: str, point: Point) -> None:
        ui, hand = self.app.ui, self.turn.frame.layout.arrangeable
        onto = dropping.spot_at(ui, point)
        if onto and carried in hand and onto in hand:
            self._shift(carried, hand.index(onto))
        elif carried in self.turn.frame.layout.retractable:
            self._click(carried)
        else:
            dropping.put_down(ui, self.turn, carried, point)
            # It is there already, so it does not fly there again.
            self.show.elapsed = self.show.tableau.duration

    def _arrange_meanwhile(self, carried: str, point: Point) -> None:
        """While others play."""
        onto, hand = dropping.spot_at(self.app.ui, point), self.turn.frame.layout.arrangeable
        self.show.hurry()
        if onto and carried in hand and onto in hand and not self.show.behind:
            self._shift(carried, hand.index(onto))

    def _shift(self, card: str, place: int) -> None:
        others = [other for other in self.turn.frame.layout.arrangeable if other != card]
        self._rearrange(partial(self.sitting.arrange, [*others[:place], card, *others[place:]]))

    def put_away(self) -> None:
        self.app.home()
        if self.sitting.save in saves.UNSAVED:
            self.app.open(Notice(self.app, msg("unwritten"), msg("save.held")))

    def invite_phones(self) -> None:
        # No network code is read until it is asked for.
        from compendium.ui.scenes.table.phones import invite

        invite(self)

    def open_menu(self) -> None:
        self.app.open(MatchMenu(self.app, self, self.put_away, self.deal, self.invite_phones))

    def escape(self) -> None:
        if self.turn.picked:
            self.turn.unpick()
        else:
            self.open_menu()

    def shortcut(self, key: int, mod: int) -> None:
        if digit := DIGITS.get(key):
            if self.match.real_dice:
                self._catch_up_with_dice()
            if self.turn.takes_number:
                # Enter must then confirm the number, and not press whatever had the ring.
                self.app.ui.chosen = None
            self.turn.type_digit(digit)
        elif key in (pygame.K_MINUS, pygame.K_KP_MINUS):
            self.turn.type_digit(MINUS)
        elif key == pygame.K_m:
            self.app.settings.set(muted=not self.app.settings.now.muted)
        elif key == pygame.K_BACKSPACE and self.match.real_dice and self.sitting.can_undo:
            self.undo()
        elif key == pygame.K_BACKSPACE:
            self.turn.type_digit("")
        hand, card = self.turn.frame.layout.arrangeable, (self.app.ui.focus or "").removeprefix(SPOT)
        if card in hand and key in (pygame.K_LEFT, pygame.K_RIGHT):
            self.app.ui.chosen = self.app.ui.focus
            self._shift(card, max(0, hand.index(card) + (1 if key == pygame.K_RIGHT else -1)))
        self._use_tool(_TOOL_KEYS.get(key))

    def command(self, key: int, mod: int) -> None:
        if key == pygame.K_y or (key == pygame.K_z and mod & pygame.KMOD_SHIFT):
            self.redo()
        elif key == pygame.K_z:
            self._use_tool("undo")

    def _use_tool(self, name: str | None) -> None:
        if tool := next((action for each, _, action in self._tools() if each == name), None):
            tool()

    def key_released(self, key: int) -> None:
        if key == pygame.K_SPACE and self.turn.swing:
            self.turn.swing.release_key()
            self.app.stale = True

    def draw(self, ui: Controls) -> None:
        self.take_words(ui)
        tools, show = self._tools(), self.show
        areas = self.areas(ui, tools)
        if self.lid:
            self._draw_lid(ui, areas, self.lid)
        elif show.sheet:
            self.draw_felt(ui, areas)
            deal = deal_just_scored(self.match, show.frame.events)
            accounts.draw_account(ui, areas.felt, show.sheet, self._reviewing(deal))
            onward = Button("continue", ui.words("continue"), show.dismiss_sheet, "play", "gold")
            key = "sheet.everyone" if len(self.sitting.people) > 1 and self.match.info.secrets else "sheet"
            draw_strip(ui, areas.strip, Saying(None, ui.words(key), ui.words(f"{key}.more")), [onward])
        elif self._shows_result:
            self._draw_result(ui, areas)
        else:
            self._draw_play(ui, areas)
        if self.sitting.is_solo_patience:
            areas = replace(areas, players=self._solo_facts.draw(ui, areas.players, self.open_menu))
        self.draw_frame(ui, areas, tools)
        if self.sitting.aids.counting and not show.sheet and not self._shows_result:
            draw_slips(ui, areas.felt, [ui.words.say(count) for count in show.frame.layout.counts])
        if self.sitting.save and self.sitting.save.problem:
            draw_warning(ui, areas.felt, ui.words.say(self.sitting.save.problem))

    @cached_property
    def _solo_facts(self) -> SoloFacts:
        return SoloFacts(self.app, self.match)

    @property
    def _shows_result(self) -> bool:
        return self.match.result is not None and not self.show.behind and not self._result_pending

    def _draw_lid(self, ui: Controls, areas: Areas, lid: Lid) -> None:
        self.draw_felt(ui, areas)
        place, reminder = areas.placed(self.show.frame.layout.hand_place), self.show.frame.layout.reminder
        with ui.canvas.clipped(areas.felt):
            lid.draw(ui, place, self.show.words(f"lid.show-{self.match.info.kind}"), self._lift_lid)
        news = accounts.latest_news(self.match, ui.words, len(self.match.events))
        detail = " · ".join(filter(None, (news, ui.words.say(reminder or ""))))
        draw_strip(ui, areas.strip, Saying(lid.seat, ui.words("lid.pass", who=lid.seat), detail))

    def _draw_result(self, ui: Controls, areas: Areas) -> None:
        words, match = ui.words, self.match
        self.draw_felt(ui, areas)
        if not self._result_hidden:
            review = self._reviewing(range(len(match.played)))
            accounts.draw_result(ui, areas.felt, match, self.sitting.display().result_sheet(), review)
        flip = partial(setattr, self, "_result_hidden", not self._result_hidden)
        table = Button("table", words("result.show" if self._result_hidden else "result.hide"), flip, "eye")
        buttons = [table, *ending.ways_on(self.app, self.sitting, partial(sit_down, self.app))]
        saying = Saying(None, accounts.verdict(match, words), accounts.how_it_ended(match, words))
        draw_strip(ui, areas.strip, saying, buttons, self._peeks(words))

    def _draw_play(self, ui: Controls, areas: Areas) -> None:
        words, turn, ask, frame = ui.words, self.turn, self.match.ask, self.show.frame
        if ask is None or turn.seat is None or self.show.behind:
            alone = self.sitting.is_solo_patience
            if alone and turn.seat is not None:
                # A quick player's press finishes the show, and then takes the card that it was meant for.
                self.draw_felt(ui, areas, self._click, self._put_down)
            elif frame.layout.arrangeable and frame.secrets_of is not None:
                self.draw_felt(ui, areas, lambda _: None, self._arrange_meanwhile)
            else:
                self.draw_felt(ui, areas)
            seat, news = frame.active, accounts.latest_news(self.match, words, frame.events)
            if seat is None or alone or frame.rest >= _NEWS_REST:
                saying = Saying(None, news)
            else:
                saying = Saying(seat, words("playing", who=seat), news)
            draw_strip(ui, areas.strip, saying, extras=self._extras(ui))
            return
        self.draw_felt(ui, areas, self._click, self._put_down)
        buttons = turn.buttons(words, lambda value: self._rearrange(partial(self.sitting.give_order, value)))
        buttons += self._shortcuts(ui)
        overflow = areas.placed(frame.layout.choices)
        draw_strip(ui, areas.strip, turn.saying(words, ask), buttons, self._extras(ui), overflow)
        if turn.swing:
            turn.swing.draw(ui, areas.placed)

    def _shortcuts(self, ui: Controls) -> list[Button]:
        sitting = self.sitting
        if sitting.public_question:
            peek, nobody = (partial(self._rearrange, act) for act in (sitting.peek, sitting.decline_for_all))
            return [
                Button("peek", ui.words("my-cards"), peek, "cards"),
                Button("nobody", ui.words("aloud.nobody"), nobody, "people", "gold"),
            ]
        if sitting.may_claim(self.turn.seat):
            claim = partial(self._rearrange, sitting.claim_the_rest)
            return [Button("claim", ui.words("rest-is-mine"), claim, "crown", "gold")]
        return []

    def _look_back(self) -> None:
        self.app.open(ReplayScene(self.app, self.sitting.look_back(), partial(sit_down, self.app)))

    def _reviewing(self, moves: range | None) -> Action | None:
        def review(moves: range) -> None:
            self.app.open(ReviewScene(self.app, self.sitting.look_back(), moves, partial(sit_down, self.app)))

        return partial(review, moves) if moves and can_be_reviewed(self.match) else None

    def _open_rules(self) -> None:
        self.app.open(RulesDialog(self.app, self.match.info, self.match.options))

    def _open_peek(self, peek: Peek) -> None:
        if peek.sheet:
            self.app.open(SheetDialog(self.app, self.show.words, peek.label, peek.sheet))
        else:
            corrections = self.turn.frame.layout.corrections
            self.app.open(ScoreSheetDialog(self.app, self.match, self.show.words, corrections, self.play))

    def _peeks(self, words: Words) -> list[Button]:
        """Once the match is over, only the score sheet is of interest."""
        return [
            Button(f"tool:peek {index}", words.say(peek.label), partial(self._open_peek, peek), peek.icon)
            for index, peek in enumerate(self.show.frame.layout.peeks)
            if peek == SCORE_SHEET or not self._shows_result
        ]

    def _extras(self, ui: Controls) -> list[Button]:
        words, layout, settled = ui.words, self.show.frame.layout, not self.show.behind
        extras = self._peeks(words)
        if settled and self.sitting.can_redo and not self.sitting.is_solo_patience:
            extras.insert(0, Button("tool:redo", words("tool.redo"), self.redo, "redo"))
        if layout.mind_reading:
            page = partial(self.app.open, MindReadingPage(self.app, words, layout.mind_reading))
            extras.append(Button("tool:wonder", words.say(layout.mind_reading.label), page, "star"))
        if settled and layout.arrangeable and self.sitting.arranged:
            sort = partial(self._rearrange, partial(self.sitting.arrange, ()))
            extras.append(Button("tool:sort", words("sort-hand"), sort, "cards"))
        if self.sitting.has_orders:
            halt = partial(self._rearrange, self.sitting.withdraw_orders)
            extras.append(Button("tool:halt", words("halt"), halt, "pause"))
        if settled and self.app.reader.aloud and self.turn.seat is not None:
            again = partial(self.app.narrator.read, self.to_read(words), words)
            extras.append(Button("tool:read", "", again, "sound"))
        if self.app.phones and self.sitting.on_phones:
            away = any(phone.line is None for phone in self.app.phones.room.phones.values())
            label = words(
                "phones.some-away" if away else "phones.connected-count", n=len(self.sitting.on_phones)
            )
            extras.append(Button("tool:phones", label, self.invite_phones, "phone"))
        if layout.turnable:
            turn_round = partial(self._rearrange, self.sitting.turn_board)
            extras.append(Button("tool:turn", words("turn-board"), turn_round, "turn"))
        covered = self.sitting.hand_is_covered and not self.sitting.public_question
        if settled and covered and self.match.view(self.turn.seat).hand:
            extras.append(
                Button("peek", words("my-cards"), partial(self._rearrange, self.sitting.peek), "cards")
            )
        return extras

    def _tools(self) -> list[Tool]:
        sitting, match = self.sitting, self.match
        has_choice = self.turn.seat is not None and len(sitting.moves) > 1 and not self.show.behind
        can_hint = (
            has_choice
            and match.info.player is not None
            and not (sitting.hand_is_covered or self.turn.reads_dice or sitting.layer is not None)
        )
        second: Tool = ("hint", "hint", sitting.ask_for_hint if can_hint else None)
        if match.result and not self.show.behind:
            second = ("look-back", "eye", self._look_back)
        first: list[Tool] = [("undo", "undo", self.undo if sitting.can_undo or self.turn.picked else None)]
        if sitting.is_solo_patience and not self._shows_result:
            first.insert(0, ("new-deal", "cards", None if match.result else self.new_deal))
            first.append(("redo", "redo", self.redo if sitting.can_redo else None))
        return [*first, second, ("rules", "rules", self._open_rules), ("menu", "menu", self.open_menu)]


def sit_down(app: App, match: Match, save: SaveFile | None = None, with_phones: bool = False) -> SaveFile:
    """Play a match: a new one, or the one that has this file."""
    fresh, save = save is None, save or SaveFile()
    if app.second_window:
        app.open(AlreadyOpen(app))
        return save
    # The table that is left must have stopped its thinker before this one starts it.
    app.home()
    table = PlayScene(app, Playing.resume(match, save, app.thinker), fresh=fresh)
    app.open(table)
    if with_phones and table.sitting.at_the_screen:
        table.invite_phones()
    return save
