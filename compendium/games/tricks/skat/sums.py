"""The sum of a deal of Skat, as a player would say it."""

from compendium.games.keeping import Sum
from compendium.games.tricks.skat.value import BASES, Contract, Reckoning
from compendium.message import Text, msg


def _line(key: str, text: Text) -> Sum:
    return msg(key), text


def _value_lines(contract: Contract, reckoning: Reckoning, points: int, tricks: int | None) -> list[Sum]:
    if contract.game == "null":
        taken = [] if tricks is None else [_line("sum.tricks", msg("tricks", n=tricks))]
        return [*taken, _line("sum.value", reckoning.worth)]
    tops = abs(reckoning.matadors)
    said = msg("with" if reckoning.matadors > 0 else "without", n=tops)
    for count, step in enumerate(reckoning.steps, tops + 1):
        said = msg("then", before=said, step=step, n=count)
    times = tops + len(reckoning.steps)
    value = msg("times", n=times, game=contract.game, base=BASES[contract.game], worth=reckoning.worth)
    split = msg("points-to", ours=points, theirs=120 - points, n=tricks)
    return [
        _line("sum.points", f"{points} : {120 - points}" if tricks is None else split),
        _line("sum.count", said) if len(reckoning.steps) < 3 else ("", said),
        _line("sum.value", value),
    ]


def _overbid_lines(contract: Contract, reckoning: Reckoning) -> list[Sum]:
    rows = [_line("sum.overbid", msg("overbid", worth=reckoning.worth, n=contract.bid))]
    if reckoning.value > reckoning.worth:
        base, tops = BASES[contract.game], abs(reckoning.matadors)
        times = reckoning.value // base
        key = "raised.by-three" if reckoning.raised_by_three else "raised.to-bid"
        rows.append(_line("sum.raised", msg(key, tops=tops, n=times, base=base, value=reckoning.value)))
    return rows


def _multiplied(key: str, value: int, times: int) -> Sum:
    return _line(key, msg("doubled", n=times, value=value, product=times * value))


def deal_sums(contract: Contract, reckoning: Reckoning, points: int, tricks: int | None) -> list[Sum]:
    rows = _value_lines(contract, reckoning, points, tricks)
    if reckoning.overbid:
        rows += _overbid_lines(contract, reckoning)
    if reckoning.score < 0:
        rows.append(_multiplied("sum.lost", reckoning.value, 2))
    if contract.doubling > 1:
        key = "move.kontra" if contract.doubling == 2 else "sum.re"
        rows.append(_multiplied(key, abs(reckoning.score) // contract.doubling, contract.doubling))
    return rows
