"""What the races on numbered squares share."""

from collections.abc import Sequence


def seats_by_square(squares: Sequence[int]) -> dict[str, str]:
    """The seats whose pieces are on each square, as in `0 2`."""
    return {str(at): " ".join(str(seat) for seat, own in enumerate(squares) if own == at) for at in squares}
