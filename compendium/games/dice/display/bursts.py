"""What the tables of the games of bursts share."""

from compendium.games.dice.display.illustrated import Caption, added_to, nothing
from compendium.games.dice.rules import Faces
from compendium.games.dice.rules.bursts import Bursts, SignedSums
from compendium.message import Msg, msg

BURST_TUMBLE = 330
LONG_BURST_TUMBLE = 480


def throws_taken(bursts: Bursts, seat: int) -> Msg:
    return msg("in-throws", n=bursts.thrown[seat])


def ace_caption(dice: Faces, aces: int) -> Caption:
    """`aces` is the count that the throw has left."""
    return Caption(msg("ace"), aces, row=1) if dice == (1,) else nothing(row=2)


def term_caption(sums: SignedSums) -> Caption:
    assert sums.term
    before, sign, face = sums.term
    if sign > 0:
        return added_to(before, face, row=1)
    return Caption(msg("minus", a=before, b=face), before - face, row=2)


def seat_on_show(sums: SignedSums) -> int:
    """The last player's throws stay in view until the next has thrown."""
    turn = sums.game.turn
    before = sums.game.right_of(turn)
    return before if sums.faces[before] and not sums.faces[turn] else turn
