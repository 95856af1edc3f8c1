"""The form that seats the players and chooses the house rules."""

from functools import partial

from compendium.catalogue import GameInfo
from compendium.geometry import Box
from compendium.match import Match
from compendium.storage.settings import Settings, SetUp
from compendium.ui.app import App
from compendium.ui.art import palette
from compendium.ui.art.kit import Shadow
from compendium.ui.controls import Controls
from compendium.ui.scenes.set_up.house_rules import draw_house_rules
from compendium.ui.scenes.set_up.seating import Seating
from compendium.ui.widgets.choices import switch


class SetUpForm:
    def __init__(self, app: App, info: GameInfo) -> None:
        self._app, self._info = app, info
        last = app.settings.now.set_ups.get(info.id)
        self.seating = Seating(app, info)
        self._options = None if last is None else last.options
        self._ways = {"real-dice": bool(last and last.real_dice)} if info.real_dice else {}
        if info.kind == "cards" and info.secrets:
            self._ways["open-hands"] = False

    @property
    def options(self) -> dict[str, str]:
        return self._info.as_last_played(self._options, self._app.lang)

    def start_match(self) -> Match:
        """Remember the set-up, and begin."""
        seats, real_dice = self.seating.take_seats(), self._ways.get("real-dice", False)
        set_up = SetUp(self.seating.taken, self._options, real_dice)

        def remember(settings: Settings) -> None:
            settings.set_ups[self._info.id], settings.latest_game = set_up, self._info.id

        self._app.settings.change(remember)
        match = Match.new(self._info.id, options=self.options, seats=seats, real_dice=real_dice)
        match.open_hands = self._ways.get("open-hands", False)
        return match

    def draw(self, ui: Controls, x: float, top: float, width: float) -> float:
        """Return the height."""
        y = top + self.seating.draw(ui, x, top, width)
        for way, on in self._ways.items():
            card = Box(x, y, width, 56 * ui.canvas.growth)
            ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
            switch(ui, way, card.inset(14, 0), ui.words(way), on, partial(self._ways.update, {way: not on}))
            y = card.bottom + 6
        if self._info.options:
            choose = partial(setattr, self, "_options")
            y += draw_house_rules(ui, Box(x, y, width, 0), self._info, self.options, choose)
        return y - top + 8
