"""What the bar shows of a patience that is played alone: wins so far, the clock, and the deal's number."""

from compendium.catalogue import deals
from compendium.drawing import palette
from compendium.drawing.scenery import BRASS, DARK_WOOD
from compendium.geometry import Box
from compendium.match import Match
from compendium.storage.results import Form, Results
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.widgets.buttons import caption, caption_width, focus_ring

_SIZE, _GAP = 16, 20


class SoloFacts:
    def __init__(self, app: App, match: Match) -> None:
        self._app, self._match = app, match
        self._form: Form | None = None
        self._was_over = False

    def draw(self, ui: Controls, bar: Box, choose_deal: Action) -> Box:
        """From the right end; return what is left of the bar."""
        canvas, words, match = ui.canvas.growing(1.25), ui.words, self._match
        proved = match.seed in deals.winnable(match.info.id, match.options)
        number = words("deal.winnable" if proved else "deal.plate", n=match.seed)
        width = min(300, caption_width(canvas, number, None, _SIZE) + 44)
        plate = Box(bar.right - width, bar.y + 1, width, bar.h - 2)
        touch = ui.add("tool:deal", plate, choose_deal)
        canvas.panel(plate, palette.GOLD if touch.hovered else BRASS, 6, palette.PALE_GOLD, 1.5)
        for screw in (plate.x + 10, plate.right - 10):
            canvas.disc((screw, plate.cy), 3, palette.PALE_GOLD, DARK_WOOD)
        caption(canvas, plate.inset(18, 0), number, None, _SIZE, palette.INK)
        if touch.focused:
            focus_ring(canvas, plate.inset(2), 6)

        right = plate.x - _GAP
        if self._app.settings.now.clock:
            time = clock_face(match.seconds)
            # As wide as noughts, so that nothing shifts while it runs.
            width = caption_width(canvas, "0" * len(time), "clock", _SIZE)
            caption(canvas, Box(right - width, bar.y, width, bar.h), time, "clock", _SIZE, palette.CREAM)
            right -= width + _GAP
        if wins := _in_words(self.form(), words):
            width = caption_width(canvas, wins, "trophy", _SIZE, bold=False)
            place = Box(right - width, bar.y, width, bar.h)
            caption(canvas, place, wins, "trophy", _SIZE, palette.SOFT_CREAM, bold=False)
            right -= width + _GAP
        return bar._replace(w=right - bar.x)

    def form(self) -> Form:
        """Read again when the match ends, or its end is taken back."""
        match, over = self._match, self._match.result is not None
        if self._form is None or over != self._was_over:
            results, household = Results(), self._app.household.now
            results.catch_up()
            self._form = results.form(household, match.seats[0].member, match.info.id, match.options)
            self._was_over = over
        return self._form


def clock_face(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def _in_words(form: Form, words: Words) -> str:
    if not form.played:
        return ""
    rate = words("form.rate", n=form.won, of=form.played, share=round(100 * form.won / form.played))
    return words("dotted", a=rate, b=words("form.streak", n=form.streak)) if form.streak else rate
