"""Liar's table: the claim in a bubble over the pile, and a "Liar!" button that goes from seat to seat."""

from dataclasses import dataclass
from typing import Literal

from compendium.engine import HIDDEN, hand
from compendium.games.cards.liar.rules import CALLED, CARD_TURNED, LEAD, PILE, Liar
from compendium.games.display.figures import Mat, Ring
from compendium.games.display.seating import card_at, closed_hand, near_hand, rivals, round_the_table
from compendium.games.display.sheets import column_heads, name_cell, score_notes
from compendium.games.display.stills import card
from compendium.games.packs import SUITS, by_rank, by_suit
from compendium.layout import (
    FELT,
    STEP,
    TILE,
    Action,
    Box,
    Cell,
    CutOut,
    Display,
    Figure,
    Gesture,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Point,
    Row,
    Script,
    Sheet,
    Viewpoint,
)
from compendium.message import Msg, Text, msg

_BUZZER = "buzzer"
_CARD = 92
_PILE_Y = 318
_NEAR_VOICE = (730, 384)
_BUZZER_SIZE = 92


Mood = Literal["plain", "wanted", "true", "false"]


@dataclass(frozen=True)
class Bubble:
    """It shows, large, the suit or else the rank that a card is said to be."""

    suit: str
    rank: Text
    words: Text
    seat: int | None
    mood: Mood


@dataclass(frozen=True)
class Buzzer:
    """A big red button, which slides to wherever it is wanted."""

    words: Text
    at: Point
    size: float


def _bubble(box: Box, claim: str, words: Text, seat: int | None = None, mood: Mood = "plain") -> Figure:
    if claim in SUITS:
        return Figure(Bubble(claim, "", words, seat, mood), box)
    return Figure(Bubble("", msg("sign", claim=claim), words, seat, mood), box)


def _buzzer(at: Point, size: float) -> Figure:
    """Its box is the whole felt, so that it stays one figure as it slides."""
    return Figure(Buzzer(msg("move.liar"), at, size), FELT, duration=260)


def _claiming(claim: str) -> CutOut:
    said = _bubble(Box(30, 14, 240, 100), claim, msg("said", claim=claim))
    return CutOut([card("7H", (108, 204), 112, -8), card(HIDDEN, (186, 206), 112, 6), said], STEP)


class LiarDisplay(Display[Liar]):
    rests = {CALLED: 500, CARD_TURNED: 1700}
    pictures = Pictures(
        table=Script(
            4,
            "7H, 8C, believe, believe, believe, KD, believe, believe, believe, TS, believe, believe, believe",
            packs=[["7H", "8C", "KD", "TS", "JH"]],
        ),
        tile=CutOut(
            [
                card("7H", (84, 180), 104, -12),
                card(HIDDEN, (150, 180), 104, -2),
                card(HIDDEN, (204, 184), 104, 9),
                _bubble(Box(46, 8, 220, 96), "9", msg("said", claim="9")),
                _buzzer((356, 156), 156),
            ],
            TILE,
        ),
        steps=[
            CutOut([card("7H", (150, 150), 150, -4)], STEP),
            _claiming("8"),
            CutOut(
                [card(HIDDEN, (84, 186), 112, -10), card("KD", (132, 190), 112, 4), _buzzer((214, 88), 144)],
                STEP,
            ),
        ],
    ).under("claim", "suit", {2: _claiming("H")})

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        others = rivals(game, viewpoint)
        places = round_the_table(others, *((168, 122) if len(others) > 4 else (210, 142)))
        acting = game.turn if game.asked is None else game.asked
        parts: list[Part] = [Figure(Ring(), Box.around((452, _PILE_Y), 440, 216))]
        for seat, place in places.items():
            parts += closed_hand(game, seat, place, lit=seat == acting and not game.result)
        parts += [*_pile(game), *_own_hand(game, viewpoint), *_voices(game, viewpoint, places)]
        answers = () if game.asked is None else viewpoint.moves
        return Layout(
            parts,
            msg("status", n=game.laid, limit=game.limit),
            score_notes(game.scores(), "unit.cards"),
            gestures=[Gesture("liar", [_BUZZER]), *(Gesture(move, [move]) for move in answers)],
            actions=[Action(move, self.label(move)) for move in answers],
            # To believe a last card is to lose.
            preselected="believe" if game.table[hand(game.turn)] else "liar",
            advice=_warning(game),
            reminder=msg("reminder", claim=game.claim_after(1)) if game.claim else None,
            source=(452, _PILE_Y),
        )

    def account(self) -> Sheet:
        game = self.game
        rows = [column_heads("left", "caught", "right-calls", "wrong-calls")]
        for seat, (left, record) in enumerate(zip(game.scores(), game.reputations, strict=True)):
            name, score = name_cell(seat), Cell(left, style="bold")
            rows.append(Row([name, score, record.caught, record.right_calls, record.wrong_calls]))
        note = msg("account.limit", n=game.limit) if game.laid >= game.limit and all(game.scores()) else None
        return Sheet(msg("account"), rows, (1.4, 1.1, 1.4, 1.3, 1.3), "lc", note=note)


