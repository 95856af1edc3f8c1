"""What a choice in the last round means for the match."""

from collections.abc import Sequence


def share_of_win(totals: Sequence[float], seat: int) -> float:
    """If the match ends with these totals, of which the highest wins. Joint winners split it."""
    best = max(totals)
    return 1 / totals.count(best) if totals[seat] == best else 0
