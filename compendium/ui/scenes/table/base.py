"""What playing a match and stepping through one have in common."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from compendium.drawing.attire import Attire
from compendium.engine import THROW
from compendium.layout import Box, Point
from compendium.sitting import Sitting
from compendium.sitting.gestures import DIE
from compendium.storage.household import Person
from compendium.storage.settings import TEXT_SIZES
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Controls, Touch
from compendium.ui.parts.brush import Brush, Marks
from compendium.ui.reader import Reader
from compendium.ui.scene import Scene
from compendium.ui.scenes.table.areas import Areas
from compendium.ui.scenes.table.bar import draw_bar
from compendium.ui.scenes.table.dialogs import LogDialog
from compendium.ui.scenes.table.die_keys import draw_digits_of_dice
from compendium.ui.scenes.table.frame import Tool, draw_column, draw_side, draw_tools
from compendium.ui.scenes.table.show import Show
from compendium.ui.scenes.table.spot_names import name_of_spot
from compendium.ui.targets import SPOT
from compendium.ui.widgets.surfaces import lay_felt

_DRAW_PLAYERS: dict[str, Callable[..., None]] = {"column": draw_column, "bar": draw_bar, "large": draw_side}


class MatchScene(Scene):
    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.match = sitting, sitting.match
        app.turn_to(self.match.info.id)
        self._short_pack = self.match.suits_german_pack
        self.called: int | None = None
        """The seat to which the table is written; None is everyone."""
        self.show = Show(
            sitting.frame(), Marks(), self.words_for(self.called, self.app.lang), app.speaker.play
        )

    @property
    def attire(self) -> Attire:
        attire = Attire.of(self.match.seats, self.app.pack(self.match.info, self._short_pack))
        return attire._replace(bold=self.app.settings.now.large_table)

    def evidence(self) -> str:
        return self.match.to_record()

    def people_in(self, seat: int | None) -> list[Person]:
        """Those of the household who have this seat, or any."""
        members = [
            self.match.seats[each].member for each in (self.sitting.people if seat is None else [seat])
        ]
        return [person for member in members if (person := self.app.household.now.get(member))]

    def reader_for(self, seat: int | None) -> Reader:
        return self.app.everyone.joined_by(self.people_in(seat))

    @property
    def is_overheard(self) -> bool:
        """Somebody's secrets are on show, and other people are at the table."""
        return self.show.frame.secrets_of is not None and len(self.sitting.people) > 1

    def take_words(self, ui: Controls) -> None:
        self.show.take_words(self.words_for(self.called, self.app.lang))
        ui.words = self.show.words

    def words_for(self, seat: int | None, lang: str) -> Words:
        words = self.match.words(lang, self.app.pack(self.match.info, self._short_pack) == "german")
        address = next((person.address for person in self.people_in(seat)), "")
        return replace(words, address=(seat, address)) if seat is not None and address else words

    def areas(self, ui: Controls, tools: Sequence[Tool]) -> Areas:
        info = self.match.info
        if info.whole_window:
            return Areas.in_whole_window(ui, info.felt, len(tools))
        # The largest text needs the room whoever's turn it is, so that the table keeps still.
        if self.app.settings.now.large_table or self.reader_for(None).text_size == TEXT_SIZES[-1]:
            return Areas.large(ui, info.felt, self.match.players)
        return Areas.with_column(ui, info.felt)

    def draw_felt(
        self,
        ui: Controls,
        areas: Areas,
        click: Callable[[str], None] | None = None,
        put_down: Callable[[str, Point], None] | None = None,
    ) -> None:
        """The felt and the game on it, whose spots can be clicked if there is a `click`."""
        kind, table, marks = self.match.info.kind, areas.table, self.show.tableau.marks
        cloth = ui.box if areas.shape == "large" else areas.felt
        lay_felt(ui.canvas, cloth, kind, stitched=kind != "board" and areas.shape != "large")
        handles, audible = self.show.tableau.handles, self.app.reader.aloud and not self.is_overheard

        def spot(name: str, box: Box, angle: float = 0) -> Touch:
            if click is None:
                return Touch()
            # A tray's throw has its button, where the keyboard goes instead.
            leads_on = name != THROW and (name in marks.offered or (marks.selecting and name in marks.picked))
            place, action = areas.placed(box), partial(click, name)
            return ui.add(
                SPOT + name,
                place,
                action,
                angle=angle,
                focusable=leads_on,
                default=leads_on,
                label=name_of_spot(name, self.show.frame.layout, ui.words) if audible else "",
                # A flick that starts in the tray throws, and a pushed die moves, wherever it ends.
                drop=action if name == THROW or name.startswith(DIE) else None,
                carry=partial(put_down, name) if put_down and name in handles else None,
            )

        with ui.canvas.clipped(cloth):
            canvas = ui.canvas.shifted(table.x, table.y, areas.zoom)
            carried = None
            if ui.pressed and ui.carried:
                dx, dy = ui.carried
                carried = ui.pressed.removeprefix(SPOT), (dx / areas.zoom, dy / areas.zoom)
            growth = max(1, ui.canvas.growth / max(1, areas.zoom))
            brush = Brush(canvas, ui.words, marks, spot, carried, growth, areas.laid_out)
            self.show.tableau.draw(brush, self.show.elapsed)
            if self.show.cheer:
                self.show.cheer.draw(canvas)
        if ui.keys_in_use and not self.show.moving:
            draw_digits_of_dice(ui)

    def draw_frame(self, ui: Controls, areas: Areas, tools: Sequence[Tool]) -> None:
        def open_log() -> None:
            self.app.open(LogDialog(self.app, self.match, self.show.words, self.show.frame.events))

        _DRAW_PLAYERS[areas.shape](ui, areas.players, self.match, self.show.frame, open_log)
        draw_tools(ui, areas.tools, tools)
        if self.app.reader.aloud:
            ui.to_read = self.to_read(ui.words)

    def to_read(self, words: Words) -> list[str]:
        return []