def _warning(game: Liar) -> Msg | None:
    if game.asked is None:
        return None
    if not game.table[hand(game.turn)]:
        return msg("last-card", who=game.turn)
    return msg("at-stake", n=len(game.table[PILE]) + 1)


def _pile(game: Liar) -> list[Part]:
    lead, laid = game.table[LEAD], game.table[PILE]
    if not lead:
        return [Pile(LEAD, [], card_at((452, _PILE_Y), _CARD), _CARD, outline=msg("new-pile"))]
    # The card in question lies apart from those that can no longer be doubted.
    settled = laid if game.asked is None else laid[:-1]
    spread = Box(346, _PILE_Y - 70, _CARD + min(16 * max(0, len(settled) - 1), 56), 140)
    top = card_at((556, _PILE_Y), _CARD)
    return [
        Pile(LEAD, lead, card_at((338, _PILE_Y), _CARD), _CARD, angle=-7),
        Pile(PILE, settled, spread, _CARD, "row", face_down=True),
        Pile("top", laid[len(settled) :], top, _CARD, face_down=game.verdict is None, outline="?"),
        Label(msg("in-pile", n=len(laid) + 1), (452, _PILE_Y + 83), style="felt", size=16),
        _claim(game),
    ]


def _claim(game: Liar) -> Figure:
    box = Box(388, 166, 216, 86)
    if game.asked is None:
        wanted = game.claim if game.result else game.claim_after(1)
        return _bubble(box, wanted, msg("wanted", claim=wanted), mood="wanted")
    if game.verdict is None:
        return _bubble(box, game.claim, msg("said", claim=game.claim), game.claimant)
    mood: Mood = "true" if game.verdict else "false"
    return _bubble(box, game.claim, msg(f"verdict.{mood}"), game.claimant, mood)


def _own_hand(game: Liar, viewpoint: Viewpoint) -> list[Part]:
    cards = (by_suit if game.by_suit else by_rank)(game.table[hand(viewpoint.near)])
    choosing = bool(viewpoint.moves) and game.asked is None
    wanted = game.claim_after(1) if choosing and game.claim else None
    badges: dict[str, Text] = {code: msg("truth") for code in cards if game.quality(code) == wanted}
    return near_hand(viewpoint, cards, Box(52, 436, 800, 190), 126, choosing=choosing, badges=badges)


def _voices(game: Liar, viewpoint: Viewpoint, places: dict[int, Box]) -> list[Part]:
    """Who has believed so far, and the button at whoever is asked."""
    if game.asked is None:
        return []
    voices = {seat: (place.cx, place.cy - 16) for seat, place in places.items()} | {
        viewpoint.near: _NEAR_VOICE
    }
    believers = [seat for seat in game.answers if seat != game.asked]
    parts: list[Part] = [
        Label(msg("move.believe"), voices[seat], style="bubble", seat=seat) for seat in believers
    ]
    if viewpoint.moves:
        parts.append(Figure(Mat(), Box.around(voices[game.asked], _BUZZER_SIZE, _BUZZER_SIZE), spot=_BUZZER))
    return [*parts, _buzzer(voices[game.asked], _BUZZER_SIZE)]
