"""Samples and lessons: the real table, with a caption in the place of the log."""

from collections.abc import Mapping, Sequence
from functools import partial

from compendium.book.reading import departures, in_force
from compendium.book.tour import Tour, show_me
from compendium.catalogue import GameInfo
from compendium.drawing import palette
from compendium.drawing.kit import Shadow
from compendium.geometry import Box, Point
from compendium.message import msg
from compendium.players.hints import Tip
from compendium.sitting import Frame
from compendium.text.pages import lessons
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.parts.brush import Marks
from compendium.ui.scenes.dialog import Dialog
from compendium.ui.scenes.table import accounts, dropping
from compendium.ui.scenes.table.areas import Areas
from compendium.ui.scenes.table.base import MatchScene
from compendium.ui.scenes.table.frame import Tool, draw_column, draw_tools
from compendium.ui.scenes.table.strip import Button, Saying, draw_strip
from compendium.ui.scenes.table.turn import Turn
from compendium.ui.widgets.buttons import button
from compendium.ui.widgets.prose import Prose
from compendium.ui.widgets.scrolling import scrolling

# A longer run of play, such as the rest of a deal, is skipped rather than watched.
_MOST_FRAMES = 16


class TourScene(MatchScene):
    def __init__(
        self, app: App, tour: Tour, title: str, chosen: Mapping[str, str], onward: Action | None = None
    ) -> None:
        """`chosen` are the house rules of its page; `onward` opens the lesson that follows this one."""
        super().__init__(app, tour.sitting)
        self.tour, self._title, self._chosen, self._onward = tour, title, chosen, onward
        self._arrive([tour.frame])

    def forward(self) -> None:
        self._arrive(self.tour.advance())

    def backward(self) -> None:
        self.tour.go_to(self.tour.place - 1)
        self._arrive([self.tour.frame])

    def hint(self, reason: str = "lesson.hint") -> None:
        self.turn.take_hint(Tip(self.tour.wanted[0], msg(reason)))
        self._turn_changed()

    def escape(self) -> None:
        if self.turn.picked:
            self.turn.unpick()
        else:
            self.app.back()

    def update(self, elapsed: float) -> bool:
        if self.show.sheet and self.show.behind:
            self.show.dismiss_sheet()
        self.app.stale |= self.show.update(elapsed, self.app.pace)
        return self.show.moving or self.show.behind

    def hurry(self) -> bool:
        skipped = self.show.behind
        self.app.stale |= skipped or self.show.moving
        self.show.hurry()
        return skipped

    def _play(self, move: str) -> None:
        frames = self.tour.attempt(move)
        if not frames:
            self.hint("lesson.other-move")
        else:
            self._arrive(frames if self.tour.wanted else self.tour.advance(frames))

    def _put_down(self, carried: str, point: Point) -> None:
        dropping.put_down(self.app.ui, self.turn, carried, point)

    def _turn_changed(self) -> None:
        self.show.glide(self.turn.frame, self.turn.marks)

    def _arrive(self, frames: Sequence[Frame]) -> None:
        same_match = self.sitting is self.tour.sitting
        self.sitting, self.match = self.tour.sitting, self.tour.sitting.match
        self.turn = Turn(self.sitting, self._play, self._turn_changed)
        self.turn.wanted = self.tour.wanted
        marks = self.turn.marks if self.tour.wanted else Marks()
        if not same_match:
            self.show.take_words(self.match.words(self.app.lang))
            self.show.cut(frames[-1], marks)
        elif 1 < len(frames) <= _MOST_FRAMES:
            self.show.add(frames, marks)
        else:
            self.show.glide(frames[-1], marks)
        self.app.ui.scrolls.pop("caption", None)

    def draw(self, ui: Controls) -> None:
        self.take_words(ui)
        areas = Areas.with_column(ui, self.match.info.felt)
        words, frame, ask = ui.words, self.show.frame, self.match.ask
        if ask and self.tour.wanted and not self.show.behind:
            self.draw_felt(ui, areas, self.turn.click, self._put_down)
            moves = [
                each for each in self.turn.buttons(words, lambda _: None) if not each.name.startswith("order")
            ]
            overflow = areas.placed(frame.layout.choices)
            draw_strip(ui, areas.strip, self.turn.saying(words, ask), moves, overflow=overflow)
        else:
            self.draw_felt(ui, areas)
            if frame.sheet and not self.show.moving:
                accounts.draw_account(ui, areas.felt, frame.sheet)
            news = accounts.latest_news(self.match, words, frame.events)
            draw_strip(ui, areas.strip, Saying(None, self._title, news), self._ways_on(ui))
        ui.to_read = [words.in_pack(self.tour.caption), words.say(self.turn.refusal or "")]
        draw_column(ui, areas.players, self.match, frame, self.app.back, partial(self._draw_caption, ui))
        draw_tools(ui, areas.tools, self._tools())

    def _ways_on(self, ui: Controls) -> list[Button]:
        if self.tour.wanted:
            return []
        if self.tour.place + 1 < len(self.tour):
            return [Button("next", ui.words("tour.next"), self.forward, "forward", "gold")]
        done = Button(
            "done", ui.words("lesson.done"), self.app.back, "tick", "paper" if self._onward else "gold"
        )
        onward = Button("onward", ui.words("lesson.onward"), self._onward, "forward", "gold")
        return [done, onward] if self._onward else [done]

    def _tools(self) -> list[Tool]:
        tour = self.tour
        return [
            ("step-back", "back", self.backward if tour.place else None),
            ("hint", "hint", self.hint if tour.wanted else None),
            ("step-skip", "forward", self.forward if tour.place + 1 < len(tour) else None),
            ("leave", "close", self.app.back),
        ]

    def _draw_caption(self, ui: Controls, box: Box) -> None:
        canvas, head = ui.canvas, 16 + 26 * ui.canvas.growth
        canvas.panel(box, palette.CARD, 14, palette.GOLD, 4, Shadow.RESTING)
        place = ui.words("tour.at", n=self.tour.place + 1, of=len(self.tour))
        canvas.text(place, (box.x + 18, box.y + head / 2 + 5), 16, palette.SOFT_INK, True, width=box.w - 36)
        view = Box(box.x + 18, box.y + head, box.w - 38, box.h - head - 12)
        scrolling(ui, "caption", view, partial(self._draw_words, ui, view), reading=True)

    def _draw_words(self, ui: Controls, view: Box, top: float) -> float:
        height = Prose(ui, view, size=21).text(self.tour.caption, view.x, top, view.w)
        info, lang = self.match.info, self.app.lang
        if other := departures(info, lang, self.match.options, self._chosen):
            note = f"{ui.words('tour.other-rules')} {' · '.join(in_force(info, lang, other))}"
            height += 12 + Prose(ui, view).text(note, view.x, top + height + 12, view.w, palette.SOFT_INK)
        return height


