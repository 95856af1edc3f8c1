"""The poker table, with each hand's open cards beside its hidden one."""

from dataclasses import replace

from compendium.engine import hand
from compendium.engine.script import dealt
from compendium.games.cards.poker.display import PokerDisplay
from compendium.games.cards.stud_poker.rules import DEALT, Stud
from compendium.games.display.stills import card, step
from compendium.layout import TILE, CutOut, Layout, Part, Pictures, Pile, Script
from compendium.message import Text, msg


class StudDisplay(PokerDisplay):
    rests = {**PokerDisplay.rests, DEALT: 500}
    game: Stud
    pictures = Pictures(
        table=Script(
            4,
            "9S, KD, 7H, QC, check, check, check, check, check, check, check, check",
            packs=[dealt("9S AS", "KD 4C", "7H 7C", "QC JC", then="9H 2D 8H TC KS 5D 3S 9C")],
        ),
        tile=CutOut(
            [
                card("??", (86, 150), 130, -10),
                *(card(code, (160 + 70 * n, 136), 130) for n, code in enumerate(("9S", "9H", "KD", "AC"))),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.one-up"), "?? 9S"),
            step(msg("step.more"), "?? 9S 9H KD"),
            step(msg("class.three"), "9C 9S 9H KD AC"),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        usual = super().layout()
        seats = {hand(seat): seat for seat in game.betting.still_in}
        parts: list[Part] = []
        for part in usual.parts:
            if not isinstance(part, Pile) or part.name not in seats:
                parts.append(part)
                continue
            seat = seats[part.name]
            down = [code for code in game.table[part.name] if code not in game.face_up[seat]]
            badges: dict[str, Text] = (
                dict.fromkeys(down, msg("hole"))
                if seat == viewpoint.viewer and game.face_up[seat] and not game.shown
                else {}
            )
            if game.phase and seat == game.leader() and not game.shown:
                badges[game.face_up[seat][-1]] = "crown"
            choosing, near = game.phase == 0 and seat == viewpoint.viewer, seat == viewpoint.near
            parts.append(
                replace(
                    part,
                    cards=[*down, *game.face_up[seat]],
                    box=part.box if near or game.shown else part.box.inset(-8, 0),
                    spread="fan" if near else "row",
                    live=choosing,
                    hand=choosing,
                    badges=badges,
                )
            )
        return replace(usual, parts=parts)
