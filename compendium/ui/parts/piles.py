"""Cards in stacks, rows, fans and columns."""

from dataclasses import replace
from functools import partial
from math import cos, radians, sin

from pygame import BLEND_RGB_MULT, Surface

from compendium.drawing import cards, dominoes, icons, palette
from compendium.drawing.kit import Art, Shadow, art, cached, svg
from compendium.engine import HIDDEN
from compendium.geometry import rotated
from compendium.layout import Box, Pile, Point
from compendium.text.translate import Words
from compendium.ui.parts.brush import Brush, Marks, Renderer, Sprite
from compendium.ui.parts.pointers import area_spot, bulb
from compendium.ui.widgets.buttons import caption

_RAISED = 26
_SMALL = 70
_THICKEST = 5
# How much of its height a covered card of a column shows.
_FACE_STEP, _BACK_STEP, _LEAST_BACK_STEP = 0.27, 0.1, 0.052


@cached
def _plain(width: int, face: Art) -> Surface:
    """Kept, as a card takes a new angle or mark at every turn."""
    return face.at(width)


@cached
def _edge(width: int, height: int, mark: str) -> Surface:
    view = 200, 200 * height / width
    edges = {"offered": [(palette.GOLD, 6)], "picked": [(palette.GOLD, 10)]}
    rings = "".join(
        f'<rect x="{line / 2}" y="{line / 2}" width="{200 - line}" height="{view[1] - line}" '
        f'rx="{15 - line / 2}" fill="none" stroke="{colour}" stroke-width="{line}"/>'
        for colour, line in edges.get(mark, [(palette.GOLD, 14), (palette.INK, 7)])
    )
    return svg(width, view, rings)


def _card(width: int, face: Art, mark: str) -> Surface:
    """A card as it is, `dim`, or with an edge: `offered`, `picked` or `focused`."""
    image = _plain(width, face).copy()
    if mark == "dim":
        image.fill((222, 217, 204), special_flags=BLEND_RGB_MULT)
    elif mark:
        image.blit(_edge(*image.size, mark))
    return image


def card_art(code: str, width: float, words: Words, wide_index: bool = False) -> Art:
    if words.has_dominoes:
        return art(dominoes.domino_back) if code == HIDDEN else art(dominoes.domino, code)
    if code == HIDDEN:
        return art(cards.card_back)
    if name := words.pictured(code):
        # Imported late, to keep it out of the start.
        from compendium.drawing.picture_cards import picture_card, picture_card_small

        return art(picture_card_small, code) if width < _SMALL else art(picture_card, code, name)
    if width < _SMALL and not wide_index:
        return art(cards.card_small, code, words("court-letters"))
    return art(cards.card_face, code, words("court-letters"), wide_index)


def _places(pile: Pile) -> list[tuple[Point, float]]:
    """The centre and angle of each card."""
    count, box, width, height = len(pile.cards), pile.box, pile.width, pile.height
    if pile.spread == "stack":
        lifts = [
            max(0, index - max(0, count - _THICKEST)) - min(count, _THICKEST) + 1 for index in range(count)
        ]
        return [((box.cx - 1.3 * lift, box.cy - 1.7 * lift), pile.angle) for lift in lifts]
    if pile.spread == "column":
        covered = pile.cards[:-1]
        backs = covered.count(HIDDEN)
        # Face-down cards give up their room first.
        spare = (box.h - height) / height - _FACE_STEP * (len(covered) - backs)
        back_step = max(_LEAST_BACK_STEP, min(_BACK_STEP, spare / (backs or 1)))
        steps = [height * (back_step if card == HIDDEN else _FACE_STEP) for card in covered]
        squeeze = min(1, (box.h - height) / (sum(steps) or 1))
        return [((box.cx, box.y + height / 2 + squeeze * sum(steps[:i])), 0) for i in range(count)]
    fan = pile.spread == "fan"
    sweep = min(2.4 * (count - 1), 18) if pile.live or width > 100 else min(7 * (count - 1), 46)
    room = box.w - width - (height if fan else 0) * sin(radians(sweep / 2))
    step = max(0, min(width * (0.62 if fan else 1.07), room / max(1, count - 1)))
    places = []
    for index in range(count):
        share = index / (count - 1) - 0.5 if count > 1 else 0
        x, angle = share * step * (count - 1), (share if fan else 0) * sweep
        dx, dy = rotated((x, x * sin(radians(angle)) / 2), pile.angle)
        places.append(((box.cx + dx, box.cy + dy), round(2 * (angle + pile.angle)) / 2))
    return places


def _empty_place(pile: Pile) -> Box:
    centre = (pile.box.cx, pile.box.y + pile.height / 2) if pile.spread == "column" else pile.box.centre
    return Box.around(centre, pile.width, pile.height)


def extent(pile: Pile) -> Box:
    centres = [centre for centre, _ in _places(pile)] or [_empty_place(pile).centre]
    return Box.spanning(centres).inset(-pile.width / 2, -pile.height / 2)


