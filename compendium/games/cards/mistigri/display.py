"""Mistigri's table: the offered cards in the middle, and the cat that gets the pairs."""

from dataclasses import dataclass, replace

from compendium.engine import HIDDEN, Game, Moment, hand
from compendium.games.cards.mistigri.rules import DRAWN, ODD_ONE, PAIRED, Mistigri, pairs_of
from compendium.games.display.repeated import GAME_REST, rivals_beaten, with_repetition
from compendium.games.display.seating import along_the_top, card_at, closed_hand, near_hand, rivals
from compendium.games.display.sheets import score_sheet
from compendium.games.display.stills import card, step
from compendium.games.packs import by_rank
from compendium.games.repeated import GAME_ENDED
from compendium.layout import (
    LAID,
    LAY_ALL,
    SCORE_SHEET,
    STEP,
    TILE,
    Box,
    CutOut,
    Display,
    Figure,
    Gesture,
    Group,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Script,
    SeatNote,
    Sheet,
    laying,
)
from compendium.message import Text, msg

_HAND, _BADGES = Box(22, 456, 860, 182), {ODD_ONE: msg("odd-one")}


@dataclass(frozen=True)
class Cat:
    """A black one, in a basket."""


class MistigriDisplay(Display[Mistigri]):
    rests = {DRAWN: 500, PAIRED: 400, GAME_ENDED: GAME_REST}
    pairs_at = (800, 240)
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
        pairs = [code for seat in range(game.players) for code in self.laid(seat)]
        return [
            Pile("pairs", pairs[-8:], Box(716, 190, 170, 100), 62, "fan"),
            Figure(Cat(), Box(716, 240, 170, 186)),
        ]

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        offering = game.offerer if viewpoint.to_move is not None and not viewpoint.unlaid else None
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
            parts += self.own_hand()
        counts = [len(game.table[hand(seat)]) for seat in range(game.players)]
        notes = [
            SeatNote(msg("safe") if seat in game.out else None, n, msg("unit.cards", n=n))
            for seat, n in enumerate(counts)
        ]
        layout = Layout(parts, msg("status"), notes)
        if LAY_ALL in viewpoint.moves:
            pairs = viewpoint.unlaid[viewpoint.near]
            gestures = [Gesture(laying(pair), order) for pair in pairs for order in (pair, pair[::-1])]
            layout = replace(layout, gestures=gestures, prompt=msg("ask.lay"))
        if game.repetition.number > 1:
            layout = replace(layout, peeks=[SCORE_SHEET])
        return with_repetition(layout, game.repetition)

    @staticmethod
    def to_lay(game: Game, seat: int) -> list[Group]:
        cards = game.table[pairs_of(seat)]
        return list(zip(cards[::2], cards[1::2], strict=True))

    def deal_story(self, moment: Moment) -> Text | None:
        if moment != GAME_ENDED:
            return None
        left_with_it = [seat for seat in range(self.game.players) if seat not in self.game.out]
        return msg("story", who=left_with_it)

    def unlaid(self, seat: int) -> list[str]:
        return [code for pair in self.viewpoint.unlaid.get(seat, ()) for code in pair]

    def laid(self, seat: int) -> list[str]:
        return [code for code in self.game.table[pairs_of(seat)] if code not in self.unlaid(seat)]

    def own_hand(self) -> list[Part]:
        """Pairs are no secret, so they can be laid with the rest of the hand covered."""
        viewpoint, near = self.viewpoint, self.viewpoint.near
        held, unlaid = self.game.table[hand(near)], self.unlaid(near)
        if not unlaid:
            return near_hand(viewpoint, by_rank(held), _HAND, 124, choosing=False, badges=_BADGES)
        shown = viewpoint.viewer == near or self.game.table.hands_open
        # By suit, so that the pairs have to be looked for.
        cards = sorted([*unlaid, *(held if shown else ())], key=lambda code: code[::-1])
        cards += [] if shown else [HIDDEN] * len(held)
        return near_hand(replace(viewpoint, viewer=near), cards, _HAND, 124, choosing=True, badges=_BADGES)

    def cheer(self, moment: Moment) -> Point | None:
        return self.pairs_at if moment == LAID else None

    def account(self) -> Sheet:
        game = self.game
        if not game.repetition.is_single:
            return rivals_beaten(game.repetition)
        pairs = [len(game.table[pairs_of(seat)]) // 2 for seat in range(game.players)]
        stories = [
            msg("made-pairs", n=n) if seat in game.out else msg("still-holds", n=len(game.table[hand(seat)]))
            for seat, n in enumerate(pairs)
        ]
        return score_sheet(None, stories, game.scores())
