"""The oval poker table: seats round its rim, stakes before them, and the pots in the middle."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from compendium.engine import HIDDEN, hand
from compendium.games.cards.betting import BET, RAISE, STEPS
from compendium.games.cards.poker_hands import Strength, in_order
from compendium.games.cards.poker_sheets import pot_name, ranking
from compendium.games.cards.seating import card_at, near_hand, rivals, round_the_table
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Chips,
    Figure,
    Label,
    Layout,
    Paper,
    Part,
    Peek,
    Pictures,
    Pile,
    Point,
    Script,
    SeatNote,
    Shot,
    Sight,
)
from compendium.message import Msg, msg

if TYPE_CHECKING:
    from compendium.games.cards.poker import Poker

STOCK, MUCK, PUT_DOWN = "stock", "muck", "put down"
_OVAL = Box(76, 70, 752, 420)
_POTS = Box(290, 240, 324, 80)
_STOCK_AT, _MUCK_AT = (262, 378), (642, 378)
_NEAR_STAKE = (452, 392)
_HAND = Box(222, 468, 470, 184)
_RANKING = Box(712, 424, 176, 222)


def _fan(cards: str, box: Box, width: float) -> Pile:
    return Pile(cards, cards.split(), box, width, "fan")


_DEALT = "KS 9H 3C AD KH TH 8D AS 9D JH 5S 2D 9C QH JC 7S 4C 8H 6D QC KD"
PICTURES = Pictures(
    table=Script(
        4,
        "bet 2, call, fold, call, 4C, done, done, 2D, 7S, done, check, bet 5, call",
        packs=[_DEALT.split()],
    ),
    tile=Shot(
        [
            _fan("TS JS QS KS AS", Box(20, 34, 300, 204), 118),
            Chips("a", 9, (376, 132), 64, seat=1, counted=False),
            Chips("b", 6, (392, 222), 64, seat=0, counted=False),
            Chips("c", 4, (322, 250), 64, counted=False),
        ],
        TILE,
    ),
    steps=[
        Shot(
            [
                _fan("KS KH 9D 4C 2S", Box(16, 22, 268, 156), 96),
                Chips("bet", 5, (150, 268), 60, counted=False),
            ],
            STEP,
        ),
        Shot([_fan("KS KH", Box(14, 70, 150, 160), 100), _fan("?? ?? ??", Box(160, 96, 130, 120), 76)], STEP),
        Shot(
            [
                Pile("won", ["KS", "KH", "KD", "8C", "3H"], Box(20, 18, 260, 130), 88, "row"),
                Pile("lost", ["QS", "QH", "9S", "9C", "5D"], Box(46, 170, 208, 110), 72, "row"),
            ],
            STEP,
        ),
    ],
)


def layout(game: "Poker", sight: Sight) -> Layout:
    parts: list[Part] = [Figure("oval", _OVAL), *_spare_cards(game, sight), *_pots(game)]
    for seat, place in round_the_table(rivals(game, sight), 200, 140).items():
        parts += _rival(game, seat, place)
    mine = _own_strength(game, sight)
    kind, joker = mine.kind if mine else None, game.options["joker"] != "off"
    parts += [Paper(ranking(joker, kind, examples=False), _RANKING), *_near_seat(game, sight, mine)]
    parts += _raises(sight)
    return Layout(
        parts,
        msg("status", n=game.hand_number, of=game.hands, phase=game.phases[game.phase]),
        [_note(game, seat) for seat in range(game.players)],
        peeks=[Peek(msg("ranking.button"), ranking(joker, kind, examples=True), "list")],
        reminder=msg("reminder", n=sum(game.betting.paid)),
        choices=Box(232, 330, 440, 80),
        source=_STOCK_AT,
    )


def _note(game: "Poker", seat: int) -> SeatNote:
    tokens = game.betting.stacks[seat]
    role = msg("role.out") if seat in game.out_after else msg("role.dealer") if seat == game.dealer else None
    return SeatNote(role, tokens, msg("unit.tokens", n=tokens))


def _own_strength(game: "Poker", sight: Sight) -> Strength | None:
    cards = game.table[hand(sight.near)]
    return game.strength_of(sight.near) if len(cards) == 5 and HIDDEN not in cards else None


def _last_word(game: "Poker", seat: int) -> Msg:
    if seat in game.out_after and seat not in game.betting.still_in:
        return msg("role.out")
    return game.said.get(seat, msg("said.ante"))


def _spare_cards(game: "Poker", sight: Sight) -> Iterator[Part]:
    yield Pile(STOCK, game.table[STOCK], card_at(_STOCK_AT, 52), 52, angle=-8)
    yield Pile(MUCK, game.table[MUCK], card_at(_MUCK_AT, 52), 52, angle=12, face_down=True)
    box = Box.around((452, 384), 260, 84)
    yield Pile(PUT_DOWN, game.table[PUT_DOWN], box, 56, "row", face_down=sight.viewer != game.turn)


def _pots(game: "Poker") -> Iterator[Part]:
    pots = game.betting.pots()
    for index, (pot, box) in enumerate(zip(pots, _POTS.columns(len(pots) or 1), strict=False)):
        size = 42 if len(pots) < 3 else 30
        yield Chips(f"pot {index}", pot.tokens, box.at(0.5, 0.5), size, counted=False)
        words = msg("pot.holds", pot=pot_name(index, pot), n=pot.tokens)
        yield Label(words, box.at(0.5, 0.9), style="felt", size=20 if len(pots) == 1 else 15, width=box.w)


def _stake_before(place: Box) -> Point:
    if place.y > _OVAL.y:
        return (place.right + 40 if place.cx < _OVAL.cx else place.x - 40), place.cy + 20
    return place.cx + (_OVAL.cx - place.cx) * 0.3, place.bottom + 40


def _rival(game: "Poker", seat: int, place: Box) -> Iterator[Part]:
    cards, betting = game.table[hand(seat)], game.betting
    room = Box(place.x, place.y, place.w - 50, 88)
    if game.shown:
        yield Pile(hand(seat), in_order(cards), room, 56, "row")
    else:
        yield Pile(hand(seat), cards, room.inset(8, 0), 52, "fan")
    yield Chips(f"stack {seat}", betting.stacks[seat], (place.right - 24, place.y + 58), 28, seat)
    lit = seat == game.turn and not game.shown and not game.result
    name, at = msg("name", who=seat), (place.cx, place.bottom - 24)
    yield Label(name, at, _last_word(game, seat), seat=seat, width=place.w, lit=lit)
    yield Chips(f"stake {seat}", betting.staked[seat], _stake_before(place), 28, seat)


def _near_seat(game: "Poker", sight: Sight, mine: Strength | None) -> Iterator[Part]:
    seat, betting = sight.near, game.betting
    cards = in_order(game.table[hand(seat)])
    yield Chips(f"stake {seat}", betting.staked[seat], _NEAR_STAKE, 30, seat)
    yield Chips(f"stack {seat}", betting.stacks[seat], (112, 548), 40, seat)
    yield Label(msg("name", who=seat), (112, 616), _last_word(game, seat), seat=seat, width=184)
    if game.shown:
        yield Pile(hand(seat), cards, _HAND, 122, "fan")
    else:
        yield from near_hand(sight, cards, _HAND, 122, choosing="done" in sight.moves)
    if mine:
        yield Label(mine.name(), (_HAND.cx, 632), size=19, width=300)


def _raises(sight: Sight) -> Iterator[Part]:
    """A big counter for each bet or raise on offer."""
    word = RAISE if "call" in sight.moves else BET
    steps = [step for step in STEPS if f"{word} {step}" in sight.moves]
    for place, step in enumerate(steps):
        box = Box.around((112 + 64 * (place - (len(steps) - 1) / 2), 446), 58, 58)
        yield Figure("counter", box, {"value": step}, spot=f"{word} {step}")
    if steps:
        yield Label(msg(f"offer.{word}"), (112, 396), size=16)
