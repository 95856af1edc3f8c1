"""The table of Liar's Poker: the one hand on its way round, and the ladder of claims."""

from collections.abc import Sequence
from dataclasses import replace

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liars_poker.rules import (
    CLAIMS,
    DONE,
    HAND_SHOWN,
    LOWEST,
    OFFERED,
    PUT_DOWN,
    STOCK,
    TOKEN_PAID,
    LiarsPoker,
    claim_name,
    value,
)
from compendium.games.cards.poker_hands import in_order
from compendium.games.display.figures import Mat
from compendium.games.display.seating import along_the_top, card_at, new_badges
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import fan, step
from compendium.games.packs import RANKS
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Chips,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
)
from compendium.message import Msg, msg


def _ladder(claim: int, live: bool = False, picked: Sequence[str] = ()) -> Sheet:
    def rung(kind: str) -> Row:
        here = claim >= 0 and CLAIMS[claim][0] == kind
        marker = Cell(disc=msg("rank", rank=CLAIMS[claim][1])) if here else ""
        return Row(
            [
                Cell(
                    msg(f"class.{kind}"),
                    spot=kind if live else None,
                    lit=kind in picked,
                    style="bold" if kind in picked else "plain",
                ),
                marker,
            ],
            lit=here and not live,
        )

    return Sheet(None, [rung(kind) for kind in reversed(LOWEST)], (3.4, 1), "lr")


class LiarsPokerDisplay(Display[LiarsPoker]):
    rests = {HAND_SHOWN: 1200, TOKEN_PAID: 2000}
    pictures = Pictures(
        table=Script(4, "done, claim pair 9, accept, KS, done", packs=[["9S", "9H", "4D", "4C", "KS", "JD"]]),
        tile=CutOut(
            [fan("?? ?? ?? ?? ??", Box(6, 70, 250, 170), 110), Paper(_ladder(34), Box(258, 12, 178, 248))],
            TILE,
        ),
        steps=[
            step(claim_name(18), "JS JH 8D 5C 2S"),
            step(msg("step.blind"), "?? ?? ?? ?? ??"),
            CutOut([Paper(_ladder(28), Box(24, 20, 252, 260))], STEP),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        claiming = [move for move in viewpoint.moves if move.startswith("claim")]
        parts: list[Part] = [
            Figure(Mat(), Box(126, 146, 530, 276)),
            Paper(_ladder(game.claim, bool(claiming), viewpoint.picked), Box(664, 146, 222, 276)),
        ]
        places = along_the_top(range(game.players), 200, 110)
        parts += [part for seat, place in places.items() for part in self._seat(seat, place)]
        parts += [
            Chips("middle", game.middle, (70, 400), 44),
            Pile(STOCK, game.table[STOCK], card_at((70, 220), 80), 80),
        ]
        parts += self._hand(max(290, min(500, places[game.turn].cx)))
        if game.claim >= 0:
            parts.append(
                Label(
                    claim_name(game.claim),
                    (390, 166),
                    msg("says", who=game.claimer),
                    "bubble",
                    game.claimer,
                    size=24,
                    width=440,
                )
            )
        if claiming:
            ranks = Row([Cell(msg("rank", rank=rank), style="bold", spot=f"rank {rank}") for rank in RANKS])
            parts.append(Paper(Sheet(None, [ranks], [1] * 13, "c"), Box(126, 352, 530, 70)))
        gestures = [Gesture(move, [move.split()[1], f"rank {move.split()[2]}"]) for move in claiming]
        notes = score_notes(game.lives, "unit.tokens")
        put_down = game.table[PUT_DOWN] if DONE in viewpoint.moves else ()
        return Layout(
            parts,
            msg("status", n=game.showdowns if game.result else game.showdowns + 1),
            notes,
            gestures,
            preselected=DONE if put_down else None,
            retractable=put_down,
            reminder=claim_name(game.claim) if game.claim >= 0 else None,
            source=(70, 220),
        )

    def _seat(self, seat: int, place: Box) -> list[Part]:
        game = self.game
        at, lit = (place.cx, place.bottom - 18), seat == game.turn
        name = Label(msg("name", who=seat), at, seat=seat, size=16, width=place.w, lit=lit)
        return [Chips(f"lives {seat}", game.lives[seat], (place.cx, place.y + 62), 42, seat, False), name]

    def _hand(self, x: float) -> list[Part]:
        """The one hand: at the near edge while the viewer holds it, and else on its way round."""
        game, viewpoint = self.game, self.viewpoint
        held, offered = game.table[hand(game.turn)], game.table[OFFERED]
        down = Pile(PUT_DOWN, game.table[PUT_DOWN], Box(150, 220, 300, 110), 72, "row", face_down=True)
        if held and viewpoint.viewer == game.turn:
            mine = Pile("hand", in_order(held), Box(150, 428, 604, 190), 132, "fan", live=True, hand=True)
            mine = replace(mine, badges=new_badges(game, game.turn))
            return [
                replace(down, face_down=False, live=True),
                mine,
                *([Label(claim_name(value(held)), (452, 641), size=17)] if len(held) == 5 else []),
            ]
        open_ = bool(offered) and HIDDEN not in game.table.known(OFFERED, None)
        return [
            down,
            Pile(
                "hand",
                in_order(held or offered),
                Box.around((x + 60, 520), 460, 190),
                132,
                "fan",
                face_down=not open_,
            ),
        ]

    def label(self, move: str) -> Msg:
        game = self.game
        count = len(game.table[PUT_DOWN])
        if move != DONE:
            return super().label(move)
        return msg("move.draw", n=count) if count else msg("move.keep")

    def account(self) -> Sheet:
        game = self.game
        stories = [
            msg("out-at", n=game.out_at[seat]) if seat in game.out_at else msg("lasts")
            for seat in range(game.players)
        ]
        return score_sheet(None, stories, game.scores())
