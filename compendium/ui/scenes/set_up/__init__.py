"""The form that seats the players and chooses the house rules."""

from copy import copy
from functools import partial

from msgspec.structs import force_setattr, replace

from compendium.catalogue import SCORE_PAD, GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box
from compendium.match import Match
from compendium.record import LONGEST_TITLE
from compendium.sitting.unseen_deals import unseen_deal
from compendium.storage.settings import Place, Settings, SetUp
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.offer import Offer
from compendium.ui.scenes.set_up.house_rules import draw_house_rules, labelled_dropdown, row_height
from compendium.ui.scenes.set_up.seating import Seating
from compendium.ui.widgets.choices import Choice, switch
from compendium.ui.widgets.field import text_field
from compendium.ui.widgets.text_line import Field

_PINNED = {"real-dice", "real-cards"}
"""A game has at most one. It stands outside the form, so that it is in sight however many seats there are."""


class SetUpForm:
    def __init__(self, app: App, info: GameInfo, offer: Offer) -> None:
        self._app, self._info = app, info
        self.seating = Seating(app, info.as_played(offer.real_cards), offer.places, offer.players)
        self.options = offer.options
        self._ways = {"real-dice": offer.real_dice} if info.real_dice else {}
        draft = app.drafts.get(info.id) or SetUp([])
        if info.real_cards:
            self._ways["real-cards"] = offer.real_cards
        if info.kind == "cards" and info.secrets:
            self._ways["open-hands"] = draft.open_hands
        if info.secrets:
            self._ways["phones"] = app.phones is not None
        self._title = (app.drafts.get(info.id) or app.settings.now.set_ups.get(info.id) or draft).title
        self._ahead = None if draft.head_start is None else self.seating.places[draft.head_start]
        """The place that has the head start, wherever it is moved to."""
        self._untouched, self._lang = self._set_up(), app.lang

    @property
    def minutes(self) -> int:
        return self._info.as_played(self._real_cards).minutes(self.seating.count, self.options)

    @property
    def wants_phones(self) -> bool:
        return self._ways.get("phones", False) and not self._ways.get("open-hands") and not self._real_cards

    @property
    def _real_cards(self) -> bool:
        return self._ways.get("real-cards", False)

    def _flip(self, way: str) -> None:
        self._ways[way] = not self._ways[way]
        if way == "real-cards":
            self.seating = self.seating.at_another_table(self._info.as_played(self._real_cards))

    def keep_draft(self) -> None:
        """What was chosen, or seen in another language, is there again when the page is next opened."""
        if self._set_up() != self._untouched or self._app.lang != self._lang:
            self._app.drafts[self._info.id] = self._set_up()

    def start_match(self) -> Match:
        """Remember the set-up, and begin."""
        seats = self.seating.take_seats()
        set_up = self._set_up()

        def remember(settings: Settings) -> None:
            settings.set_ups[self._info.id] = replace(set_up, open_hands=False, head_start=None)
            settings.latest_game = self._info.id

        self._app.settings.change(remember)
        self._app.drafts.pop(self._info.id, None)
        self._untouched, self._lang = set_up, self._app.lang
        seed = unseen_deal(self._info.id, self.options)
        position = None
        if set_up.head_start is not None:
            position = self._info.unbegun(len(seats), self.options).head_start(set_up.head_start)
        match = Match.new(
            self._info.id,
            None,
            self.options,
            seed,
            seats=seats,
            position=position,
            real_dice=set_up.real_dice,
            real_cards=set_up.real_cards,
        )
        match.open_hands, match.title = set_up.open_hands, set_up.title.strip()
        return match

    def _set_up(self) -> SetUp:
        places = [copy(place) for place in self.seating.taken]
        ways = (
            self._ways.get("real-dice", False),
            self._ways.get("open-hands", False) and not self._real_cards,
        )
        return SetUp(places, self.options, *ways, self._head_start(), self._title, self._real_cards)

    def _head_start(self) -> int | None:
        return next((seat for seat, place in enumerate(self.seating.taken) if place is self._ahead), None)

    def _draw_head_start(self, ui: Controls, x: float, y: float, width: float) -> float:
        def choose(seat: int | None) -> None:
            self._ahead = None if seat is None else self.seating.places[seat]

        card = Box(x, y + 6, width, row_height(ui))
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        names = [Choice(seat, name) for seat, name in enumerate(self.seating.names(ui.words))]
        choices, label = [Choice(None, ui.words("head-start.nobody")), *names], ui.words("head-start.gives")
        labelled_dropdown(ui, "head-start", card.inset(14, 0), label, choices, self._head_start(), choose)
        return card.h + 6

    def _draw_way(self, ui: Controls, way: str, card: Box) -> None:
        on = self._ways[way]
        ui.canvas.panel(card, palette.PAPER, 14, shadow=Shadow.RESTING)
        switch(ui, way, card.inset(14, 0), ui.words(way), on, partial(self._flip, way))

    def pinned_height(self, ui: Controls) -> float:
        return 28 + 28 * ui.canvas.growth if _PINNED & self._ways.keys() else 0

    def draw_pinned(self, ui: Controls, box: Box) -> None:
        for way in _PINNED & self._ways.keys():
            self._draw_way(ui, way, box.inset(0, 3))

    def draw(self, ui: Controls, x: float, top: float, width: float) -> float:
        """Return the height."""
        y = top
        if self._info.id == SCORE_PAD:
            field = Field(
                "title", self._title, ui.words("title"), partial(setattr, self, "_title"), LONGEST_TITLE, True
            )
            text_field(ui, field, Box(x, y + 10, width, 50), "pencil")
            y += 62
        y += self.seating.draw(ui, x, y, width, self.options)
        for way in self._ways:
            if way not in _PINNED and not self._real_cards:
                card = Box(x, y, width, 56 * ui.canvas.growth)
                self._draw_way(ui, way, card)
                y = card.bottom + 6
        if self._info.options:
            choose = partial(setattr, self, "options")
            y += draw_house_rules(ui, Box(x, y, width, 0), self._info, self.options, choose)
        if self._info.head_start:
            y += self._draw_head_start(ui, x, y, width)
        return y - top + 8


def set_up_of(match: Match) -> SetUp:
    """A guest's name is not typed in again, as that would make them one of the household."""
    places = [
        Place("" if seat.person and not seat.member else seat.name, seat.person, member=seat.member)
        for seat in match.seats
    ]
    for place, seat in zip(places, match.seats, strict=True):
        force_setattr(place, "level", seat.level or "steady")
    return SetUp(
        places,
        dict(match.options),
        match.real_dice,
        match.open_hands,
        match.head_start,
        match.title,
        match.real_cards,
    )
