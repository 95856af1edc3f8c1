"""A game's rules, in short with pictures or in full, and the ways on from them."""

from collections.abc import Callable, Mapping
from functools import partial

from compendium import catalogue
from compendium.book.reading import full_rules, in_force
from compendium.catalogue import GameInfo, needs
from compendium.drawing import palette
from compendium.drawing.kit import Art, Shadow
from compendium.geometry import Box
from compendium.text.glossary import TERM
from compendium.text.markup import Block
from compendium.text.pages import RulesPage, lessons, page
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.controls import Action, Controls
from compendium.ui.scenes.glossary import GlossaryDialog
from compendium.ui.scenes.rules_art import picture_of
from compendium.ui.scenes.rules_reading import ReadingScene
from compendium.ui.widgets.buttons import button, button_width, draw_icon
from compendium.ui.widgets.choices import Choice, segments
from compendium.ui.widgets.prose import Prose
from compendium.ui.widgets.scrolling import scrolling

_BUTTON_TEXT = 18
_LEAST_PICTURE = 126


class RulesPaper:
    def __init__(
        self,
        app: App,
        info: GameInfo,
        open_game: Callable[[GameInfo], object],
        options: Callable[[], Mapping[str, str]],
        of_a_match: bool = False,
    ) -> None:
        """The page follows `options`, and lists them if they are those of a match."""
        self._app, self._info, self._open_game = app, info, open_game
        self._options, self._of_a_match = options, of_a_match
        self._full = False

    def draw(self, ui: Controls, box: Box) -> None:
        words, growth = ui.words, ui.canvas.growth
        rules, tall = page(self._info.id, words.lang, self._options()), round(24 + 20 * growth)
        lead, rest = rules.headline
        if not self._full:
            ui.to_read = [
                words.in_pack(f"{title.rstrip('.')}. {text}") for title, text in self._in_short(rules)
            ]
        if growth > 1:
            # Beside the tabs the headline would have to be smaller than the text under it.
            place, rest = Box(box.x, box.y, box.w, tall), f"**{lead}** {rest}"
        else:
            place = Box(box.right - 224, box.y, 224, tall)
            ui.canvas.beside(
                words.in_pack(lead), Box(box.x, box.y - 6, box.w - 240, tall + 10), 28, bold=True
            )
        tabs = [Choice(False, words("rules.short")), Choice(True, words("rules.full"))]
        segments(ui, "rules", place, tabs, self._full, partial(setattr, self, "_full"))
        self._draw_buttons(ui, Box(box.x, box.bottom - tall - 2, box.w, tall + 4))

        body = Box(box.x, box.y + tall + 4, box.w, box.h - 2 * tall - 16)
        prose = Prose(ui, body, self._follow, self._picture, felt=self._info.felt)

        def draw_body(top: float) -> float:
            y = top + prose.text(rest, body.x, top, body.w, palette.SOFT_INK) + 12
            y += self._draw_full(prose, y) if self._full else self._draw_short(prose, rules, y)
            return y - top

        scrolling(
            ui,
            f"rules of {self._info.id}" + ("" if self._full else " in short"),
            body,
            draw_body,
            reading=True,
        )

    @staticmethod
    def _in_short(rules: RulesPage) -> list[tuple[str, str]]:
        return [rules.headline, *rules.steps, *rules.notes]

    def _picture(self, which: str | int) -> Art:
        return picture_of(self._info, self._app.lang, self._options(), which)

    def _house_rules(self) -> list[str]:
        return in_force(self._info, self._app.lang, self._options()) if self._of_a_match else []

    def _draw_full(self, prose: Prose, top: float) -> float:
        chosen = [Block("item", line, marker="•") for line in self._house_rules()]
        heading = [Block("heading", prose.ui.words("rules.in-force"), level=3)] if chosen else []
        return prose.blocks(
            [*heading, *chosen, *full_rules(self._info, self._app.lang, self._options())], top
        )

    def _related(self, rules: RulesPage, words: Words) -> str:
        """Games that are nearly the same say how they differ, and take the place of the others."""

        def link(info: GameInfo) -> str:
            return f"[{info.name(words.lang)}]({info.id})"

        if self._info.alike:
            alike = [info for info in catalogue.games() if info.alike == self._info.alike]
            others = [
                f"{link(info)} – {info.difference(words.lang).lower()}"
                for info in alike
                if info is not self._info
            ]
            own = f"**{self._info.name(words.lang)}** – {self._info.difference(words.lang).lower()}"
            return f"{words('alike')}: {'; '.join([own, *others])}."
        links = ", ".join(link(catalogue.get(game)) for game in rules.related)
        return f"{words('section.related')}: {links}" if links else ""

    def _draw_short(self, prose: Prose, rules: RulesPage, top: float) -> float:
        canvas, words, view, y = prose.ui.canvas, prose.ui.words, prose.view, top
        if self._info.needs:
            needed = needs.in_words(self._info.needs, words)
            y += prose.text(f"**{words('you-need')}:** {needed}", view.x, y, view.w) + 8
        if chosen := self._house_rules():
            y += prose.text(f"**{words('rules.in-force')}** · {' · '.join(chosen)}", view.x, y, view.w) + 12
        related = self._related(rules, words)
        columns, line = view.columns(2, 28), 28 * canvas.growth
        notes = 18 + line + max(prose.height(text, columns[0].w) for _, text in rules.notes)
        below = 10 + notes + prose.height(related, view.w)

        y += self._draw_steps(prose, rules, y, view.h - prose.pitch - 12 - (y - top) - below) + 10
        canvas.fill(Box(view.x, y, view.w, 1), palette.HAIRLINE)
        for (title, text), sign, column in zip(rules.notes, ("flag", "hint"), columns, strict=True):
            draw_icon(canvas, sign, (column.x + 12, y + 9 + line / 2), 24)
            canvas.text(
                prose.ui.words.in_pack(title),
                (column.x + 33, y + 8 + line / 2),
                20,
                bold=True,
                width=column.w - 33,
            )
            prose.text(text, column.x, y + 10 + line, column.w)
        return y + notes + prose.text(related, view.x, y + notes, view.w, palette.SOFT_INK) - top

    def _draw_steps(self, prose: Prose, rules: RulesPage, top: float, room: float) -> float:
        """Side by side, with pictures as large as the `room` allows; one under another in large text."""
        canvas, view, line = prose.ui.canvas, prose.view, 34 * prose.ui.canvas.growth
        columns, bottom = view.columns(len(rules.steps), 20), top
        words_take = 16 + line + max(prose.height(text, columns[0].w) for _, text in rules.steps)
        widest = int(columns[0].w - 4)
        side = int(max(_LEAST_PICTURE, min(widest, room - words_take)))
        for index, ((title, text), column) in enumerate(zip(rules.steps, columns, strict=True)):
            if canvas.growth > 1:
                shown = Box(view.x + 2, bottom + 4, widest, widest)
                beside = Box(shown.right + 18, bottom, view.w - shown.w - 20, line)
            else:
                shown = Box(column.x + 2, top, side, side)
                beside = Box(column.x, shown.bottom + 12, column.w, line)
            canvas.put(self._picture(index), shown.centre, shown.w, shadow=Shadow.RESTING)
            disc = Box(beside.x, beside.y, line, line)
            canvas.disc(disc.centre, line * 0.47, palette.CHOSEN)
            canvas.text(str(index + 1), (disc.cx, disc.cy - 1), 18, palette.CREAM, True, "centre")
            canvas.text(
                prose.ui.words.in_pack(title),
                (disc.right + 6, disc.cy - 1),
                22,
                bold=True,
                width=beside.w - line - 6,
            )
            height = prose.text(text, beside.x, beside.bottom + 4, beside.w)
            bottom = max(bottom, shown.bottom + 8, beside.bottom + 4 + height)
        return bottom - top

    def _draw_buttons(self, ui: Controls, row: Box) -> None:
        ways: list[tuple[str, str, Action]] = [("show-me", "eye", self._show_me)]
        if lessons(self._info.id, self._app.lang):
            ways.append(("lesson", "hint", self._take_lesson))
        ways += [
            ("reading.card", "cards", partial(self._read, True)),
            ("reading", "search", partial(self._read, False)),
        ]
        ways += [("glossary", "rules", partial(self._follow, TERM)), ("book.print", "list", self._print)]
        wanted = self._app.reader.aloud or any(
            person.read_aloud for person in self._app.household.now.present
        )
        if wanted and not self._full:
            ways.insert(0, ("read-out", "sound", partial(self._app.narrator.read, ui.to_read, ui.words)))
        widths = [button_width(ui.canvas, ui.words(key), sign, _BUTTON_TEXT) for key, sign, _ in ways]
        squeeze, x = min(1, (row.w - 10 * (len(ways) - 1)) / sum(widths)), row.x
        for (key, sign, action), width in zip(ways, widths, strict=True):
            box = Box(x, row.y, round(width * squeeze), row.h)
            button(ui, key, box, ui.words(key), action, "paper", sign, _BUTTON_TEXT)
            x = box.right + 10

    def _read(self, as_card: bool) -> None:
        self._app.open(ReadingScene(self._app, self._info, self._options(), as_card))

    def _follow(self, target: str) -> None:
        if target.startswith(TERM):
            self._app.open(GlossaryDialog(self._app, target.removeprefix(TERM)))
        else:
            self._open_game(catalogue.get(target))

    # These scenes are imported when first wanted; the table's own code imports this module.

    def _show_me(self) -> None:
        from compendium.ui.scenes.table.tour import open_show_me

        open_show_me(self._app, self._info, self._options())

    def _take_lesson(self) -> None:
        from compendium.ui.scenes.table.tour import open_lessons

        open_lessons(self._app, self._info, self._options())

    def _print(self) -> None:
        from compendium.ui.scenes.printing import PrintDialog

        self._app.open(PrintDialog(self._app, self._info, self._options()))
