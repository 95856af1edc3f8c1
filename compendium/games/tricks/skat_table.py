"""How Skat looks: the table, and the sum of a deal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from compendium.games.tricks import table
from compendium.games.tricks.skat_value import (
    BASES,
    LADDER,
    NULL_VALUES,
    SUIT_GAMES,
    Contract,
    Reckoning,
    matadors,
)
from compendium.layout import (
    STEP,
    TILE,
    Box,
    Cell,
    Label,
    Layout,
    Order,
    Paper,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    SeatNote,
    Sheet,
    Shot,
    Sight,
)
from compendium.message import Msg, Text, msg

if TYPE_CHECKING:
    from compendium.games.tricks.skat import Skat

_SIGNS = {**SUIT_GAMES, "grand": "crown", "null": "close", "ramsch": "warning"}
_SUIT_SIGNS = {"diamonds": "♦", "hearts": "♥", "spades": "♠", "clubs": "♣"}
_LEFT, _RIGHT = 92, 812


def _dealt(*hands: str) -> list[str]:
    """The pack that deals these hands from forehand on."""
    return [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]


def _cards(codes: str, box: Box, width: float) -> Pile:
    return Pile(codes, codes.split(), box, width, "fan")


PICTURES = Pictures(
    table=Script(
        3,
        "pass, bid 18, pass, pick up, 7D, 8D, hearts, play, AC, 7C, TC, QH, 8H",
        position={"scores": [48, 0, 0], "deal": 2},
        packs=[
            _dealt(
                "AC JS QH KC 8C 9S 8S AD KD 9D",
                "7C JD 8H 7H 9C TS QS 7S QD TD",
                "TC JC JH AH KH 9H AS KS 7D 8D",
            )
        ],
    ),
    tile=Shot(
        [
            Pile(
                card,
                [card],
                Box.around((104 + 80 * i, 178 + 7 * (i - 1.5) ** 2), 1, 1),
                176,
                angle=13 * i - 19.5,
            )
            for i, card in enumerate(["JD", "JH", "JS", "JC"])
        ],
        TILE,
    ),
    steps=[
        Shot(
            [
                Label("18?", (78, 46), style="bubble", size=26, seat=1),
                Label("20?", (222, 46), style="bubble", size=26, seat=2),
                _cards("JC JH AD TD KD", Box(14, 110, 272, 170), 116),
            ],
            STEP,
        ),
        Shot(
            [
                Label(msg("trumps", game="hearts"), (150, 46), sign="H", size=22, width=280),
                _cards("JC JS JH JD AH TH", Box(10, 110, 280, 170), 110),
            ],
            STEP,
        ),
        Shot(
            [_cards("KS AS TS", Box(14, 30, 272, 170), 116), Label("4 + 11 + 10 = 25", (150, 254), size=24)],
            STEP,
        ),
    ],
)


def contract_name(contract: Contract) -> Msg:
    extras = {"hand": contract.hand, contract.announced: bool(contract.announced), "ouvert": contract.ouvert}
    name = msg(f"game.{contract.game}")
    for extra in (extra for extra, holds in extras.items() if holds):
        name = msg("with-extra", game=name, extra=extra)
    return name


def layout(game: Skat, sight: Sight) -> Layout:
    parts = table.trick(game, sight) + _heaps(game) if game.playing else _before_play(game, sight)
    parts += [*table.hands(game, sight), _plaque(game)]
    parts += [table.bubble(game, sight, seat, game.label(word)) for seat, word in game.said.items()]
    deal = msg("deal-of", n=game.deal, of=int(game.options["deals"]))
    stage = msg("trick-of", n=min(10, len(game.tricks) + 1), of=10) if game.playing else msg("before-play")
    return Layout(
        parts,
        msg("dotted", a=deal, b=stage),
        [
            SeatNote(_role(game, seat), total, msg("unit.points", n=total))
            for seat, total in enumerate(game.totals)
        ],
        order=_limit(game, sight),
        peeks=table.peeks(game),
        reminder=_headline(game),
        choices=Box(262, 244, 380, 124) if len(sight.moves) > 4 else Box(232, 238, 440, 130),
        source=table.MIDDLE,
    )


def _role(game: Skat, seat: int) -> Msg:
    if game.declarer is None:
        return msg(f"role.{('forehand', 'middlehand', 'rearhand')[(seat - game.eldest) % 3]}")
    role = msg("role.declarer" if seat == game.declarer else "role.defender")
    return msg("dotted", a=role, b=msg("role.dealer")) if seat == game.dealer else role


def _headline(game: Skat) -> Msg:
    contract = game.contract
    if contract.game:
        return msg("trumps", game=contract.game)
    return msg("bid-stands", n=contract.bid) if contract.bid else msg("no-bid")


def _plaque(game: Skat) -> Label:
    contract = game.contract
    detail = msg("ramsch.aim") if contract.game else msg("auction.aim")
    if game.declarer is not None:
        detail = msg("declared", who=game.declarer, n=contract.bid)
        doubled = {2: ["kontra", contract.threatened], 4: ["re", contract.threatened]}.get(
            contract.doubling, []
        )
        for extra in ("hand" * contract.hand, contract.announced, "ouvert" * contract.ouvert, *doubled):
            detail = msg("with-extra", game=detail, extra=extra) if extra else detail
    return Label(_headline(game), (452, 54), detail, sign=_SIGNS.get(contract.game), size=21, width=350)


def _skat(game: Skat) -> list[Part]:
    cards = game.table["skat"]
    return table.heap("skat", cards, (_RIGHT, 288), msg("skat"), msg("cards", n=len(cards))) if cards else []


def _heaps(game: Skat) -> list[Part]:
    if game.declarer is None:
        sides: list[tuple[Sequence[int], Text]] = [([seat], msg("name", who=seat)) for seat in range(3)]
    else:
        sides = [
            (game.side(game.left_of(game.declarer)), msg("defenders")),
            ([game.declarer], msg("role.declarer")),
        ]
    parts = _skat(game)
    for (seats, title), at in zip(sides, [(_LEFT, 244), (_LEFT, 316), (_RIGHT, 228)], strict=False):
        parts += table.tricks_of(game, seats, at, title)
    return parts


def _before_play(game: Skat, sight: Sight) -> list[Part]:
    """The skat, and while there is something to decide what the viewer's hand is worth in each game."""
    if sight.viewer is None or game.contract.game or game.declarer not in (None, sight.viewer):
        return [Pile("skat", game.table["skat"], Box.around((452, 168), 200, 130), 84, "row", face_down=True)]
    known = [card for card in (*game.held(sight.viewer), *game.table["skat"]) if card != "??"]
    names = [_SUIT_SIGNS.get(name) or msg(f"move.{name}") for name in (*BASES, "null")]
    worths = [
        *(
            base * (abs(matadors(known, name, game.international)) + 1 + game.contract.hand)
            for name, base in BASES.items()
        ),
        NULL_VALUES[game.contract.hand, False],
    ]
    rows = [Row(names), Row([Cell(w, style="bold" if w >= game.contract.bid else "soft") for w in worths])]
    sheet = Sheet(None, rows, (1, 1, 1, 1, 1.4, 1.2), "c", note=msg("worth"))
    return [*_skat(game), Paper(sheet, Box(280, 104, 344, 110))]


