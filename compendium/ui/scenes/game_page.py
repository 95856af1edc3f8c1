"""A game's page: its rules at the left, and at the right who plays and by which house rules."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from compendium.book.reading import head_count
from compendium.catalogue import SCORE_PAD, GameInfo
from compendium.drawing import palette
from compendium.drawing.attire import Attire
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.storage.settings import Narrowing
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scene import Scene
from compendium.ui.scenes.offer import NO_WISHES, offer_for
from compendium.ui.scenes.opening import continue_match, sit_down
from compendium.ui.scenes.page_header import draw_page_header
from compendium.ui.scenes.rules_art import attire_for_rules
from compendium.ui.scenes.rules_paper import RulesPaper
from compendium.ui.scenes.set_up import SetUpForm
from compendium.ui.scenes.tiles import LUCK_SIGNS, draw_facts, toggle_favourite
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.scrolling import scrolling
from compendium.ui.widgets.surfaces import carved_title, lay_felt


class GamePage(Scene):
    def __init__(
        self, app: App, info: GameInfo, wishes: Narrowing = NO_WISHES, left: Path | None = None
    ) -> None:
        """`wishes` are the filters by which the game was found; `left` is a match to go back to."""
        super().__init__(app)
        self._left = left
        self.info, self.form = info, SetUpForm(app, info, offer_for(app, info, wishes))
        self._paper = RulesPaper(
            app, info, lambda game: app.home(GamePage(app, game, wishes)), lambda: self.form.options
        )
        app.ui.scrolls.pop("set-up", None)

    @property
    def attire(self) -> Attire:
        return attire_for_rules(self.app, self.info)

    def start(self) -> None:
        sit_down(self.app, self.form.start_match(), with_phones=self.form.wants_phones)

    def leave(self) -> None:
        self.form.keep_draft()

    def draw(self, ui: Controls) -> None:
        ui.words = replace(self.info.words(self.app.lang), german=ui.words.german)
        self._draw_header(ui)
        paper = Box(20, 96, ui.box.w - 468, ui.box.h - 116)
        ui.canvas.panel(paper.moved(4, 4), palette.HAIRLINE, 16, shadow=Shadow.RESTING)
        ui.canvas.panel(paper, palette.PAPER, 16)
        self._paper.draw(ui, paper.inset(28, 20))

        felt = Box(ui.box.w - 428, 96, 408, paper.h)
        lay_felt(ui.canvas, felt, self.info.kind)
        pinned = self.form.pinned_height(ui)
        form = Box(felt.x + 8, felt.y + 4, felt.w - 22, felt.h - (152 if self._left else 92) - pinned)
        scrolling(ui, "set-up", form, lambda top: self.form.draw(ui, form.x + 8, top, form.w - 10))
        self.form.draw_pinned(ui, Box(felt.x + 16, form.bottom + 2, felt.w - 32, pinned))
        start = Box(felt.x + 16, felt.bottom - 82, felt.w - 32, 66)
        button(ui, "start", start, ui.words("start"), self.start, "gold", "play", 24)
        if self._left:
            place = Box(start.x, start.y - 60, start.w, 52)
            go_back = partial(continue_match, self.app, self._left)
            button(ui, "left-match", place, ui.words("set-up.go-back"), go_back, "paper", "undo")

    def _draw_header(self, ui: Controls) -> None:
        app, info, words = self.app, self.info, ui.words
        right = draw_page_header(ui, app).right - 160
        sign = "star-filled" if info.id in app.settings.now.favourites else "star"
        toggle = partial(toggle_favourite, app, info)
        button(ui, "favourite", Box(right, 20, 168, 56), words("favourite"), toggle, sign=sign, size=19)
        canvas = ui.canvas.growing(1.5)
        carved_title(canvas, info.name(app.lang), (228, 53 - 16 * canvas.growth), 32, right - 240)
        facts = [
            ("people", head_count(info, words)),
            ("clock", words("minutes", n=self.form.minutes)),
            ("cake", words("from-age", n=info.age)),
            (LUCK_SIGNS[info.luck][-1], words(f"luck.{info.luck}").lower()),
        ]
        draw_facts(canvas, (228, 71), facts[:1] if info.id == SCORE_PAD else facts, palette.SOFT_CREAM, 22)