class LessonMenu(Dialog):
    def __init__(self, app: App, info: GameInfo, options: Mapping[str, str]) -> None:
        super().__init__(app)
        self._info, self._options = info, options

    def draw(self, ui: Controls) -> None:
        offered = lessons(self._info.id, self.app.lang)
        inner = self.draw_paper(
            ui, ui.words("lesson.choose"), 640 * ui.canvas.growth, 100 + 70 * len(offered)
        )
        for number, row in enumerate(inner.rows(len(offered), 10)):
            label = f"{number + 1}. {offered[number].title}"
            begin = partial(_turn_to_lesson, self.app, self._info, self._options, number)
            button(ui, f"lesson:{number}", row, label, begin, "paper" if number else "gold")


def open_show_me(app: App, info: GameInfo, options: Mapping[str, str]) -> None:
    app.open(
        TourScene(
            app,
            Tour(info, show_me(info, app.lang, options), app.lang),
            info.words(app.lang)("show-me"),
            options,
        )
    )


def open_lessons(app: App, info: GameInfo, options: Mapping[str, str]) -> None:
    several = len(lessons(info.id, app.lang)) > 1
    app.open(LessonMenu(app, info, options) if several else _lesson(app, info, options, 0))


def _lesson(app: App, info: GameInfo, options: Mapping[str, str], number: int) -> TourScene:
    course = lessons(info.id, app.lang)
    onward = partial(_turn_to_lesson, app, info, options, number + 1) if number + 1 < len(course) else None
    return TourScene(app, Tour(info, course[number].parts, app.lang), course[number].title, options, onward)


def _turn_to_lesson(app: App, info: GameInfo, options: Mapping[str, str], number: int) -> None:
    app.back()
    app.open(_lesson(app, info, options, number))
