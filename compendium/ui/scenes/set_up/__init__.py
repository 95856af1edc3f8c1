"""The form that seats the players and chooses the house rules."""

from copy import copy
from functools import partial

from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.match import Match
from compendium.sitting.dealing import unseen_deal
from compendium.storage.settings import Settings, SetUp
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.offer import Offer
from compendium.ui.scenes.set_up.house_rules import draw_house_rules
from compendium.ui.scenes.set_up.seating import Seating
from compendium.ui.widgets.choices import switch


class SetUpForm:
    def __init__(self, app: App, info: GameInfo, offer: Offer) -> None:
        self._app, self._info = app, info
        self.seating = Seating(app, info, offer.places, offer.players)
        self.options = offer.options
        self._ways = {"real-dice": offer.real_dice} if info.real_dice else {}
        if info.kind == "cards" and info.secrets:
            self._ways["open-hands"] = False
        self._untouched, self._lang = self._set_up(), app.lang

    @property
    def minutes(self) -> int:
        return self._info.minutes(self.seating.count, self.options)

    def keep_draft(self) -> None:
        """What was chosen, or seen in another language, is there again when the page is next opened."""
        if self._set_up() != self._untouched or self._app.lang != self._lang:
            self._app.drafts[self._info.id] = self._set_up()

    def start_match(self) -> Match:
        """Remember the set-up, and begin."""
        seats = self.seating.take_seats()
        set_up = self._set_up()

        def remember(settings: Settings) -> None:
            settings.set_ups[self._info.id], settings.latest_game = set_up, self._info.id

        self._app.settings.change(remember)
        self._app.drafts.pop(self._info.id, None)
        self._untouched, self._lang = set_up, self._app.lang
        seed = unseen_deal(self._info.id, self.options)
        match = Match.new(
            self._info.id, options=self.options, seed=seed, seats=seats, real_dice=set_up.real_dice
        )
        match.open_hands = self._ways.get("open-hands", False)
        return match

    def _set_up(self) -> SetUp:
        places = [copy(place) for place in self.seating.taken]
        return SetUp(places, self.options, self._ways.get("real-dice", False))

    def draw(self, ui: Controls, x: float, top: float, width: float) -> float:
        """Return the height."""
        y = top + self.seating.draw(ui, x, top, width)
        for way, on in self._ways.items():
            card = Box(x, y, width, 56 * ui.canvas.growth)
            ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
            switch(ui, way, card.inset(14, 0), ui.words(way), on, partial(self._ways.update, {way: not on}))
            y = card.bottom + 6
        if self._info.options:
            choose = partial(setattr, self, "options")
            y += draw_house_rules(ui, Box(x, y, width, 0), self._info, self.options, choose)
        return y - top + 8
