"""The table of Žolíky: that of Rummy with a longer hand, and a gauge that also looks for a clean run."""

from collections.abc import Sequence

from compendium.engine import HIDDEN
from compendium.games.cards.melds import Meld
from compendium.games.cards.rummy.deal import STOCK
from compendium.games.cards.rummy.display_table import STOCK_AT, MeldsDisplay, gauge
from compendium.games.cards.zoliky import melds
from compendium.games.cards.zoliky.opening import Opening
from compendium.games.cards.zoliky.rules import FIRST_MELDING_ROUND, TAKE_BOTTOM, Zoliky
from compendium.games.display.seating import card_at
from compendium.games.display.stills import card, fan, step
from compendium.games.packs import JOKER
from compendium.layout import TILE, Box, CutOut, Part, Pictures, Pile, Script, told_apart
from compendium.message import Msg, msg

_BOTTOM_CARD = 56


class ZolikyDisplay(MeldsDisplay[Zoliky]):
    hand_box = Box(22, 444, 860, 164)
    hand_card = 112
    pictures = Pictures(
        table=Script(
            3,
            "draw",
            position={
                "hands": [
                    ["4S", "5S", "6S", "KH", "KD", "X", "9C", "9C", "TC", "2H", "7D", "JH", "AD", "3C"],
                    ["3D", "8D", "QC", "5H", "5C"],
                    ["AS", "4C", "JS", "TH", "2C", "8S", "6D"],
                ],
                "melds": [
                    ["9H", "TH", "JH"],
                    ["QC", "QD", "QS"],
                    ["7C", "7H", "X"],
                    ["JD", "QD", "KD", "AD"],
                    ["2S", "X", "4S"],
                ],
                "opened": [1, 2],
                "discards": ["4D", "2D"],
                "stock": ["KC"],
                "round": 8,
            },
        ),
        tile=CutOut(
            [
                fan("9S TS JS QS KS AS 7D 7C 7H", Box(10, 26, 428, 150), 96),
                card(JOKER, (172, 178), 116, -10),
                card(JOKER, (278, 178), 116, 10),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.draw"), f"{HIDDEN} 8D"),
            step(msg("step.clean"), "JH QH KH AH"),
            step(msg("step.joker"), "5C X 7C"),
        ],
    )

    def best_melds(self, cards: Sequence[str]) -> Sequence[Meld]:
        return melds.best_melds(cards)

    def worth_as_meld(self, cards: Sequence[str]) -> int:
        whole = (meld for meld in melds.melds_in(cards) if len(meld) == len(cards))
        return max(map(melds.meld_value, whole), default=0)

    def spots(self, cards: Sequence[str]) -> list[str]:
        return told_apart(cards)

    def towards_opening(self, cards: Sequence[str]) -> Part:
        game, least = self.game, self.game.minimum
        begun = game.begun if game.turn == self.viewpoint.near else None
        opening = begun or Opening(least)
        points = least - opening.points + sum(map(melds.meld_value, melds.best_melds(cards)))
        if opening.is_possible(cards):
            title = "gauge.enough" if game.may_meld() else "gauge.soon"
            return gauge(msg(title, n=FIRST_MELDING_ROUND), f"{max(points, least)} / {least}", least, least)
        has_run = not opening.clean_run or any(map(melds.is_clean_run, melds.melds_in(cards)))
        title = "gauge.no-clean-run"
        if has_run:
            title = "gauge.clean-run" if points < least else "gauge.not-together"
        return gauge(msg(title), f"{points} / {least}", min(points, least), least)

    def piles(self) -> list[Part]:
        """The bottom card lies across the stock, where it can be seen and taken."""
        bottom = self.game.table[STOCK][:1] if self.game.bottom_shows else ()
        if not bottom:
            return super().piles()
        box = card_at((STOCK_AT[0] - 14, STOCK_AT[1] + 26), _BOTTOM_CARD)
        return [*super().piles(), Pile("bottom", bottom, box, _BOTTOM_CARD, angle=-8, spot=TAKE_BOTTOM)]

    def status(self) -> Msg:
        status = super().status()
        return status.with_args(round=min(self.game.round, self.game.turns_each))
