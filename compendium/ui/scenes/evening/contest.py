"""The evening as the screen holds it. Scores are read from its matches, so undo cannot upset them."""

from collections import Counter
from datetime import date
from pathlib import Path
from random import Random

import msgspec

from compendium import catalogue, evening
from compendium.catalogue import GameInfo
from compendium.evening import Party, Standing
from compendium.match import Match
from compendium.record import Record
from compendium.storage import files, saves
from compendium.storage.household import Evening, Person, Podium, Round, youngest_of
from compendium.storage.results import Results
from compendium.text.translate import Words
from compendium.ui.app import App
from compendium.ui.scenes.opening import continue_match, sit_down
from compendium.ui.scenes.rules_dialog import RulesDialog

_USUAL = Evening([], 6, 60, [])
AGES = (4, 5, 6, 7, 8, 10, 12, 14)
_LIKED_AFTER = 3
"""A game that each of them has played so often, on average, counts as liked."""


class Contest:
    def __init__(self, app: App, rng: Random) -> None:
        self._app, self._rng, self._results = app, rng, Results()
        self._stored = app.household.now.evening
        self._proposal: Evening | None = None
        """What the box offers unasked is not stored, or it would count as the family's plan."""
        self.refresh()
        company = [person.id for person in app.household.now.company]
        if not self.begun and company and set(company) != {person.id for person in self.people}:
            self._proposal = msgspec.structs.replace(self._for(company, self.plan), rounds=[])
            self.refresh()
        if not self.begun and not self.rounds:
            self._proposal = msgspec.structs.replace(self.plan, **self._proposed())
            self.refresh()

    def refresh(self) -> None:
        household = self._app.household.now
        known = {catalogue.SCORE_PAD, *(info.id for info in catalogue.games())}
        usual = self._for([person.id for person in household.present], _USUAL)
        if household.evening is not self._stored:
            self._stored, self._proposal = household.evening, None
        self.plan = self._proposal or self._stored or usual
        self.begun = self.plan.begun
        people = {each.id: each for each in map(household.get, self.plan.members) if each}.values()
        self.people: list[Person] = [person for person in people if self.begun or not person.removed]
        rounds = [each for each in self.plan.rounds if each.game in known and self.quorate]
        self.rounds = [
            each
            for each in rounds
            if self.as_set_up(catalogue.get(each.game)).players[-1] >= len(self.people)
        ]
        self.begun &= bool(self.rounds)
        self._results.catch_up()
        self.finished: list[Record | None] = [self._finished(each) for each in self.rounds]
        self._results.store()
        if self.begun:
            self.keep_podium()

    def _for(self, members: list[str], plan: Evening) -> Evening:
        """The plan for these people. Anyone whose age is not known may be as young as it says."""
        people = [person for person in map(self._app.household.now.get, members) if person]
        youngest = youngest_of(people)
        if youngest is None or (youngest > plan.youngest and any(person.born is None for person in people)):
            youngest = plan.youngest
        youngest = max((age for age in AGES if age <= youngest), default=AGES[0])
        return msgspec.structs.replace(plan, members=members, youngest=youngest)

    def keep_podium(self) -> None:
        matches, podium = [each.match_id or each.match for each in self.rounds if each.match], None
        if self.over:
            ended = max(saves.describe(path).changed for path in map(_save_of, self.rounds) if path)
            points = {person.id: standing.points for person, standing in self.standings}
            games = [each.game for each in self.rounds]
            podium = Podium(date.fromtimestamp(files.plausible_time(ended)), games, points, matches)
        self._app.household.set_podium(set(matches), podium)

    @property
    def quorate(self) -> bool:
        return len(self.people) >= evening.FEWEST_PEOPLE

    @property
    def games(self) -> list[GameInfo]:
        return [catalogue.get(each.game) for each in self.rounds]

    @property
    def over(self) -> bool:
        return self.begun and all(self.finished)

    @property
    def next(self) -> int:
        return self.finished.index(None)

    @property
    def points(self) -> list[dict[str, int]]:
        """Game by game; empty for one still to come."""
        here = {person.id for person in self.people}
        owners = {
            member: owner for member, owner in self._app.household.now.owners().items() if owner in here
        }
        return [evening.points(saved, owners) if saved else {} for saved in self.finished]

    @property
    def standings(self) -> list[tuple[Person, Standing]]:
        people = {person.id: person for person in self.people}
        return [(people[each.member], each) for each in evening.standings(list(people), self.points)]

    def minutes(self, info: GameInfo) -> int:
        """For these people, by the house rules that the game will be played with."""
        info = self.as_set_up(info)
        return info.minutes(evening.seat_count(info, len(self.people)), self.options(info))

    @property
    def party(self) -> Party:
        household, people = self._app.household.now, self.people
        tallies, played = self._results.tallies(household), Counter[str]()
        for tally in (tally for person in people for tally in tallies.get(person.id, ())):
            played[tally.game] += tally.played
        liked = {game for game, times in played.items() if times >= _LIKED_AFTER * len(people)}
        liked.update(self._app.settings.now.favourites)
        lately = {each.game for each in self.rounds}
        if household.podiums:
            lately.update(max(household.podiums, key=lambda podium: podium.day).games)
        return Party(len(people), self.plan.youngest, self.minutes, liked, played, lately)

    def set_people(self, members: list[str]) -> None:
        """They are then the ones who are here for the catalogue too."""
        self._app.set_company(members)
        self.set(members=members, youngest=self._for(members, self.plan).youngest)

    def set(self, **values: object) -> None:
        """Change the plan; the games are proposed afresh."""
        self._store(**values)
        self.propose()

    def propose(self) -> None:
        if proposed := self._proposed():
            self._store(**proposed)

    def _proposed(self) -> dict[str, object]:
        if not self.quorate:
            return {}
        run = evening.propose(self.party, self.plan.minutes, self._rng)
        return {"members": [person.id for person in self.people], "rounds": [Round(info.id) for info in run]}

    def swap(self, number: int) -> None:
        games = self.games
        self.put(number, evening.another(games, games[number], self.party, self._rng))

    def put(self, number: int, info: GameInfo | None) -> None:
        """Set or strike out a game; a number past the end adds one."""
        rounds = list(self.rounds)
        rounds[number : number + 1] = [Round(info.id)] if info else []
        self._store(rounds=rounds)

    def end_here(self) -> None:
        self._store(rounds=[each for each, saved in zip(self.rounds, self.finished, strict=True) if saved])
        if not self.rounds:
            self.propose()

    def plan_anew(self) -> None:
        self.set(rounds=[])

    def play_next(self) -> None:
        app, number = self._app, self.next
        info, path = self.games[number], _save_of(self.rounds[number])
        if path:
            continue_match(app, path)
            return
        played = self.as_set_up(info)
        computers = Words(app.lang)("computer-names").split(", ")
        seats = evening.seats_for(played, [person.seat for person in self.people], number, computers)
        last = app.settings.now.set_ups.get(info.id)
        options = self.options(info)
        if "seat" in info.options.get("first", ()):
            # The evening passes the lead round, so nobody need throw for it.
            options["first"] = "seat"
        match = Match.new(
            info.id,
            options=options,
            seats=seats,
            real_dice=bool(last and last.real_dice),
            real_cards=played is not info,
        )
        match.title = last.title if last else ""
        save = sit_down(app, match)
        if self._is_new_to_someone(info):
            app.open(RulesDialog(app, info, options, before_play=True))
        rounds = list(self.rounds)
        rounds[number] = Round(info.id, save.path.name if save.path else "", match.id)
        self._store(rounds=rounds)

    def as_set_up(self, info: GameInfo) -> GameInfo:
        """With real cards if it was last played so, and the people fill its seats."""
        last = self._app.settings.now.set_ups.get(info.id)
        fits = info.real_cards is not None and len(self.people) in info.real_cards_players
        return info.as_played(bool(last and last.real_cards and fits))

    def options(self, info: GameInfo) -> dict[str, str]:
        last = self._app.settings.now.set_ups.get(info.id)
        return info.as_last_played(last.options if last else None, self._app.lang)

    def _is_new_to_someone(self, info: GameInfo) -> bool:
        tallies = self._results.tallies(self._app.household.now)
        return any(
            all(tally.game != info.id for tally in tallies.get(person.id, ())) for person in self.people
        )

    def _store(self, **values: object) -> None:
        self._app.household.set_evening(msgspec.structs.replace(self.plan, **values))
        self.refresh()

    def _finished(self, played: Round) -> Record | None:
        path = _save_of(played)
        saved = self._results.describe(path).record if path else None
        return saved if saved and saved.result else None


def _save_of(played: Round) -> Path | None:
    """A match that was removed counts no more here than in the tallies, and its game is dealt again."""
    path = saves.find(played.match)
    if played.match_id and not (path and saves.describe(path).record):
        renamed = saves.everything(played.game)
        path = next(
            (each.path for each in renamed if each.record and each.record.id == played.match_id), path
        )
    return path if path and path.parent.name != saves.REMOVED else None
