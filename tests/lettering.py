"""Watches what is written on the window, to find text that is cut short, off the screen or on other text."""

from itertools import combinations

import pygame

from compendium.drawing import lettering
from compendium.drawing.canvas import Canvas


def text_faults(screen, monkeypatch):
    """Draw the screen once, and list what is wrong with its text."""
    window, written, faults, images = screen.ui.canvas.surface, [], [], []
    text, panel, lettered = Canvas.text, Canvas.panel, lettering.lettered

    def watch_lettering(line, *style):
        images.append((line, lettered(line, *style)))
        return images[-1][1]

    def watch_text(canvas, line, at, size, colour="#000000", bold=False, align="left", width=None):
        taken = text(canvas, line, at, size, colour, bold, align, width)
        shown, image = images[-1]
        if shown != line:
            faults.append(f"cut short: {line}")
        if canvas.surface is window and canvas.origin == (0, 0) and line.strip():
            x, y = canvas.point(at)
            share = {"left": 0, "centre": 0.5, "right": 1}[align]
            ink = image.get_bounding_rect(128).move(x - canvas.px(taken * share), y - image.height // 2)
            ink.width = min(ink.width, canvas.px(taken))
            area = window.get_clip()
            if (
                ink.left < area.left
                or ink.right > area.right
                or (area == window.get_rect() and not area.contains(ink))
            ):
                faults.append(f"clipped: {line}")
            written.append((line, ink.clip(area)))
        return taken

    def watch_panel(canvas, box, fill, *style, opacity=1, **more):
        if canvas.surface is window and fill and opacity == 1:
            covered = canvas.rect(box).clip(window.get_clip())
            written[:] = [(line, ink) for line, ink in written if not covered.colliderect(ink) or box.w < 150]
        panel(canvas, box, fill, *style, opacity=opacity, **more)

    screen.app.draw()
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", watch_text)
        patch.setattr(Canvas, "panel", watch_panel)
        patch.setattr(lettering, "lettered", watch_lettering)
        screen.app.draw()
    for (one, ink), (other, more) in combinations(written, 2):
        # A title and its shadow are the same words.
        if one != other and ink and more and pygame.Rect(ink).inflate(-2, -2).colliderect(more):
            faults.append(f"overlap: {one} / {other}")
    return faults
