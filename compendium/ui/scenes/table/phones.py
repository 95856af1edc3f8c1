"""The paper with a code for each person's phone, and who is connected."""

import time
from functools import partial

import pygame
import segno
from pygame import Surface

from compendium.drawing import palette
from compendium.drawing.kit import art
from compendium.drawing.tokens import token
from compendium.geometry import Box
from compendium.message import Msg, msg
from compendium.phones import addresses
from compendium.storage.trouble import cause
from compendium.ui.app import App
from compendium.ui.controls import Controls
from compendium.ui.hosting import Hosting
from compendium.ui.scenes.dialog import Dialog, Notice
from compendium.ui.scenes.table.flow import Flow
from compendium.ui.widgets.buttons import button, draw_icon
from compendium.ui.widgets.choices import Choice, dropdown

_QUIET_SECONDS = 30


def turn_on(app: App, address: str | None = None, port: int = 0) -> Msg | None:
    """Say why not, if they cannot be."""
    if (address := address or next(iter(addresses.offered()), None)) is None:
        return msg("phones.no-network")
    if not addresses.is_allowed(address):
        return msg("phones.not-private", address=address)
    try:
        hosting = Hosting(address, port, app.doorbell.set)
    except OSError as error:
        return msg(
            "phones.cannot-listen", address=f"{address}:{port}" if port else address, cause=cause(error)
        )
    app.turn_phones_off()
    app.phones = hosting
    return None


def invite(table: Flow) -> None:
    app = table.app
    table.cover_hands()
    if app.phones is None and (trouble := turn_on(app)):
        app.open(Notice(app, msg("phones"), trouble))
        return
    table.meet_phones()
    app.open(PhonesDialog(app, table))


def _code(width: int, text: str) -> Surface:
    """In whole pixels, with the quiet margin that a camera needs."""
    rows = list(segno.make(text, error="l", micro=False).matrix_iter(border=4))
    small = Surface((len(rows), len(rows)))
    small.fill(palette.WHITE)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            small.set_at((x, y), "#000000")
    return pygame.transform.scale_by(small, max(1, width // len(rows)))


class PhonesDialog(Dialog):
    def __init__(self, app: App, table: Flow) -> None:
        super().__init__(app)
        self._table = table
        self._holders = {seat: who for seat, who in enumerate(table.sitting.holders(app.family_lang)) if who}
        self._was_complete, self._quiet = self._is_complete, False
        self._hosting.room.inviting = True

    @property
    def _hosting(self) -> Hosting:
        assert self.app.phones is not None
        return self.app.phones

    @property
    def _is_complete(self) -> bool:
        return all(holder in self._hosting.room.phones for holder in self._holders.values())

    def update(self, elapsed: float) -> bool:
        """It makes way for the match once everyone has joined."""
        quiet = not self._hosting.room.phones and time.monotonic() - self._hosting.began > _QUIET_SECONDS
        self.app.stale |= quiet != self._quiet
        self._quiet, self._was_complete = quiet, self._was_complete and self._is_complete
        if self._is_complete and not self._was_complete:
            self.app.back()
        return False

    def leave(self) -> None:
        if self.app.phones:
            self.app.phones.room.stop_inviting()

    def draw(self, ui: Controls) -> None:
        words, count = ui.words, len(self._holders)
        inner = self.draw_paper(
            ui,
            words("phones"),
            min(1240, max(820 * ui.canvas.growth, 300 * count)),
            640 if count < 5 else 780,
        )
        advice, colour = ("phones.check", palette.RED) if self._quiet else ("phones.how", palette.SOFT_INK)
        how = Box(inner.x, inner.y - 10, inner.w, 30 + 28 * ui.canvas.growth)
        ui.canvas.beside(words(advice), how, 18, colour)
        foot = Box(inner.x, inner.bottom - 54, inner.w, 54)
        cards = Box(inner.x, how.bottom + 8, inner.w, foot.y - how.bottom - 20)
        places = cards.tiles(count, 0.72 if count < 5 else 1.02, 12)
        for (seat, holder), place in zip(self._holders.items(), places, strict=True):
            self._draw_person(ui, place, seat, holder)
        off, choice, done = foot.columns(3, 12)
        button(ui, "phones-off", off, words("phones.off"), self._turn_off, "paper", "close", 18)
        if len(offered := list(dict.fromkeys([self._hosting.address, *self._others()]))) > 1:
            choices = [Choice(address, address) for address in offered]
            dropdown(ui, "address", choice, choices, self._hosting.address, self._move_to)
        button(ui, "begin", done, words("phones.play"), self.app.back, "gold", "play")

    def _others(self) -> list[str]:
        """Offered only while no phone would be lost by changing."""
        return [] if self._hosting.room.phones or not self._quiet else addresses.offered()

    def _draw_person(self, ui: Controls, box: Box, seat: int, holder: str) -> None:
        canvas, words, room = ui.canvas.growing(1.25), ui.words, self._hosting.room
        canvas.panel(box, palette.CARD, 14, palette.HAIRLINE)
        canvas.put(art(token, seat), (box.x + 28, box.y + 26), 34)
        name = self._table.match.words(words.lang).name(seat)
        canvas.text(name, (box.x + 52, box.y + 25), 21, bold=True, width=box.w - 60)
        middle = Box(box.x + 10, box.y + 48, box.w - 20, box.h - 96)
        foot = Box(box.x + 10, box.bottom - 56, box.w - 20, 46)
        if phone := room.phones.get(holder):
            sign, colour, key = (
                ("tick", palette.GREEN, "connected") if phone.line else ("moon", palette.SOFT_INK, "away")
            )
            draw_icon(canvas, sign, middle.at(0.5, 0.36), 72, colour)
            canvas.text(words(f"phones.{key}"), middle.at(0.5, 0.72), 19, colour, True, "centre", middle.w)
            button(
                ui,
                f"remove {seat}",
                foot,
                words("phones.remove"),
                partial(room.remove, holder),
                "paper",
                size=17,
            )
        elif knocker := room.knockers.get(holder):
            canvas.beside(words("phones.knocks"), middle.rows(2)[0], 18, align="centre")
            canvas.text(str(knocker.number), middle.at(0.5, 0.66), 56, bold=True, align="centre")
            for key, sign, place in zip(
                ("refuse", "allow"), ("close", "tick"), foot.columns(2, 8), strict=True
            ):
                answer = partial(room.answer_knock, holder, key == "allow")
                button(ui, f"{key} {seat}", place, words(f"phones.{key}"), answer, "paper", sign, 17)
        else:
            canvas.put(art(_code, self._hosting.address_for(holder)), middle.centre, min(middle.w, middle.h))
            short = f"{self._hosting.server.host}/{seat + 1}"
            canvas.text(short, (foot.cx, foot.cy + 8), 19, bold=True, align="centre", width=foot.w)

    def _move_to(self, address: str) -> None:
        trouble = turn_on(self.app, address)
        self._table.meet_phones()
        self._hosting.room.inviting = True
        if trouble:
            self.app.open(Notice(self.app, msg("phones"), trouble))

    def _turn_off(self) -> None:
        self.app.back()
        self.app.turn_phones_off()
