"""The improving turn: throw all the dice, then up to twice more any of them."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations

from compendium.engine import THROW, Ask, Step, Throw
from compendium.games.dice.family import MOST_THROWS, DiceGame
from compendium.games.dice.throws import Hand, outcomes
from compendium.games.unparted import named_figure
from compendium.layout import Action, Box, Dice, Gesture, Part, Sight
from compendium.message import Msg, msg

AGAIN = "again"
# Where five dice lie in their tray, as fractions of it.
_SCATTER = ((0.32, 0.29), (0.69, 0.31), (0.5, 0.49), (0.31, 0.67), (0.68, 0.68))


def keeping(faces: Iterable[int]) -> str:
    """The move that keeps these faces and throws the other dice."""
    kept = " ".join(map(str, sorted(faces, reverse=True)))
    return f"keep {kept}" if kept else THROW


def subsets(count: int) -> Iterator[tuple[int, ...]]:
    return (chosen for size in range(count + 1) for chosen in combinations(range(count), size))


class ImprovingGame(DiceGame):
    def prepare(self) -> None:
        super().prepare()
        self.used = 0
        """The throws of this turn so far."""
        self.kept: tuple[int, ...] = ()
        """The places of the dice that the latest throw left lying."""
        self.limit = MOST_THROWS
        """The most throws that this turn may have."""

    def improving_turn(self, count: int, endings: Sequence[str]) -> Step[str]:
        """Play until one of `endings` is chosen, and give it; `dice` is then what counts."""
        yield from self.first_throw(count)
        ending = None
        while ending is None:
            ending = yield from self.offer(endings)
        return ending

    def first_throw(self, count: int) -> Step[None]:
        self.dice, self.kept, self.used = (), (), 0
        yield from self.throw(count, msg("ask.throw"))
        self.used = 1
        yield from self.landed()

    def offer(self, endings: Sequence[str], prompt: Msg | None = None) -> Step[str | None]:
        """One decision: it gives the ending chosen, or None after a rethrow."""
        rethrows = self.rethrows() if self.used < self.limit else {}
        prompt = prompt or msg("ask.improve" if rethrows else "ask.settle")
        move: str = yield Ask(self.turn, [*rethrows, *endings], prompt, self.why_not)
        if move not in rethrows:
            return move
        kept = self.kept = rethrows[move]
        fresh = iter((yield Throw(len(self.dice) - len(kept), self.turn)))
        self.dice = tuple(face if at in kept else next(fresh) for at, face in enumerate(self.dice))
        self.used += 1
        self.throws += 1
        yield from self.landed()
        return None

    def landed(self) -> Step[None]:
        """What follows every throw of the turn."""
        self.tell("throws", self.turn, dice=self.dice)
        yield from ()

    def rethrows(self) -> dict[str, tuple[int, ...]]:
        """Of dice that show the same face, those already set aside stay so."""
        choices = [kept for kept in subsets(len(self.dice)) if len(kept) < len(self.dice)]
        moves: dict[str, tuple[int, ...]] = {}
        for kept in sorted(choices, key=lambda kept: len(set(kept) ^ set(self.kept))):
            moves.setdefault(keeping(self.dice[at] for at in kept), kept)
        return dict(sorted(moves.items()))

    def why_not(self, attempt: str) -> Msg | None:
        word, *rest = attempt.split()
        if word not in (THROW, "keep", "die", AGAIN):
            return None
        if self.used >= self.limit:
            return msg("why.no-throws-left")
        if word == "keep" and not Counter(rest) <= Counter(map(str, self.dice)):
            return msg("why.not-thrown")
        all_kept = attempt.endswith(AGAIN) or len(rest) == len(self.dice)
        return msg("why.all-kept") if all_kept else None

    # The screen. A click moves a die between the tray and the shelf, where it stays for the next throw too.

    def shelved(self, sight: Sight) -> set[int]:
        return set(self.kept) ^ {at for at in range(len(self.dice)) if f"die {at}" in sight.picked}

    def tray_and_shelf(self, count: int, tray: Box, shelf: Box, sight: Sight) -> list[Part]:
        places = [Box.around(tray.at(*place), 64, 64) for place in _SCATTER[:count]]
        empty = Dice("tray", (), tray, spot=None if self.dice else THROW)
        return [empty, *self.shelf_and_dice(places, shelf, sight)]

    def shelf_and_dice(self, places: Sequence[Box], shelf: Box, sight: Sight) -> list[Part]:
        """`places` are where the dice lie while they are in the tray."""
        shelved, count = self.shelved(sight), len(places)
        slots = Box(shelf.x + 8, shelf.y + 38, shelf.w - 16, 66).columns(count)
        parts: list[Part] = [named_figure("shelf", shelf, {"title": msg("shelf"), "slots": tuple(slots)})]
        for at, face in enumerate(self.dice or (0,) * count):
            aside, name = at in shelved, f"die {at}"
            box = slots[at] if aside else places[at]
            size, kept, spot = 50 if aside else box.w - 4, [0] * aside, name if face else None
            parts.append(Dice(name, [face], box, size, False, self.throws, kept=kept, spot=spot))
        return parts

    def improving_gestures(self, sight: Sight, endings: Sequence[str]) -> list[Gesture]:
        """An ending is a spot that can be clicked whichever dice have been moved."""
        if not self.dice or self.used >= self.limit:
            return []
        gestures = []
        for moved in subsets(len(self.dice)):
            spots, kept = [f"die {at}" for at in moved], set(self.kept) ^ set(moved)
            gestures.append(Gesture(keeping(self.dice[at] for at in kept), [*spots, AGAIN], any_order=True))
            gestures += [Gesture(ending, [*spots, ending], any_order=True) for ending in endings]
        return [gesture for gesture in gestures if gesture.move in sight.moves]

    @abstractmethod
    def appeal(self, hand: Hand) -> float:
        """How good a hand looks at a glance, to the seat whose turn it is."""

    def usual_action(self, sight: Sight) -> str | None:
        """Throwing again, before any die has been moved, if no loose die is worth keeping."""
        if not self.dice or THROW not in sight.moves or sight.picked:
            return None
        appeal = cache(self.appeal)

        def prospect(places: set[int]) -> float:
            ends = outcomes(tuple(sorted(self.dice[at] for at in places)), len(self.dice))
            return sum(chance * appeal(hand) for hand, chance in ends.items())

        shelved, every = self.shelved(sight), set(range(len(self.dice)))
        if shelved == every:
            return None
        alternatives = [every, *(shelved | {at} for at in every - shelved)]
        return AGAIN if prospect(shelved) >= max(map(prospect, alternatives)) else None

    def improving_actions(self, sight: Sight) -> list[Action]:
        if not self.dice or THROW not in sight.moves:
            return []
        loose = len(self.dice) - len(self.shelved(sight))
        return [Action(AGAIN, msg("again", n=loose) if loose else msg("move.throw"), "die")]
