"""Mistigri's table: the offered cards in the middle, and the cat that gets the pairs."""

from dataclasses import dataclass

from compendium.engine import HIDDEN, hand
from compendium.games.cards.mistigri.rules import DRAWN, ODD_ONE, PAIRED, Mistigri
from compendium.games.display.repeated import GAME_REST, rivals_beaten, with_repetition
from compendium.games.display.seating import along_the_top, card_at, closed_hand, near_hand, rivals
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import card, step
from compendium.games.packs import by_rank
from compendium.games.repeated import GAME_ENDED
from compendium.layout import (
    STEP,
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Script,
    SeatNote,
    Sheet,
)
from compendium.message import msg


@dataclass(frozen=True)
class Cat:
    """A black one, in a basket."""


class MistigriDisplay(Display[Mistigri]):
    rests = {DRAWN: 500, PAIRED: 400, GAME_ENDED: GAME_REST}
    pictures = Pictures(
        table=Script(4, "pick 1", seed=3),
        tile=CutOut([Figure(Cat(), Box(20, 10, 230, 252)), card(ODD_ONE, (340, 136), 150, 9)], TILE),
        steps=[
            step(msg("step.pairs"), "9S 9C"),
            step(msg("step.draw"), "?? ?? ?? ??"),
            CutOut([Figure(Cat(), Box(30, 16, 240, 264))], STEP),
        ],
    )

    def middle(self, places: dict[int, Box]) -> list[Part]:
        """What becomes of the pairs."""
        game = self.game
        pairs = [code for seat in range(game.players) for code in game.table[f"pairs {seat}"]]
        return [
            Pile("pairs", pairs[-8:], Box(716, 190, 170, 100), 62, "fan"),
            Figure(Cat(), Box(716, 240, 170, 186)),
        ]

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        offering = game.offerer if viewpoint.to_move is not None else None
        places = along_the_top(rivals(game, viewpoint), 200, 116)
        parts: list[Part] = []
        for seat, place in places.items():
            *cards, name = closed_hand(game, seat, place, seat == viewpoint.to_move)
            parts += [name] if seat == offering else [*cards, name]
        parts += self.middle(places)
        if offering is not None:
            count = len(game.table[hand(offering)])
            for n in range(count):
                at = (360 + (n - (count - 1) / 2) * min(96, 540 / count), 326)
                parts.append(Pile(f"offered {n}", [HIDDEN], card_at(at, 104), 104, spot=f"pick {n + 1}"))
            parts.append(Label(msg("offers", who=offering), (360, 424), seat=offering, style="felt"))
        if offering != viewpoint.near or viewpoint.viewer == viewpoint.near:
            mine = by_rank(game.table[hand(viewpoint.near)])
            parts += near_hand(
                viewpoint, mine, Box(22, 456, 860, 182), 124, choosing=False, badges={ODD_ONE: msg("odd-one")}
            )
        counts = [len(game.table[hand(seat)]) for seat in range(game.players)]
        notes = [
            SeatNote(msg("safe") if seat in game.out else None, n, msg("unit.cards", n=n))
            for seat, n in enumerate(counts)
        ]
        return with_repetition(Layout(parts, msg("status"), notes), game.repetition)

    def account(self) -> Sheet:
        game = self.game
        if not game.repetition.is_single:
            return rivals_beaten(game.repetition)
        pairs = [len(game.table[f"pairs {seat}"]) // 2 for seat in range(game.players)]
        stories = [
            msg("made-pairs", n=n) if seat in game.out else msg("still-holds", n=len(game.table[hand(seat)]))
            for seat, n in enumerate(pairs)
        ]
        return score_sheet(None, stories, game.scores())