def _limit(game: Skat, sight: Sight) -> Order | None:
    values = [value for value in LADDER if value > game.contract.bid - ("hold" in sight.moves)]
    bidding = sight.moves and game.declarer is None and not game.playing and game.listener != game.bidder
    return Order(msg("limit"), values, values[0]) if bidding and values else None


def _line(key: str, text: Text) -> Row:
    return Row([Cell(msg(key), style="soft"), text])


def _skat_line(skat: Sequence[str], text: Text | None = None) -> Row:
    return Row([Cell(msg("skat.held"), style="soft"), Cell(text, cards=skat)], height=1.8)


def ramsch_sums(skat: Sequence[str], taker: int) -> list[Row]:
    return [_skat_line(skat, msg("skat.goes-to", who=taker)), _line("sum.rule", msg("ramsch.rule"))]


def deal_sums(
    contract: Contract, reckoning: Reckoning, skat: Sequence[str], points: int, tricks: int
) -> list[Row]:
    """The sum as a player would say it."""
    rows = [_skat_line(skat)]
    if contract.game == "null":
        rows += [_line("sum.tricks", msg("tricks", n=tricks)), _line("sum.value", reckoning.worth)]
    else:
        tops = abs(reckoning.matadors)
        said = msg("with" if reckoning.matadors > 0 else "without", n=tops)
        for count, step in enumerate(reckoning.steps, tops + 1):
            said = msg("then", before=said, step=step, n=count)
        value = msg(
            "times",
            n=tops + len(reckoning.steps),
            game=contract.game,
            base=BASES[contract.game],
            worth=reckoning.worth,
        )
        rows += [
            _line("sum.points", msg("points-to", ours=points, theirs=120 - points, n=tricks)),
            *([_line("sum.count", said)] if len(reckoning.steps) < 3 else [Row([said])]),
            _line("sum.value", value),
        ]
    if reckoning.overbid:
        rows.append(_line("sum.overbid", msg("overbid", n=contract.bid, value=reckoning.value)))
    if reckoning.score < 0:
        rows.append(
            _line("sum.lost", msg("doubled", n=2, value=reckoning.value, product=2 * reckoning.value))
        )
    if contract.doubling > 1:
        single, key = (
            abs(reckoning.score) // contract.doubling,
            "move.kontra" if contract.doubling == 2 else "sum.re",
        )
        rows.append(
            _line(key, msg("doubled", n=contract.doubling, value=single, product=abs(reckoning.score)))
        )
    return rows
