"""The table of Old Bachelor, with each player's pairs and the order in which they went out."""

from compendium.games.cards.mistigri.display import MistigriDisplay
from compendium.games.cards.mistigri.rules import ODD_ONE, pairs_of
from compendium.games.display.figures import Hat
from compendium.games.display.stills import card, fan, step
from compendium.layout import TILE, Box, CutOut, Figure, Label, Part, Pictures, Pile, Script
from compendium.message import msg


class OldBachelorDisplay(MistigriDisplay):
    pairs_at = (110, 430)
    pictures = Pictures(
        table=Script(4, "pick 1, pick 2, pick 1, pick 1", seed=5),
        tile=CutOut(
            [
                fan("KH QH", Box(10, 50, 220, 190), 126),
                card(ODD_ONE, (340, 166), 126, 6),
                Figure(Hat("top"), Box(290, 6, 116, 92)),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.pairs"), "KH KD"),
            step(msg("step.draw"), "?? ?? ?? ??"),
            step(msg("odd-one"), ODD_ONE),
        ],
    )

    def middle(self, places: dict[int, Box]) -> list[Part]:
        game = self.game
        parts: list[Part] = [Figure(Hat("top"), Box(730, 270, 150, 120))]
        for seat in range(game.players):
            place = places.get(seat, Box(16, 286, 190, 100))
            parts.append(
                Pile(pairs_of(seat), self.laid(seat), Box(place.x, place.bottom + 6, place.w, 66), 44, "row")
            )
            if seat in game.out and not self.unlaid(seat):
                rank = 1 + sum(moment < game.out[seat] for moment in game.out.values())
                parts.append(Label(f"{rank}.", place.at(0.5, 0.4), sign="trophy", size=26, lit=True))
        return parts
