"""How Gin Rummy looks: the hand groups itself into melds, with the odd cards set apart."""

from compendium.engine import Moment, hand
from compendium.engine.script import dealt
from compendium.games.cards.gin_rummy.hands import best, count
from compendium.games.cards.gin_rummy.rules import DISCARDS, GONE_DOWN, STOCK, VOIDED, GinRummy, Showdown
from compendium.games.cards.melds import cards_in
from compendium.games.display.seating import card_at, closed_hand, near_hand, new_badges
from compendium.games.display.sheets import name_cell, score_notes, score_sheet, summed
from compendium.games.display.stills import card, fan, step
from compendium.games.packs import PACK_52
from compendium.layout import (
    SCORE_SHEET,
    TILE,
    Action,
    Box,
    Cell,
    CutOut,
    Display,
    Gesture,
    Label,
    Layout,
    Part,
    Pictures,
    Pile,
    Row,
    Script,
    Sheet,
    Viewpoint,
)
from compendium.message import Text, msg

_HAND, _WIDTH = Box(20, 440, 864, 170), 116


class GinRummyDisplay(Display[GinRummy]):
    rests = {GONE_DOWN: 700, VOIDED: 1500}
    pictures = Pictures(
        table=Script(
            2,
            "take",
            packs=[dealt("2H 3H 4H 9C 9D JS QS KS 5D 8C", "5H 6H 9H 7C 7D 7S KD 2C 3D 4S", then="9S")],
            options={"rules": "standard"},
        ),
        tile=CutOut(
            [
                fan("2H 3H 4H", Box(6, 30, 200, 160), 106),
                fan("9C 9D 9S", Box(150, 100, 200, 160), 106),
                card("5D", (384, 110), 106, 12),
                Label("Gin!", (90, 228), size=30, lit=True),
            ],
            TILE,
        ),
        steps=[
            step(msg("step.draw"), "?? 9S"),
            step(msg("step.melds"), "2H 3H 4H 9C 9D 9S"),
            step(msg("step.knock"), "JS QS KS 5D"),
        ],
    )

    def layout(self) -> Layout:
        game, viewpoint = self.game, self.viewpoint
        other = 1 - viewpoint.near
        discarding = any(move in PACK_52 for move in viewpoint.moves)
        parts = [
            *closed_hand(game, other, Box(302, 14, 300, 150), other == viewpoint.to_move),
            *_middle(game, discarding),
        ]
        parts += (
            _own_hand(game, viewpoint)
            if viewpoint.viewer == viewpoint.near
            else near_hand(viewpoint, game.table[hand(viewpoint.near)], _HAND, _WIDTH, choosing=False)
        )
        gestures = [
            Gesture(move, [move[-2:], "discard" if move in PACK_52 else "knock"], any_order=True)
            for move in viewpoint.moves
            if move[-2:] in PACK_52
        ]
        actions = [Action("knock", msg("action.knock"), "tick"), Action("discard", msg("action.discard"))]
        notes = score_notes(game.scores(), "unit.points")
        return Layout(
            parts,
            msg("status", n=game.deal, to=game.target),
            notes,
            gestures,
            actions if discarding else [],
            buttons=["take"] if "pass" in viewpoint.moves else (),
            reminder=msg("limit", n=game.limit),
            peeks=[SCORE_SHEET] if game.deal > 1 else [],
            source=(372, 290),
            arrangeable=[code for p in parts if isinstance(p, Pile) and p.hand for code in p.cards],
        )

    def sheet(self, moment: Moment) -> Sheet | None:
        showdown = self.game.showdown
        return _deal_sheet(self.game, showdown) if showdown else None

    def deal_story(self, moment: Moment) -> Text | None:
        sheet = self.sheet(moment)
        return sheet.title if sheet else msg("void")

    def account(self) -> Sheet:
        game = self.game
        return score_sheet(
            msg("account", n=game.target), [summed(gains) for gains in game.gains], game.scores()
        )


def _own_hand(game: GinRummy, viewpoint: Viewpoint) -> list[Part]:
    held = game.table[hand(viewpoint.near)]
    way = best(held, game.standard)
    fresh = new_badges(game, viewpoint.near)
    if viewpoint.arranged:
        ticks = {**dict.fromkeys(cards_in(way.melds), "tick"), **fresh}
        return [
            Pile(
                "own", viewpoint.in_own_order(held), _HAND, _WIDTH, "row", live=True, hand=True, badges=ticks
            ),
            Label(msg("deadwood", n=count(way.odd, game.standard)), (166, 380), size=18),
        ]
    groups = [*way.melds, *([way.odd] if way.odd else [])]
    pitch = min(72, (_HAND.w - len(groups) * (_WIDTH + 14)) / max(1, len(held) - len(groups)))
    x = _HAND.cx - (len(groups) * (_WIDTH + 14) + pitch * (len(held) - len(groups)) - 14) / 2
    parts: list[Part] = []
    for index, group in enumerate(groups):
        box = Box(x, _HAND.y, _WIDTH + pitch * (len(group) - 1), _HAND.h)
        odd = group is way.odd
        words = msg("deadwood", n=count(group, game.standard)) if odd else msg("meld")
        parts += [
            Pile(f"group {index}", group, box, _WIDTH, "row", live=True, hand=True, badges=fresh),
            Label(words, (box.cx, 632), size=16, lit=not odd, width=box.w + 12),
        ]
        x = box.right + 14
    return parts


def _middle(game: GinRummy, discarding: bool) -> list[Part]:
    spot = "discard" if discarding else "take"
    return [
        Pile(STOCK, game.table[STOCK], card_at((372, 290), 130), 130, spot="draw"),
        Label(len(game.table[STOCK]), (372, 356)),
        Pile(DISCARDS, game.table[DISCARDS], card_at((532, 290), 130), 130, spot=spot, outline=""),
        Label(
            msg("limit", n=game.limit),
            (166, 290),
            msg("limit.all" if game.standard else "limit.one"),
            size=24,
            width=250,
        ),
    ]


def _deal_sheet(game: GinRummy, showdown: Showdown) -> Sheet:
    rows: list[Row] = []
    for seat, way in showdown.hands.items():
        rows.append(Row([name_cell(seat), Cell(cards=cards_in(way.melds))], ruled=bool(rows), height=1.6))
        for heading, cards in (
            (msg("laid-off"), way.laid_off),
            (msg("deadwood", n=count(way.odd, game.standard)), way.odd),
        ):
            if cards:
                rows.append(Row([Cell(heading, style="soft"), Cell(cards=cards)], height=1.4))
    less, more = sorted(count(way.odd, game.standard) for way in showdown.hands.values())
    points = game.gains[showdown.winner][-1]
    title = msg(f"wins.{showdown.outcome}", who=showdown.winner, n=points)
    sums = msg("sum", bonus=showdown.bonus, a=more, b=less, n=points)
    return Sheet(title, [*rows, Row([Cell(sums, style="bold")], ruled=True, lit=True)], (1, 2.8))
