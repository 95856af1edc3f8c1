"""Paints the picture of Bank."""

from compendium.drawing.attire import seat_colour
from compendium.drawing.canvas import Canvas
from compendium.drawing.figures import Pose, paints
from compendium.drawing.kit import Shadow
from compendium.drawing.palette import CARD, GOLD, HAIRLINE, INK, PAPER, SAND, SOFT_INK
from compendium.drawing.scenery import backdrop, face, show_die
from compendium.drawing.shapes import circle, path, rect
from compendium.games.dice.art.seats import lanes
from compendium.games.dice.bank.display import BankHall
from compendium.geometry import Box

_SIGNS = "+−×÷"


def _account(canvas: Canvas, lane: Box, pose: Pose[BankHall], seat: int) -> None:
    now = pose.now
    size = min(50, lane.h - 2)
    if seat not in now.playing:
        canvas.text(pose.say(now.banks), lane.centre, 19, SOFT_INK, True, "centre")
        return
    used = now.used[seat]
    for index, sign in enumerate([*used, *(sign for sign in _SIGNS if sign not in used)]):
        tile = Box.around((lane.x + 34 + 58 * index, lane.cy), 52, size)
        spent = index < len(used)
        canvas.panel(tile, SAND if spent else seat_colour(seat), 8, HAIRLINE if spent else INK)
        text = f"{sign}{now.chain[index + 1]}" if spent else sign
        canvas.text(text, tile.centre, min(26, size * 0.8), SOFT_INK if spent else CARD, True, "centre")
    if now.chain:
        total = str(now.totals[seat]).replace("-", "−")
        canvas.text(f"= {total}", (lane.x + 246, lane.cy), min(32, size * 0.8), INK, True, width=92)


@paints(BankHall)
def paint_bank_hall(canvas: Canvas, box: Box, pose: Pose[BankHall]) -> None:
    now = pose.now
    stone = "#EFE8D8"
    pillars = "".join(rect((22 + 90 * i, 76, 18, 94), 2, stone, INK, 1.2) for i in range(6))
    front = (
        rect((26, 76, 460, 94), 0, "#40525E")
        + pillars
        + path("M10 76L256 8L502 76Z", stone, INK, 1.6)
        + circle(256, 48, 19, GOLD, INK, 1.4)
        + face(256, 47, 1.2)
        + rect((10, 166, 492, 12), 3, stone, INK, 1.2)
    )
    hall = backdrop(canvas, box, "#A9CFE0", "#5E7F8E", front)
    for index in range(5):
        thrown = now.chain[index] if index < len(now.chain) else 0
        latest = index == len(now.chain) - 1
        if latest:
            hall.panel(Box.around((76 + 90 * index, 122), 72, 82), GOLD, 12)
        show_die(hall, thrown, (76 + 90 * index, 123), 68, opacity=1 if thrown else 0.3)
    ledger = Box(12, 294, box.w - 24, 300)
    hall.panel(ledger, PAPER, 12, shadow=Shadow.CONTACT)
    for seat, lane in lanes(hall, ledger.inset(8), pose, 92, now.play.points):
        _account(hall, lane, pose, seat)
