"""Donkey's table, with the ears on whoever holds the most cards."""

from dataclasses import dataclass
from math import ceil

from compendium.engine import hand
from compendium.games.cards.donkey.rules import CARD_FITS, STOCK, TURN, Donkey
from compendium.games.display.figures import Mat
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import fan, step
from compendium.games.packs import ACE_LOW, SUIT_ORDER, by_suit
from compendium.layout import (
    CARD_ASPECT,
    STEP,
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Order,
    Part,
    Pictures,
    Pile,
    Script,
    Sheet,
)
from compendium.message import Msg, msg


@dataclass(frozen=True)
class DonkeyHead:
    """The mark of whoever holds the most cards."""


def _ears(box: Box) -> Figure:
    return Figure(DonkeyHead(), box, key="donkey", duration=300)


_LATER_STEPS = [step(msg("step.rise"), "AH 2H 3H 4H"), CutOut([_ears(Box(40, 18, 220, 264))], STEP)]


class DonkeyDisplay(Display[Donkey]):
    rests = {CARD_FITS: 200}
    pictures = Pictures(
        table=Script(3, ", ".join([TURN] * 25), seed=4),
        tile=CutOut([_ears(Box(16, 16, 200, 240)), fan("AH 2H 3H", Box(216, 56, 220, 170), 116)], TILE),
        steps=[step(msg("step.draw"), "??"), *_LATER_STEPS],
        steps_with={
            ("deal", "all-first"): [step(msg("option.deal.all-first"), "9C 2H KD 5S"), *_LATER_STEPS]
        },
    )

    def label(self, move: str) -> Msg:
        game = self.game
        return msg("move.draw" if game.table[STOCK] else "move.lay")

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        stock, *piles = Box(60, 26, 784, 180).columns(5)
        parts: list[Part] = [Pile(STOCK, game.table[STOCK], stock.moved(-24, 0), 120, outline="")]
        parts += [
            Pile(suit, game.table[suit], box, 120, outline=msg("card", card=f"A{suit}"))
            for suit, box in zip(SUIT_ORDER, piles, strict=True)
        ]
        across = 2 if game.players > 3 else 1
        most = max(game.scores())
        places = [
            box
            for row in Box(20, 226, 864, 420).rows(ceil(game.players / across), 6)
            for box in row.columns(across, 12)
        ]
        for seat, place in zip(range(game.players), places, strict=False):
            held, width = by_suit(game.table[hand(seat)], ACE_LOW), min(110, (place.h - 10) * CARD_ASPECT)
            # The row begins at its owner's name.
            cards = Box(place.x + 150, place.y, min(place.w - 158, 1.07 * width * len(held)), place.h)
            name = (place.x + 76, place.cy + 27)
            parts += [
                Figure(Mat(), place),
                Pile(hand(seat), held, cards, width, "row"),
                Label(msg("name", who=seat), name, seat=seat, width=140, lit=seat == viewpoint.to_move),
            ]
            if most and game.scores().index(most) == seat and game.scores().count(most) == 1:
                parts.append(_ears(Box.around((place.x + 76, place.cy - 22), 54, 65)))
        notes = score_notes(game.scores(), "unit.cards")
        return Layout(parts, msg("status", n=len(game.table[STOCK])), notes, order=Order(msg("by-itself")))

    def account(self) -> Sheet:
        game = self.game
        stories = [
            msg("went-out", n=game.out[seat]) if seat in game.out else msg("still-holds", n=n)
            for seat, n in enumerate(game.scores())
        ]
        return score_sheet(None, stories, game.scores())
