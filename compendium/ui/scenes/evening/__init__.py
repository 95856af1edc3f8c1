"""An evening's contest: its plan, the standings between games, and the podium."""

from functools import partial
from random import Random

from compendium.drawing import palette
from compendium.geometry import Box
from compendium.message import msg
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.dialog import Confirm
from compendium.ui.scenes.evening.board import draw_podium, draw_standings
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.scenes.evening.plan import PlanForm
from compendium.ui.scenes.evening.programme import draw_programme
from compendium.ui.scenes.page_header import draw_page_header
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import carved_title, draw_remark, draw_warning, lay_felt


class EveningPage(Scene):
    def __init__(self, app: App, rng: Random | None = None) -> None:
        super().__init__(app)
        self.contest = Contest(app, rng or Random())
        self._form = PlanForm(app, self.contest)
        if self.contest.over:
            app.speaker.play("win")

    def resume(self) -> None:
        self.contest.refresh()

    def draw(self, ui: Controls) -> None:
        contest, words = self.contest, ui.words
        room = draw_page_header(ui, self.app)
        carved_title(ui.canvas, words("evening.title"), (room.x + 4, room.cy), 32, room.w)
        felt = Box(20, 96, (ui.box.w - 56) * 0.46, ui.box.h - 116)
        lay_felt(ui.canvas, felt, "board", stitched=contest.begun)
        if contest.over:
            draw_podium(ui, felt, contest)
        elif contest.begun:
            draw_standings(ui, felt.inset(30, 26), contest)
        else:
            view = Box(felt.x + 10, felt.y + 6, felt.w - 26, felt.h - 12)
            scrolling(ui, "plan", view, lambda top: self._form.draw(ui, view.x + 12, top, view.w - 18))

        paper = Box(felt.right + 16, 96, ui.box.w - felt.right - 36, felt.h)
        ui.canvas.panel(paper, palette.PAPER, 16)
        inner = paper.inset(20, 16)
        if contest.rounds:
            draw_programme(ui, self.app, Box(inner.x, inner.y, inner.w, inner.h - 76), contest)
            self._draw_buttons(ui, Box(inner.x + 4, inner.bottom - 66, inner.w - 8, 64))
        else:
            draw_remark(
                ui, inner.inset(50), words("evening.too-many" if contest.quorate else "evening.about")
            )
        if self.app.household.problem:
            draw_warning(ui, paper, words.say(self.app.household.problem))

    def _draw_buttons(self, ui: Controls, row: Box) -> None:
        contest, words = self.contest, ui.words
        side = Box(row.x, row.y, row.w * 0.42, row.h)
        main = Box(side.right + 10, row.y, row.w - side.w - 10, row.h)
        if contest.over:
            button(ui, "new", side, words("evening.new"), contest.plan_anew, "paper", "again", 19)
            button(ui, "finish", main, words("evening.good-night"), self._finish, "gold", "moon", 22)
        elif contest.begun:
            ask = Confirm(self.app, words, msg("evening.end.ask"), contest.end_here)
            button(ui, "end", side, words("evening.end"), partial(self.app.open, ask), "paper", "flag", 19)
            label = words("evening.carry-on" if contest.rounds[contest.next].match else "evening.next")
            button(ui, "play", main, label, contest.play_next, "gold", "play", 22)
        else:
            button(ui, "again", side, words("evening.other-games"), contest.propose, "paper", "again", 19)
            button(ui, "play", main, words("evening.start"), contest.play_next, "gold", "play", 22)

    def _finish(self) -> None:
        self.contest.plan_anew()
        self.app.home()
