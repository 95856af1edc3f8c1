"""Swelling's table, at which each player is a balloon."""

from dataclasses import dataclass

from compendium.engine import hand
from compendium.engine.script import dealt
from compendium.games.cards.swelling.rules import (
    DRAWN,
    GONE,
    LAST_TRICK,
    STOCK,
    STOCK_RAN_OUT,
    TRICK,
    TRICK_WON,
    Swelling,
)
from compendium.games.display.figures import Mat
from compendium.games.display.seating import along_the_top, card_at, near_hand
from compendium.games.display.sheets import score_notes, score_sheet
from compendium.games.display.stills import step
from compendium.games.packs import ACE_LOW, by_suit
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
    Sheet,
    Token,
)
from compendium.message import msg


@dataclass(frozen=True)
class Balloon:
    seat: int
    cards: int
    string: float = 0


def _balloon(box: Box, seat: int, cards: int, string: float = 0) -> Figure:
    return Figure(Balloon(seat, cards, string), box, duration=400)


class SwellingDisplay(Display[Swelling]):
    rests = {DRAWN: 0, STOCK_RAN_OUT: 800, TRICK_WON: 900}
    pictures = Pictures(
        table=Script(
            4,
            "9H, KH, swell, 2H, 4C, 9C",
            packs=[
                dealt(
                    "9H 2C 3C 4S 5S 6S 7D 8D JC",
                    "KH 4C 3H 7S 8S 9S 2D 3D 4D",
                    "9C TC 5D 6D TD JD QD 2S 3S",
                    "2H 4H 5H 5C 6C TS JS QS KS",
                    then="7C 8C KD AS 7H",
                )
            ],
        ),
        tile=CutOut(
            [
                _balloon(Box(10, 10, 220, 256), 0, 18),
                _balloon(Box(190, 40, 150, 220), 1, 7),
                _balloon(Box(310, 60, 130, 200), 2, 2),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.follow"), "9H 4H KH"),
            CutOut([_balloon(Box(20, 10, 260, 280), 1, 16)], STEP),
            step(msg("step.last"), "AS"),
        ],
    )

    def _balloons(self) -> list[Part]:
        game, viewpoint = self.game, self.viewpoint
        parts: list[Part] = []
        for seat, place in along_the_top(game.round_from(viewpoint.near), 200, 200).items():
            if seat != viewpoint.near and game.table.hands_open:
                row = Box.around((place.cx, place.bottom - 50), place.w - 12, 50)
                parts.append(Pile(hand(seat), game.table[hand(seat)], row, 34, "row"))
            elif seat != viewpoint.near:
                parts.append(
                    Pile(
                        hand(seat),
                        game.table[hand(seat)],
                        card_at((place.cx, place.bottom - 48), 24),
                        24,
                        face_down=True,
                    )
                )
            name = Label(
                msg("name", who=seat),
                (place.cx, place.bottom - 8),
                size=15,
                width=place.w + 4,
                lit=seat == viewpoint.to_move,
            )
            air = Box(place.x - 8, place.y, place.w + 16, place.h - (80 if game.table.hands_open else 56))
            # In a crowd every other balloon floats higher, so that each has room to swell.
            string = 0.0
            if place.w < 120:
                string = 0.0 if (seat - viewpoint.near) % 2 else 48.0
                air = Box(air.x - 14, air.y - 8, air.w + 28, air.h + 8 - string)
            parts += [_balloon(air, seat, game.scores()[seat], string), name]
        return parts

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        parts = [Figure(Mat(), Box(150, 234, 640, 194)), *self._balloons()]
        trick = game.table[TRICK]
        pitch = min(112, 560 / game.players)
        for nth in range(game.players):
            x = 470 + pitch * (nth - (game.players - 1) / 2)
            place = card_at((x, 318), 104)
            if nth < len(trick):
                parts.append(Pile(f"trick {nth}", [trick[nth]], place, 104))
            elif pitch > place.w:
                parts.append(Pile(f"to come {nth}", [], place, 104, outline=""))
            parts.append(Token((game.leader + nth) % game.players, (x - 30, 410), 26))
        parts += [
            Pile(STOCK, game.table[STOCK], card_at((78, 318), 96), 96, outline=""),
            Label(len(game.table[STOCK]), (78, 372)),
            Pile(GONE, game.table[GONE], card_at((846, 318), 64), 64, face_down=True),
            *near_hand(
                viewpoint,
                by_suit(game.table[hand(viewpoint.near)], ACE_LOW),
                Box(22, 452, 860, 186),
                126,
                choosing=True,
            ),
        ]
        notes = score_notes(game.scores(), "unit.cards")
        reminder = msg("led", suit=trick[0][1]) if trick else None
        return Layout(
            parts,
            msg("status", n=min(game.tricks + 1, LAST_TRICK), of=LAST_TRICK),
            notes,
            reminder=reminder,
            on_phone=[part for part in parts if isinstance(part, Pile) and part.name.startswith("trick")],
            source=(78, 318),
        )

    def account(self) -> Sheet:
        game = self.game
        return score_sheet(
            msg("account"), [msg("still-holds", n=score) for score in game.scores()], game.scores()
        )