def _stance(pile: Pile, spot: str, marks: Marks) -> tuple[str, float]:
    """A live card's mark, and how far it stands up."""
    if spot in marks.picked:
        return "picked", (_RAISED if pile.hand else 0)
    if not marks.acting or marks.quiet:
        return "", 0
    if marks.selecting:
        return ("offered" if marks.picked and spot in marks.offered else ""), 0
    if spot in marks.offered:
        return "offered", (_RAISED if pile.hand and not marks.offered >= set(pile.card_spots) else 0)
    choosing = pile.hand and not marks.offered.isdisjoint(pile.card_spots)
    return ("dim" if choosing else ""), 0


class PileRenderer(Renderer[Pile]):
    def under(self, brush: Brush, part: Pile, before: Pile, progress: float) -> None:
        if part.outline is not None:
            place = _empty_place(part).inset(2)
            brush.canvas.panel(place, palette.SHADOW, part.width * 0.075, opacity=0.16)
            brush.canvas.panel(place, None, part.width * 0.075, palette.CREAM, 2, opacity=0.4)
            text, faint = brush.words.say(part.outline), palette.mix(palette.CREAM, palette.GREEN, 0.3)
            if len(text) <= 2:
                brush.canvas.text(text, place.centre, part.width * 0.42, faint, True, "centre")
            else:
                words = Box(place.x + 5, place.cy - 22, place.w - 10, 64)
                brush.canvas.paragraph(text, words, 16, palette.CREAM, align="centre")
        if part.spot:
            brush.spot(part.spot, extent(part))

    def sprites(self, part: Pile, words: Words, marks: Marks) -> list[Sprite]:
        sprites, top = [], len(part.cards) - 1
        for index, (centre, angle) in enumerate(_places(part)):
            card = HIDDEN if part.face_down else part.cards[index]
            live = part.live and card != HIDDEN and (part.spread != "stack" or index == top)
            spot = part.card_spots[index]
            mark, lift = _stance(part, spot, marks) if live else ("", 0)
            face = card_art(card, part.width, words, part.spread == "column")
            drawn_from = index == top and part.spot in marks.offered and not marks.picked
            sprites.append(
                Sprite(
                    art(_card, face, mark),
                    (centre[0] + lift * sin(radians(angle)), centre[1] - lift * cos(radians(angle))),
                    part.width,
                    home=part.name,
                    kin="card",
                    look=card,
                    angle=angle,
                    shadow=Shadow.CONTACT if part.spread in ("stack", "column") else Shadow.RESTING,
                    buried=part.spread == "stack" and index <= top - _THICKEST,
                    handle=spot if live else part.spot if drawn_from else None,
                    touch=partial(_touch, part, spot, face) if live else None,
                )
            )
        return sprites

    def over(self, brush: Brush, part: Pile) -> None:
        marks = brush.marks
        if part.spot and (part.spot in marks.offered or part.spot in marks.hinted):
            # Framed over the cards; a click on one that leads nowhere still reaches the pile.
            cards_lead_on = part.live and not marks.offered.isdisjoint(part.card_spots)
            shown = extent(part)
            painter = replace(brush, spot=lambda *_: brush.spot(part.spot, Box(shown.cx, shown.cy, 0, 0)))
            area_spot(painter if cards_lead_on else brush, part.spot, shown, part.width * 0.075)
        if part.badges or marks.hinted:
            for spot, sprite in zip(part.card_spots, self.sprites(part, brush.words, marks), strict=True):
                if not sprite.buried:
                    _tag(brush, part, spot, sprite)


def _tag(brush: Brush, pile: Pile, spot: str, sprite: Sprite) -> None:
    def on_card(across: float, down: float) -> Point:
        dx, dy = rotated((across * sprite.width, down * pile.height), sprite.angle)
        return sprite.centre[0] + dx, sprite.centre[1] + dy

    if spot in pile.badges and not pile.face_down:
        text, at = brush.words.say(pile.badges[spot]), on_card(-0.26, 0.5)
        is_icon = pile.badges[spot] in icons.NAMES
        tag = Box.around(at, 30 if is_icon else brush.canvas.measure(text, 15, True) + 14, 24)
        brush.canvas.panel(tag, palette.PALE_GOLD, 12, palette.INK, 1.2)
        caption(brush.canvas, tag, "" if is_icon else text, text if is_icon else None, 15, palette.INK)
    if sprite.touch and spot in brush.marks.hinted:
        bulb(brush.canvas, on_card(0, -0.42) if pile.spread == "column" else on_card(-0.3, -0.56))


def _touch(pile: Pile, spot: str, face: Art, brush: Brush, sprite: Sprite) -> Sprite:
    box = Box.around(sprite.centre, sprite.width, pile.height)
    touch = brush.spot(spot, box, sprite.angle)
    usable = spot in brush.marks.offered or brush.marks.selecting
    if touch.focused:
        sprite = replace(sprite, picture=art(_card, face, "focused"))
    if pile.hand and (touch.focused or (touch.hovered and usable)):
        sprite = replace(sprite, centre=(sprite.centre[0], sprite.centre[1] - (20 if touch.focused else 9)))
    return sprite
