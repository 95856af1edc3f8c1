"""A game's rules on a paper over the table, or over the evening."""

from collections.abc import Mapping
from functools import partial

from compendium.catalogue import GameInfo
from compendium.drawing.attire import Attire
from compendium.layout import Box
from compendium.text.translate import Words, next_language
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.reader import Reader
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.rules_art import attire_for_rules
from compendium.ui.scenes.rules_paper import RulesPaper
from compendium.ui.widgets.buttons import button


class RulesDialog(Dialog):
    def __init__(
        self,
        app: App,
        info: GameInfo,
        options: Mapping[str, str] | None = None,
        before_play: bool = False,
        planned: bool = False,
    ) -> None:
        """`options` are those of the match on the table, or of one that is only `planned`."""
        super().__init__(app)
        info = info.as_played(real_cards=False)
        self._of_a_match, self._before_play = options is not None and not planned, before_play
        self._info, self._reader = info, app.reader
        options = options or info.usual_options(app.lang)
        self._paper = RulesPaper(
            app, info, lambda game: app.open(RulesDialog(app, game)), lambda: options, self._of_a_match
        )

    @property
    def attire(self) -> Attire | None:
        """A match's own rules are shown with its cards."""
        return None if self._of_a_match else attire_for_rules(self.app, self._info)

    @property
    def reader(self) -> Reader:
        return self._reader

    def draw(self, ui: Controls) -> None:
        inner = self.draw_paper(
            ui,
            self._info.name(self.app.lang),
            412 + 400 * ui.canvas.growth,
            760,
            420 if self._before_play else 220,
        )
        other = self._reader._replace(lang=next_language(self._reader.lang))
        place = Box(inner.right - 172, inner.y - 66, 112, 50)
        switch_over = partial(setattr, self, "_reader", other)
        button(ui, "other-language", place, Words(other.lang)("language"), switch_over, "paper", size=18)
        if self._before_play:
            place = Box(inner.right - 382, inner.y - 68, 200, 54)
            button(ui, "begin", place, ui.words("lets-play"), self.app.back, "gold", "play")
        self._paper.draw(ui, inner)
