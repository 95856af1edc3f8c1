"""The index, and a game's entry in it. Its rules are imported when it is first played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib import import_module
from math import inf
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, Literal

import tomli

from compendium.catalogue.lengths import minutes
from compendium.geometry import FELT, WIDE_FELT, Box
from compendium.record import LEVELS
from compendium.text.search import fold
from compendium.text.translate import LANGUAGES, Words, checked

if TYPE_CHECKING:
    from compendium.engine import Game
    from compendium.engine.notation import Notation
    from compendium.layout import Display

KINDS = ("board", "dice", "cards")
SCORE_PAD = "score-pad"
"""It has an entry and is played as a game is, but the box does not count it among its games."""
_YOUNGEST = 4
"""A smaller child is offered the games of this age, as there are next to none below it."""
_INDEX = Path(__file__).with_name("index")
_BEST_KNOWN = Path(__file__).with_name("best-known.toml")


@dataclass(frozen=True, eq=False)
class GameInfo:
    """A game's entry in the index."""

    id: str
    kind: str
    players: tuple[int, ...]
    options: Mapping[str, tuple[str, ...]]
    when_absent: Mapping[str, str]
    """What a record means by not naming an option, as it was made before the game had it."""
    usual_players: int
    age: int
    needs: Mapping[str, int]
    """Real things, for the usual players and the default options."""
    luck: Literal["all", "some", "none"]
    """By the default options. With `all` no choice matters; with `none` nothing is random or hidden."""
    alike: str | None
    """Names the games that are easily taken for each other."""
    presets: Mapping[str, Mapping[str, str]]
    preselect: Mapping[str, str]
    """The preset that a language's speakers mean by the game's name."""
    pictured: tuple[str, ...]
    """The options that change how the pictures of its page look."""
    stands_in_for: tuple[str, ...]
    """Games that the box lacks, to which this one is the nearest."""
    player: str | None
    """The module of its computer player, under `games/`; a game of pure luck has none."""
    hints: str | None
    """The words of that player, in `locales/*/hints/`."""
    levels: tuple[str, ...]
    """The levels that the set-up offers; none where they would not differ."""
    secrets: bool
    german_suited: bool
    """It is a game of the German-suited pack, whatever the family uses for the others."""
    real_dice: bool
    """It has throws, all of them open, so a family may make them with its own dice."""
    head_start: bool
    """The set-up can give a seat one."""
    real_cards: str | None
    """The class that keeps its score when it is played with real cards."""
    real_cards_players: tuple[int, ...]
    keeps_score: bool
    """The game is played at a real table, by people alone, and the box only writes down the score."""
    contest: bool
    """It ranks its players, as a conjuring trick does not."""
    whole_window: bool
    """Its table is laid out on the wide felt, with no column beside it."""
    portable: str | None
    """The ending of the files in which other programs keep its games."""
    families: tuple[str, ...]
    rules_class: str

    def name(self, lang: str = "en") -> str:
        return Words(checked(lang))(f"name.{self.id}")

    def rules(self, lang: str = "en") -> str:
        # Imported on first use, here and below, as the catalogue opens without the rule book.
        from compendium.text.markup import for_reading
        from compendium.text.pages import rules_file
        from compendium.text.variants import following

        source = rules_file(self.id, lang).read_text(encoding="utf-8")
        return for_reading(following(source, self.usual_options(lang), lang))

    def words(self, lang: str, names: Sequence[str] = ()) -> Words:
        return Words(checked(lang), self._domains, tuple(names), self.german_suited)

    def difference(self, lang: str) -> str:
        """What tells it from the games that are `alike`, if there are any."""
        return Words(checked(lang), ("differences",))(f"differs.{self.id}") if self.alike else ""

    def suits(self, people: int, youngest: int | None) -> bool:
        """Everyone has a seat and is old enough. The computer may have to fill further seats."""
        return self.players[-1] >= people and (youngest is None or self.age <= max(youngest, _YOUNGEST))

    def check_players(self, players: int) -> None:
        if type(players) is not int or players not in self.players:
            allowed = ", ".join(map(str, self.players))
            raise ValueError(f"{self.id} is for {allowed} players, not {players!r}")

    def minutes(self, players: int, options: Mapping[str, str]) -> int:
        """How long a match takes. An option that is not named has its default."""
        if self.keeps_score:
            return minutes(self.id, min(players, get(self.id).players[-1]), options)
        self.check_players(players)
        return minutes(self.id, players, options)

    def usual_minutes(self, lang: str) -> int:
        """For the seats and house rules that a speaker of the language is first offered."""
        return self.minutes(self.usual_players, self.usual_options(lang))

    def level_for(self, wanted: str | None) -> str:
        """The offered level nearest to this one; where none is offered, the computer does its best."""
        place = LEVELS.index(wanted or "steady")
        return min(reversed(self.levels or LEVELS[-1:]), key=lambda level: abs(LEVELS.index(level) - place))

    def load(self) -> "type[Game]":
        module, _, name = self.rules_class.rpartition(".")
        rules: type[Game] = getattr(import_module(f"compendium.games.{module}"), name)
        return rules

    def as_played(self, real_cards: bool) -> "GameInfo":
        """With real cards it has other rules, and neither secrets nor computer players."""
        if real_cards and self.real_cards is None:
            raise ValueError(f"{self.id} cannot be played with real cards; {SCORE_PAD} keeps any score")
        return self._with_real_cards if real_cards else get(self.id)

    @cached_property
    def _with_real_cards(self) -> "GameInfo":
        assert self.real_cards is not None
        return replace(
            self,
            rules_class=self.real_cards,
            players=self.real_cards_players,
            families=("real-cards", "keeping", *get(self.id).families),
            keeps_score=True,
            secrets=False,
            player=None,
            levels=(),
            head_start=False,
            whole_window=False,
        )

    def unbegun(self, players: int, options: Mapping[str, str]) -> "Game":
        """For asking the rules about a match that is only planned."""
        rules = self.load()
        return rules(players, self.complete(options), rules.latest_revision)

    @property
    def family_folder(self) -> str:
        """Its folder in `games/`."""
        return self.rules_class.partition(".")[0]

    @property
    def in_patience_family(self) -> bool:
        return self.family_folder == "patience"

    @property
    def felt(self) -> Box:
        """On which its parts are laid out."""
        return WIDE_FELT if self.whole_window else FELT

    def display(self) -> "type[Display[Game]]":
        folder, _, name = self.rules_class.rsplit(".", 2)
        module = f"{folder}.display"
        if self.rules_class == self.real_cards:
            module, name = "display.real_cards", "RealCards"
        display: type[Display[Game]] = getattr(import_module(f"compendium.games.{module}"), f"{name}Display")
        return display

    def notation(self) -> "Notation[Game]":
        """For a game that is `portable`."""
        folder = self.rules_class.rsplit(".", 2)[0]
        notation: Notation[Game] = import_module(f"compendium.games.{folder}.portable").Portable()
        return notation

    def complete(self, options: Mapping[str, str]) -> dict[str, str]:
        """Every option's value, the default where none is given."""
        for name, value in options.items():
            if name not in self.options:
                raise ValueError(f"{self.id} has no option {name!r}; it has {', '.join(self.options)}")
            if value not in self.options[name]:
                allowed = ", ".join(map(repr, self.options[name]))
                raise ValueError(f"option {name!r} of {self.id} is one of {allowed}, not {value!r}")
        return {name: options.get(name, values[0]) for name, values in self.options.items()}

    def as_recorded(self, options: Mapping[str, str]) -> dict[str, str]:
        """Every option's value in the match whose record has these."""
        return self.complete({**self.when_absent, **options})

    def preset(self, name: str) -> dict[str, str]:
        return self.complete(self.presets.get(name, {}))

    def preset_of(self, options: Mapping[str, str]) -> str | None:
        return next((name for name in ("box", *self.presets) if self.preset(name) == options), None)

    def usual_options(self, lang: str) -> dict[str, str]:
        """What the language's speakers mean by the game's name."""
        return self.preset(self.preselect.get(lang, "box"))

    def as_pictured(self, options: Mapping[str, str]) -> tuple[tuple[str, str], ...]:
        """Those of the options that a page's pictures show."""
        return tuple((name, options[name]) for name in self.pictured)

    def as_last_played(self, remembered: Mapping[str, str] | None, lang: str) -> dict[str, str]:
        """Those of the remembered options that still exist; with none, what the language preselects."""
        if remembered is None:
            return self.usual_options(lang)
        return self.complete({k: v for k, v in remembered.items() if v in self.options.get(k, ())})

    @cached_property
    def _domains(self) -> tuple[str, ...]:
        hints = [f"hints/{self.hints}"] if self.hints else []
        return (f"games/{self.id}", *hints, *(f"families/{family}" for family in self.families))

    @cached_property
    def aliases(self) -> list[str]:
        """The id and the name in every language, folded."""
        return [fold(self.id), *(fold(self.name(lang)) for lang in LANGUAGES)]

    @cached_property
    def other_names(self) -> list[str]:
        """What else the game is called, in any language, folded."""
        from compendium.text.pages import other_names

        return [fold(name) for lang in LANGUAGES for name in other_names(self.id, lang)]


