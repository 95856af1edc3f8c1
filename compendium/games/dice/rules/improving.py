"""The improving turn: throw all the dice, then up to twice more any of them."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from compendium.engine import THROW, Ask, Step, Throw
from compendium.games.dice.rules import MOST_THROWS, DiceGame, Faces
from compendium.games.dice.rules.throws import subsets
from compendium.message import Msg, msg

AGAIN = "again"


def keeping(faces: Iterable[int]) -> str:
    """The move that keeps these faces and throws the other dice."""
    kept = " ".join(map(str, sorted(faces, reverse=True)))
    return f"keep {kept}" if kept else THROW


@lru_cache(maxsize=8)
def _ways_to_keep(dice: Faces, set_aside: tuple[int, ...]) -> Sequence[tuple[str, Faces, tuple[int, ...]]]:
    """Each move with its faces and places. Of dice that show the same face, those set aside stay so."""
    choices = [places for places in subsets(len(dice)) if len(places) < len(dice)]
    places_of: dict[Faces, tuple[int, ...]] = {}
    for places in sorted(choices, key=lambda places: len(set(places) ^ set(set_aside))):
        places_of.setdefault(tuple(sorted(dice[at] for at in places)), places)
    return sorted((keeping(faces), faces, places) for faces, places in places_of.items())


class ImprovingTurn:
    def __init__(self, game: DiceGame) -> None:
        self.game = game
        self.used = 0
        """The throws of this turn so far."""
        self.kept: tuple[int, ...] = ()
        """The places of the dice that the latest throw left lying."""
        self.limit = MOST_THROWS
        """The most throws that this turn may have."""

    @property
    def throws_left(self) -> int:
        return self.limit - self.used

    def first_throw(self, limit: int = MOST_THROWS, prompt: Msg | None = None) -> Step[Faces]:
        self.limit = limit
        self.used = 0
        self.kept = ()
        self.game.dice = ()
        dice = yield from self.game.throw(self.game.dice_count, prompt)
        self.used = 1
        return dice

    def offer(
        self,
        endings: Sequence[str],
        why_not: Callable[[str], Msg | None],
        prompt: Msg | None = None,
        may_keep: Callable[[Faces], bool] = lambda _: True,
    ) -> Step[str | None]:
        """One decision: it gives the ending chosen, or None after a rethrow."""
        game = self.game
        rethrows = self._rethrows(may_keep) if self.throws_left else {}
        prompt = prompt or msg("ask.improve" if rethrows else "ask.settle")
        move: str = yield Ask(game.turn, [*rethrows, *endings], prompt, why_not)
        if move not in rethrows:
            return move
        self.kept = rethrows[move]
        faces = yield Throw(len(game.dice) - len(self.kept), game.turn)
        fresh = iter(faces)
        game.lay_out(face if at in self.kept else next(fresh) for at, face in enumerate(game.dice))
        self.used += 1
        return None

    def tell_throw(self) -> None:
        self.game.tell("throws", self.game.turn, dice=self.game.dice)

    def _rethrows(self, may_keep: Callable[[Faces], bool]) -> dict[str, tuple[int, ...]]:
        """The places that each move keeps."""
        ways = _ways_to_keep(self.game.dice, self.kept)
        return {move: places for move, faces, places in ways if may_keep(faces)}

    def why_not(self, attempt: str) -> Msg | None:
        dice = self.game.dice
        word, *rest = attempt.split()
        if word not in (THROW, "keep", "die", AGAIN):
            return None
        if not self.throws_left:
            return msg("why.no-throws-left")
        if word == "keep" and not Counter(rest) <= Counter(map(str, dice)):
            return msg("why.not-thrown")
        all_kept = attempt.endswith(AGAIN) or len(rest) == len(dice)
        return msg("why.all-kept") if all_kept else None
