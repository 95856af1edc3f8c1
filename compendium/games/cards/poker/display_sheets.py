"""Poker on paper: the ranking card, the account of a hand, and that of the match."""

from compendium.engine import hand
from compendium.games.cards.poker.betting import Pot
from compendium.games.cards.poker.rules import Poker
from compendium.games.cards.poker_hands import Class, in_order
from compendium.games.display.sheets import name_cell
from compendium.layout import Cell, Row, Sheet
from compendium.message import Msg, msg

_EXAMPLES = {
    Class.FIVE: "AS AH AD AC X",
    Class.STRAIGHT_FLUSH: "9H 8H 7H 6H 5H",
    Class.FOUR: "QS QH QD QC",
    Class.FULL_HOUSE: "KS KH KD 4C 4H",
    Class.FLUSH: "AC JC 8C 6C 2C",
    Class.STRAIGHT: "TD 9S 8H 7C 6D",
    Class.THREE: "7S 7H 7D",
    Class.TWO_PAIRS: "JS JH 5D 5C",
    Class.PAIR: "TS TH",
    Class.HIGH_CARD: "AD",
}


def ranking(joker: bool, mine: Class | None, examples: bool) -> Sheet:
    """The classes from the best down, with the viewer's lit."""
    rows = [
        Row([msg(f"class.{kind.key}"), *([Cell(cards=cards.split())] if examples else [])], lit=kind == mine)
        for kind, cards in _EXAMPLES.items()
        if joker or kind != Class.FIVE
    ]
    return Sheet(msg("ranking"), rows, (1, 1)) if examples else Sheet(None, rows)


def pot_name(index: int, pot: Pot) -> Msg:
    if not index:
        return msg("pot.main")
    return msg("pot.side", n=index) if len(pot.claimants) > 1 else msg("pot.rest")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _head(*keys: str) -> Row:
    return Row(["", *(Cell(msg(f"column.{key}") if key else "", style="soft") for key in keys)], height=0.7)


def said(game: Poker, seat: int) -> Msg | None:
    """The hand that the seat has shown, or else the last thing that it did in this hand."""
    if game.shown and seat in game.betting.still_in:
        return game.strength_of(seat).name()
    deeds = [msg(f"said.{deed}", n=count) for _, who, deed, count in game.deeds if who == seat]
    return deeds[-1] if deeds else None


def hand_sheet(game: Poker) -> Sheet:
    """Who held what, and where the tokens have gone."""
    payments, awards, winnings = game.settlement
    rows = [_head("", "", "paid", "takes")]
    for seat, paid in enumerate(payments):
        if not paid:
            continue
        shown = game.shown and seat in game.betting.still_in
        cards = Cell(cards=in_order(game.table[hand(seat)]) if shown else ())
        words = (said(game, seat) or "") if shown or seat not in winnings else msg("unopposed")
        takes = Cell(winnings.get(seat, "–"), style="bold")
        name = name_cell(seat)
        rows.append(
            Row([name, cards, words, paid, takes], lit=seat in awards[0][1], height=1.2 if shown else 0.8)
        )
    for index, (pot, shares) in enumerate(awards if len(awards) > 1 else ()):
        line = msg("pot.goes", pot=pot_name(index, pot), n=pot.tokens, seats=list(shares))
        rows.append(Row([Cell(line, style="soft")], ruled=not index, height=0.7))
    columns = (2.1, 2.8 if game.shown else 0.1, 2.9, 1.3, 1)
    winners = list(awards[0][1])
    title = msg("hand-won" if len(winners) == 1 else "hand-shared", seats=winners)
    return Sheet(title, rows, columns, "lllr", note=msg("hand-over", n=game.hand_number, of=game.hands))


def match_sheet(game: Poker) -> Sheet:
    rows = [_head("hands-won", "balance", "tokens")]
    for seat, tokens in enumerate(game.scores()):
        out = game.out_after.get(seat)
        left = Cell(msg("out-after", n=out), style="soft") if out else Cell(tokens, style="bold")
        name = name_cell(seat)
        rows.append(Row([name, game.hands_won[seat], _signed(tokens - game.brought[seat]), left]))
    return Sheet(msg("account"), rows, (1.5, 1, 1, 1.4), "lc")
