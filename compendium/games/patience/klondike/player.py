"""Klondike: turn up the face-down cards first, and keep in the columns what they may yet need."""

from typing import NamedTuple

from compendium.games.patience.building import HOME, STOCK, WASTE, column, foundation, under
from compendium.games.patience.klondike.rules import COLUMNS, CONCEDE, REDEAL, TURN, Klondike
from compendium.games.patience.klondike.ways import THE_STOCK
from compendium.message import Msg, msg
from compendium.search.judgement import Judgement, Scale, on_a_whim
from compendium.search.situation import Situation


class _Merit(NamedTuple):
    urgency: float
    reason: str


_POINTLESS = _Merit(0, "pointless")


_LEADING_ON, _GIVING_UP = 25, 200
# Nearly every move can wait or be made good, so only a card that is let go for ever is costly.
_LET_GO = -1000
_SCALE = Scale(equal=2, costly=-_LET_GO)


def judge(situation: Situation[Klondike]) -> Judgement:
    game = situation.game
    if CONCEDE not in situation.moves and TURN in situation.moves and situation.slips(0.12):
        return on_a_whim(TURN)
    merits = {
        move: _Merit(_GIVING_UP, "dead-end") if move == CONCEDE else _merit(game, move)
        for move in situation.moves
    }
    if max(merits.values(), key=lambda merit: merit.urgency).reason in ("see-next", "redeal", "pointless"):
        way = game.way_forward()
        if way and way != THE_STOCK:
            merits[way] = _Merit(_LEADING_ON, "leads-on")
    is_last_pass = game.redeals_left() == 0
    if TURN in merits and is_last_pass and any(each.reason == "from-waste" for each in merits.values()):
        merits[TURN] = _Merit(_LET_GO, "see-next")

    def reason(move: str) -> Msg:
        card = move.split()[0]
        buried = next(
            (game.table[under(n)] for n in COLUMNS if card in game.table[column(n)]), game.table[STOCK]
        )
        return msg(f"hint.{merits[move].reason}", card=card, n=len(buried))

    return Judgement({move: merit.urgency for move, merit in merits.items()}, _SCALE, reason)


def _merit(game: Klondike, move: str) -> _Merit:
    if move in (TURN, REDEAL):
        return _Merit(20, "see-next") if move == TURN else _Merit(10, "redeal")
    card, homeward = move.split()[0], move.endswith(HOME)
    # A card that was taken back from a foundation has yet to do what it came for.
    is_progress = game.pile_of(card) == WASTE or game.at_home() == game.most_at_home
    if homeward and not is_progress:
        return _POINTLESS
    if homeward and game.is_spare(card):
        return _Merit(100, "spare")
    if game.pile_of(card) == WASTE:
        return _Merit(40, "home") if homeward else _Merit(50, "from-waste")
    number = next((n for n in COLUMNS if card in game.table[column(n)]), None)
    if number is None:
        return _Merit(-1, "pointless")
    cards, buried = game.table[column(number)], len(game.table[under(number)])
    if card == cards[0] and buried:
        return _Merit(80 + buried - homeward / 2, "uncover")
    if card == cards[0] and _a_king_waits(game):
        return _Merit(60, "make-room")
    if homeward:
        return _Merit(15 if game.table[STOCK] and game.redeals_left() else 30, "home")
    if is_progress and card != cards[0] and game.fits_home(cards[cards.index(card) - 1]):
        return _Merit(12 if game.redeals_left() else 5, "set-free")
    return _POINTLESS


def _a_king_waits(game: Klondike) -> bool:
    has_room = not all(game.table[column(number)] for number in COLUMNS)
    return not has_room and any(
        card[0] == "K" and game.pile_of(card) != foundation(card[1]) for card in game.movable()
    )
