"""One person's page: their name and look, their results and records, and the games they have yet to try."""

from collections.abc import Sequence
from functools import partial

from compendium import catalogue
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.geometry import Box
from compendium.message import Msg
from compendium.record import printable
from compendium.storage import saves
from compendium.storage.household import LONGEST_NAME, Person
from compendium.storage.result_index import TITLE
from compendium.storage.results import Results, Tally
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.family.matches import MatchList
from compendium.ui.scenes.family.merging import MergeDialog
from compendium.ui.scenes.family.profile import Profile
from compendium.ui.scenes.game_list import draw_game_list
from compendium.ui.scenes.tiles import KIND_SIGNS
from compendium.ui.widgets.buttons import Key, button_row, draw_icon
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.field import text_field
from compendium.ui.widgets.people import draw_marker
from compendium.ui.widgets.scrolling import scrolling, scrolling_rows
from compendium.ui.widgets.surfaces import draw_remark
from compendium.ui.widgets.text_line import Field

_LATEST_MATCHES = 200
_PARTS = ("profile", "results", "matches", "untried")
_COLUMNS = {"played": 0.62, "won": 0.79, "best": 0.97}


class PersonPage:
    def __init__(self, app: App, results: Results, member: str, tallies: Sequence[Tally]) -> None:
        self._app, self.member = app, member
        self._part, self._profile = "results" if tallies else "profile", Profile(app)
        self._results = results
        self._typed: str | None = None
        self._refusal: Msg | None = None
        self.refresh(tallies)

    def refresh(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self._matches: MatchList | None = None

    def draw(self, ui: Controls, box: Box) -> None:
        if (person := self._app.household.now.get(self.member)) is None:
            return
        words, tried = ui.words, {tally.game for tally in self._tallies}
        untried = [info for info in catalogue.games() if info.id not in tried]
        self._draw_name(ui, Box(box.x, box.y, box.w, 56), person)
        top = box.y + 68
        if self._refusal:
            top += ui.canvas.paragraph(
                words.say(self._refusal), Box(box.x, top, box.w, 90), 19, palette.RED, True
            )
        elif person.removed:
            top += ui.canvas.paragraph(
                words("person.removed.more"), Box(box.x, top, box.w, 90), 19, palette.SOFT_INK
            )
        parts = [Choice(part, words(f"person.{part}", n=len(untried))) for part in _PARTS]
        tabs = Box(box.x, top + 6, box.w, 28 + 20 * ui.canvas.growth)
        segments(ui, "part", tabs, parts, self._part, partial(setattr, self, "_part"))
        view = Box(box.x, tabs.bottom + 10, box.w, box.bottom - tabs.bottom - 4)
        if self._part == "profile":
            scrolling(ui, "profile", view, lambda top: self._profile.draw(ui, person, view._replace(y=top)))
        elif self._part == "results":
            self._draw_results(ui, view)
        elif self._part == "untried":
            draw_game_list(
                ui, "untried", view, untried, self._open_game, lambda info: info.usual_minutes(self._app.lang)
            )
        else:
            if self._matches is None:
                names = self._results.matches_of(self._app.household.now, self.member)[:_LATEST_MATCHES]
                self._matches = MatchList(self._app, self._results, saves.FINISHED, names)
            self._matches.draw(ui, view)

    def _draw_name(self, ui: Controls, row: Box, person: Person) -> None:
        household = self._app.household
        draw_marker(ui.canvas, person, (row.x + 30, row.cy), 62)
        if person.removed:
            key = Key("bring-back", ui.words("bring-back"), partial(household.bring_back, person), "undo")
        else:
            key = Key(
                "remove", ui.words("person.remove"), partial(household.alter, person, removed=True), "bin"
            )
        keys = [key]
        if len(household.now.people) > 1 and not person.removed:
            merge = partial(self._app.open, MergeDialog(self._app, person))
            keys.insert(0, Key("merge", ui.words("merge"), merge, "people"))
        left = button_row(ui, keys, row.right, row.cy)
        if ui.editor is None or ui.editor.field != "name":
            self._typed = self._refusal = None
        name = person.name if self._typed is None else self._typed
        field = Field("name", name, "", partial(self._rename, person), LONGEST_NAME, True)
        text_field(ui, field, Box(row.x + 76, row.y + 2, left - row.x - 92, 52), "pencil")

    def _rename(self, person: Person, name: str) -> None:
        """A name holds as soon as it is typed, so there is nothing to confirm."""
        household = self._app.household
        self._typed, self._refusal = name, household.now.refusal(name, person.id)
        if self._refusal is None and printable(name) != person.name:
            household.alter(person, name=name)

    def _draw_results(self, ui: Controls, view: Box) -> None:
        if not self._tallies:
            draw_remark(ui, view, ui.words("person.no-results"))
            return
        head = 32 * ui.canvas.growth
        for key, share in _COLUMNS.items():
            at = (view.x + view.w * share, view.y + head / 2)
            ui.canvas.text(
                ui.words(f"tally.{key}"), at, 16, palette.SOFT_INK, align="right", width=view.w * 0.16
            )
        rows = Box(view.x, view.y + head, view.w, view.h - head)
        scrolling_rows(
            ui, "results", rows, self._tallies, 12 + head, partial(self._draw_tally, ui), reading=True
        )

    def _draw_tally(self, ui: Controls, row: Box, tally: Tally) -> None:
        canvas, info = ui.canvas, catalogue.get(tally.game)
        canvas.fill(Box(row.x, row.y, row.w, 1), palette.HAIRLINE)
        draw_icon(canvas, KIND_SIGNS[info.kind], (row.x + 14, row.cy), 22, palette.SOFT_INK)
        name = tally.options.get(TITLE) or info.name(self._app.lang)
        if TITLE not in tally.options and sum(other.game == tally.game for other in self._tallies) > 1:
            name += (
                " · " + info.words(self._app.lang)(f"preset.{info.preset_of(tally.options) or 'own'}").lower()
            )
        canvas.text(name, (row.x + 36, row.cy), 19, width=row.w * 0.5 - 36)
        for key, share in _COLUMNS.items():
            figure = getattr(tally, key)
            text = "–" if figure is None else ui.words.say(figure)
            canvas.text(text, (row.x + row.w * share, row.cy), 19, palette.INK, key == "best", "right")

    def _open_game(self, info: GameInfo) -> None:
        from compendium.ui.scenes.game_page import GamePage

        self._app.home(GamePage(self._app, info))
