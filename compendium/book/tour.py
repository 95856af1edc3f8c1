"""Plays samples step by step: "Show me", a lesson, or the table for a diagram."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from compendium.catalogue import GameInfo
from compendium.engine.script import dealt
from compendium.layout import Script
from compendium.match import Match
from compendium.record import Seat
from compendium.sitting import Frame, Sitting
from compendium.text.pages import page
from compendium.text.samples import Plot, Sample, Step
from compendium.text.translate import Words

# A frame that rests this long is news, such as a full trick.
_NEWS = 500


def _seated(info: GameInfo, plot: Plot, lang: str) -> Match:
    names = Words(lang)("sample-names").split(", ")
    if any(step.you for step in plot.steps):
        names[plot.seat] = Words(lang)("lesson.learner")
    pack = dealt(*plot.hands, then=plot.pack)
    script = Script(
        plot.players,
        seed=plot.seed,
        # The opening throw is no part of what a sample has to show.
        options=({"first": "seat"} if "first" in info.options else {}) | plot.options,
        position=plot.position,
        dice=[int(face) for face in plot.dice if face != " "],
        packs=[pack] if pack else (),
    )
    seats = [Seat(names[seat], person=seat == plot.seat) for seat in range(plot.players)]
    match = Match.from_script(info.id, script, seats)
    match.open_hands = plot.open and info.secrets and info.kind == "cards"
    return match


class Tour:
    """It stands at one step of one of its samples; each sample is a match of its own."""

    def __init__(self, info: GameInfo, samples: Sequence[Sample], lang: str) -> None:
        self._info, self._lang = info, lang
        self._stops = [(sample, number) for sample in samples for number in range(len(sample.captions))]
        self.go_to(0)

    def __len__(self) -> int:
        return len(self._stops)

    @property
    def step(self) -> Step:
        sample, number = self._stops[self.place]
        return sample.plot.steps[number]

    @property
    def caption(self) -> str:
        sample, number = self._stops[self.place]
        return sample.captions[number]

    @property
    def wanted(self) -> Sequence[str]:
        """The moves of which the learner is to make one now."""
        return self._tasks[0] if self._tasks else ()

    @property
    def frame(self) -> Frame:
        """The table as the caption describes it."""
        return self._held or self.sitting.frame()

    def go_to(self, place: int) -> None:
        sample, number = self._stops[place]
        self.sitting = Sitting(_seated(self._info, sample.plot, self._lang))
        self._tasks: list[list[str]] = []
        self._held: Frame | None = None
        self._latest: list[Frame] = []
        self._enter(place - number, [])
        for _ in range(number):
            self.advance()

    def advance(self, unseen: Sequence[Frame] = ()) -> list[Frame]:
        """Go to the next step, making any moves that the learner has not.

        Return the frames on the way, which begin with the `unseen` ones of the learner's last move.
        """
        if self._stops[self.place + 1][1] == 0:
            self.go_to(self.place + 1)
            return [self.frame]
        frames = list(unseen)
        while self.wanted:
            frames += self.attempt(self.wanted[0])
        return self._enter(self.place + 1, frames)

    def attempt(self, move: str) -> list[Frame]:
        """Make the learner's move if it is wanted. Otherwise nothing happens, and there are no frames."""
        if move not in self.wanted:
            return []
        self._tasks[0].remove(move)
        self._tasks = [task for task in self._tasks if task]
        self._latest = self.sitting.play(move)
        return self._latest

    def _enter(self, place: int, frames: list[Frame]) -> list[Frame]:
        self.place, self._held = place, None
        self._tasks = self.step.tasks
        if not frames:
            self._latest = []
        for move in self.step.moves:
            self._latest = self.sitting.play(move)
            frames = [*frames, *self._latest]
        if self.step.hold and not self._tasks:
            self._held = _news(self._latest)
        shown = next((n for n, frame in enumerate(frames) if frame is self._held), len(frames) - 1)
        return [*frames[:shown], self.frame]


def _news(frames: Sequence[Frame]) -> Frame | None:
    sheet = next((frame for frame in frames if frame.sheet), None)
    return sheet or next((frame for frame in reversed(frames) if frame.rest >= _NEWS), None)


def show_me(info: GameInfo, lang: str, options: Mapping[str, str]) -> list[Sample]:
    """The page's example, after the table as it begins."""
    rules = page(info.id, lang, options)
    sample = rules.example
    assert sample, f"the page of {info.id} has no example"
    if not sample.plot.steps[0].play:
        return [sample]
    opening = replace(sample.plot, steps=[Step(), *sample.plot.steps])
    return [Sample(opening, ["**{}** {}".format(*rules.headline), *sample.captions])]


def pictured(info: GameInfo, lang: str, step: int | None, options: Mapping[str, str]) -> Tour:
    """At a step of the page's example, or else at the start of a match with these options."""
    example = page(info.id, lang, options).example
    if step is None or example is None:
        example = Sample(Plot(info.usual_players, [Step()], options=dict(info.as_pictured(options))), [""])
    tour = Tour(info, [example], lang)
    tour.go_to(step or 0)
    return tour
