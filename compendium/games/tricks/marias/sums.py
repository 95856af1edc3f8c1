"""The bill of a deal of Mariáš, line by line."""

from compendium.games.keeping import Sum
from compendium.games.tricks.marias.bill import LIMIT, Count, Item
from compendium.games.tricks.marias.rules import Marias
from compendium.games.tricks.scoring import signed
from compendium.message import Text, msg


def deal_sums(game: Marias, played: bool, counts: tuple[Count, Count] | None) -> list[Sum]:
    """`counts` are the declarer's and the defence's, if the deal was played with trumps."""
    bill = game.bill
    sums: list[Sum] = [] if played else [(msg("unplayed"), msg("unplayed.why"))]
    if counts:
        sums += zip((msg("name", who=game.declarer), msg("defence")), map(_counted, counts), strict=True)
    sums += [(msg(f"part.{item.name}"), _priced(item)) for item in bill.items]
    if bill.in_hearts:
        sums.append((msg("in-hearts"), msg("twice", value=signed(bill.uncut))))
    if bill.uncut != bill.each:
        sums.append((msg("limit"), LIMIT))
    return sums


def _counted(count: Count) -> Text:
    if not count.marriages:
        return msg("counted", n=count.in_tricks)
    return msg("counted.marriages", n=count.in_tricks, marriages=tuple(count.marriages), total=count.total)


def _priced(item: Item) -> Text:
    if not item.doubles:
        return signed(item.base)
    doubled = msg("doubled", base=signed(item.base), times=2**item.doubles, value=signed(item.value))
    return msg("dotted", a=msg(f"call.{item.doubles}"), b=doubled)