def read_entry(game_id: str, entry: Mapping[str, Any]) -> GameInfo:
    counts = tuple(entry["players"])
    return GameInfo(
        id=game_id,
        kind=entry["kind"],
        players=counts,
        options=MappingProxyType({name: tuple(values) for name, values in entry.get("options", {}).items()}),
        when_absent=entry.get("when-absent", {}),
        usual_players=entry.get("usual-players", next((count for count in counts if count > 1), 1)),
        age=entry["age"],
        needs=dict(entry["needs"]),
        luck=entry.get("luck", "some" if "player" in entry else "all"),
        alike=entry.get("alike"),
        presets=entry.get("presets", {}),
        preselect=entry.get("preselect", {}),
        pictured=tuple(entry.get("pictured", ())),
        stands_in_for=tuple(entry.get("stands-in-for", ())),
        player=entry.get("player"),
        hints=entry.get("hints"),
        levels=tuple(entry.get("levels", LEVELS if "player" in entry else ())),
        secrets=entry.get("secrets", False),
        german_suited=entry.get("german-suited", False),
        real_dice=entry.get("real-dice", entry["kind"] == "dice"),
        head_start=entry.get("head-start", False),
        real_cards=entry.get("real-cards"),
        real_cards_players=tuple(entry.get("real-cards-players", counts)),
        keeps_score=game_id == SCORE_PAD,
        contest=entry.get("contest", True),
        portable=entry.get("portable"),
        whole_window=entry.get("whole-window", False),
        families=tuple(entry.get("families", ())),
        rules_class=entry["rules"],
    )


@cache
def _index() -> dict[str, GameInfo]:
    entries = tomli.loads("\n".join(family.read_text("utf-8") for family in sorted(_INDEX.glob("*.toml"))))
    return {game_id: read_entry(game_id, entry) for game_id, entry in entries.items()}


@cache
def _best_known_first(lang: str) -> list[GameInfo]:
    best_known = tomli.loads(_BEST_KNOWN.read_text("utf-8")).get(lang, [])
    places = {game_id: place for place, game_id in enumerate(best_known)}
    listed = (info for info in _index().values() if info.id != SCORE_PAD)
    return sorted(listed, key=lambda info: places.get(info.id, inf))


def games(lang: str = "en") -> list[GameInfo]:
    """Those that the language's speakers know best come first."""
    return list(_best_known_first(lang))


def get(game_id: str) -> GameInfo:
    if not isinstance(game_id, str) or game_id not in _index():
        raise LookupError(f"there is no game {game_id!r}")
    return _index()[game_id]
