"""What a choice in the last round means for the match."""

from collections.abc import Sequence


def share_of_win(totals: Sequence[float], seat: int) -> float:
    """If the match ends with these totals, of which the highest wins. Joint winners split it."""
    best = max(totals)
    return 1 / totals.count(best) if totals[seat] == best else 0


def percent_of_a_guess(chance: float) -> int:
    """An estimate is never stated as a certainty."""
    return min(99, max(1, round(100 * chance)))
