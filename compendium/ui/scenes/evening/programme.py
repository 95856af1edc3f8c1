"""The evening's games, each of which can be changed until it is played."""

from functools import partial

from compendium import evening
from compendium.drawing import palette
from compendium.drawing.kit import Shadow, art
from compendium.geometry import Box
from compendium.storage import saves
from compendium.storage.saves import Saved
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.scenes.evening.contest import Contest
from compendium.ui.scenes.evening.picker import GamePicker
from compendium.ui.scenes.rules_dialog import RulesDialog
from compendium.ui.scenes.saved import draw_saved
from compendium.ui.scenes.tiles import TILE_SIZE, thumbnail
from compendium.ui.widgets.buttons import Key, button, button_row, draw_icon
from compendium.ui.widgets.scrolling import scrolling_rows


def draw_programme(ui: Controls, app: App, box: Box, contest: Contest) -> None:
    canvas, games = ui.canvas, contest.games
    taken = canvas.text(ui.words("evening.programme"), (box.x + 6, box.y + 22), 24, bold=True)
    if left := sum(
        contest.minutes(info) for info, done in zip(games, contest.finished, strict=True) if not done
    ):
        about = ui.words("evening.left" if contest.begun else "evening.takes", n=left)
        canvas.text(
            about, (box.right - 8, box.y + 23), 17, palette.SOFT_INK, align="right", width=box.w - taken - 30
        )

    def draw_row(row: Box, number: int) -> None:
        if number < len(games):
            _draw_round(ui, app, row.inset(5, 4), contest, number)
        else:
            button(
                ui,
                "add-game",
                Box(row.x + 5, row.y + 6, row.w - 10, 52),
                ui.words("evening.add"),
                lambda: app.open(GamePicker(app, contest, partial(contest.put, number))),
                "paper",
                "plus",
                19,
            )

    rows = range(min(len(games) + 1, evening.MOST_ROUNDS))
    pitch = 60 + 26 * canvas.growth
    scrolling_rows(ui, "programme", Box(box.x, box.y + 50, box.w, box.h - 50), rows, pitch, draw_row)


def _draw_round(ui: Controls, app: App, card: Box, contest: Contest, number: int) -> None:
    canvas, info, saved = ui.canvas, contest.games[number], contest.finished[number]
    if saved:
        canvas.panel(card, palette.SAND, 12)
        draw_saved(ui, app, card, Saved(saves.shelf(saves.FINISHED), 0, saved), card.w - 56)
        draw_icon(canvas, "tick", (card.right - 32, card.cy), 26, palette.GREEN)
        return
    is_next = contest.begun and number == contest.next
    canvas.panel(card, palette.CARD, 12, palette.GOLD if is_next else None, 4, Shadow.RESTING)
    keys = [
        Key(
            f"rules {number}",
            "",
            lambda: app.open(RulesDialog(app, info, contest.options(info), planned=True)),
            "rules",
        )
    ]
    if not contest.rounds[number].match:
        keys.append(
            Key(
                f"swap {number}",
                (ui.words("evening.swap") if canvas.growth == 1 else ""),
                partial(contest.swap, number),
                "again",
            )
        )
    if len(contest.rounds) > 1:
        keys.append(Key(f"drop {number}", "", partial(contest.put, number, None), "bin"))
    room, spread = button_row(ui, keys, card.right - 12, card.cy) - card.x - 92, 6 + 9 * canvas.growth
    canvas.put(art(thumbnail, info, app.lang, canvas.px(TILE_SIZE[0])), (card.x + 39, card.cy), 64)
    canvas.text(info.name(app.lang), (card.x + 84, card.cy - spread), 20, bold=True, width=room)
    company = "evening.with-computer" if len(contest.people) not in info.players else f"luck.{info.luck}"
    detail = f"{contest.minutes(info)} min · {ui.words(company).lower()}"
    canvas.text(detail, (card.x + 84, card.cy + spread), 17, palette.SOFT_INK, width=room)
