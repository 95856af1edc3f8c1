"""What the searches that look ahead turn by turn have in common."""

WIN = 100_000
"""Less one for each turn until it comes, so that the quickest is taken."""
DECIDED = WIN // 2


class Spent(Exception):
    """The search has looked at all the positions it may."""
