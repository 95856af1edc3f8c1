"""The sum of a deal of Skat, as a player would say it."""

from collections.abc import Sequence

from compendium.games.tricks.display_sheets import line
from compendium.games.tricks.skat.value import BASES, Contract, Reckoning
from compendium.layout import Row
from compendium.message import Text, msg


def _line(key: str, text: Text) -> Row:
    return line(msg(key), text)


def _skat_line(skat: Sequence[str], text: Text | None = None) -> Row:
    return line(msg("skat.held"), text, skat)


def ramsch_sums(skat: Sequence[str], taker: int) -> list[Row]:
    return [_skat_line(skat, msg("skat.goes-to", who=taker)), _line("sum.rule", msg("ramsch.rule"))]


def _value_lines(contract: Contract, reckoning: Reckoning, points: int, tricks: int) -> list[Row]:
    if contract.game == "null":
        return [_line("sum.tricks", msg("tricks", n=tricks)), _line("sum.value", reckoning.worth)]
    tops = abs(reckoning.matadors)
    said = msg("with" if reckoning.matadors > 0 else "without", n=tops)
    for count, step in enumerate(reckoning.steps, tops + 1):
        said = msg("then", before=said, step=step, n=count)
    times = tops + len(reckoning.steps)
    value = msg("times", n=times, game=contract.game, base=BASES[contract.game], worth=reckoning.worth)
    return [
        _line("sum.points", msg("points-to", ours=points, theirs=120 - points, n=tricks)),
        _line("sum.count", said) if len(reckoning.steps) < 3 else Row([said]),
        _line("sum.value", value),
    ]


def _overbid_lines(contract: Contract, reckoning: Reckoning) -> list[Row]:
    rows = [_line("sum.overbid", msg("overbid", worth=reckoning.worth, n=contract.bid))]
    if reckoning.value > reckoning.worth:
        base, tops = BASES[contract.game], abs(reckoning.matadors)
        times = reckoning.value // base
        key = "raised.by-three" if reckoning.raised_by_three else "raised.to-bid"
        rows.append(_line("sum.raised", msg(key, tops=tops, n=times, base=base, value=reckoning.value)))
    return rows


def _multiplied(key: str, value: int, times: int) -> Row:
    return _line(key, msg("doubled", n=times, value=value, product=times * value))


def deal_sums(
    contract: Contract, reckoning: Reckoning, skat: Sequence[str], points: int, tricks: int
) -> list[Row]:
    rows = [_skat_line(skat), *_value_lines(contract, reckoning, points, tricks)]
    if reckoning.overbid:
        rows += _overbid_lines(contract, reckoning)
    if reckoning.score < 0:
        rows.append(_multiplied("sum.lost", reckoning.value, 2))
    if contract.doubling > 1:
        key = "move.kontra" if contract.doubling == 2 else "sum.re"
        rows.append(_multiplied(key, abs(reckoning.score) // contract.doubling, contract.doubling))
    return rows
