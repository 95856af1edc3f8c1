"""The household's settings, favourites and last set-ups."""

from typing import Annotated, Any, Literal

import msgspec

from compendium.storage import files
from compendium.storage.document import Document, Versioned

FORMAT = 1
TEXT_SIZES = (100, 125, 150, 200)
LOUDEST = 5
MANY_PLAYERS = 5
"""In the filters it stands for so many or more."""
Speed = Literal["calm", "normal", "quick", "none"]


class Place(msgspec.Struct):
    """A seat as it was last set up."""

    name: str = ""
    person: bool = True
    level: Literal["gentle", "steady", "sharp"] = "gentle"
    member: str = ""
    """The id of one of the household's people, whose name then counts instead."""


class SetUp(msgspec.Struct):
    seats: list[Place]
    options: dict[str, str] | None = None
    """None follows what the language preselects."""
    real_dice: bool = False
    open_hands: bool = False
    head_start: int | None = None
    """The seat that has it. This and open hands are for one match, and are not remembered."""
    title: str = ""
    real_cards: bool = False


class Narrowing(msgspec.Struct, frozen=True):
    """The catalogue's filters; 0 lets every game pass."""

    kind: Literal["all", "board", "dice", "cards", "favourite"] = "all"
    players: Literal[0, 1, 2, 3, 4, 5] = 0
    minutes: Literal[0, 10, 20, 30] = 0
    age: Literal[0, 4, 5, 6, 7, 8, 10] = 0
    luck: Literal["any", "all", "choices", "none"] = "any"
    """`choices` is all but the games of pure luck."""
    at_hand: dict[str, int] = {}
    """The real things that the family has, named as in a game's `needs`. With none, every game passes."""


class Settings(Versioned, kw_only=True):
    language: str = ""
    speed: Speed = "normal"
    full_screen: bool = False
    maximised: bool = False
    window_size: tuple[int, int] | None = None
    """When it is neither of those; None until the family has resized it."""
    filters: Narrowing = Narrowing()
    lone_moves: bool = False
    """A move with no alternative plays itself."""
    marks: bool = True
    """In a patience, the cards that can be played are framed."""
    safe_cards: bool = False
    """In a patience, those that nothing needs go home by themselves."""
    clock: bool = False
    count_cards: bool = False
    """In a trick game, the card points and the trumps that are gone are shown."""
    coach: bool = False
    """A costly move is made only once it is confirmed."""
    text_size: Literal[100, 125, 150, 200] = 100
    large_table: bool = False
    """The felt has the whole window, cards have big indices, and boards more contrast."""
    four_colours: bool = False
    german_pack: bool = False
    volume: Annotated[int, msgspec.Meta(ge=1, le=LOUDEST)] = 3
    muted: bool = False
    read_aloud: bool = False
    favourites: list[str] = msgspec.field(default_factory=list)
    set_ups: dict[str, SetUp] = msgspec.field(default_factory=dict)
    """By game."""
    latest_game: str = ""
    """Its set-up suggests the people for a game that has none yet."""
    chosen: list[str] | None = None
    """The settings that were ever set here, even back to their defaults. None if the file does not say."""

    def choose(self, **values: Any) -> None:
        for name, value in values.items():
            setattr(self, name, value)
        if self.chosen is not None:
            self.chosen = sorted({*self.chosen, *values}.intersection(_TRAVELLING))

    def take_unchosen(self, other: "Settings") -> None:
        """From a backup: what nobody has set here. Without a list of that, everything may have been."""
        untouched = Settings(FORMAT)
        for name in _TRAVELLING:
            theirs, default = getattr(other, name), getattr(untouched, name)
            free = self.chosen is not None and name not in self.chosen and getattr(self, name) == default
            if free and theirs != default:
                self.choose(**{name: theirs})
        self.favourites = list(dict.fromkeys([*self.favourites, *other.favourites]))
        self.set_ups |= {game: set_up for game, set_up in other.set_ups.items() if game not in self.set_ups}
        self.latest_game = self.latest_game or other.latest_game


# The others belong to one computer's screen, or are joined.
_TRAVELLING = (
    "language",
    "speed",
    "lone_moves",
    "marks",
    "safe_cards",
    "clock",
    "count_cards",
    "coach",
    "text_size",
    "large_table",
    "four_colours",
    "german_pack",
    "volume",
    "muted",
    "read_aloud",
)


class SettingsFile(Document[Settings]):
    def __init__(self) -> None:
        super().__init__(files.config_folder() / "settings.json", Settings(FORMAT, chosen=[]))

    def set(self, **values: Any) -> None:
        self.change(lambda settings: settings.choose(**values))
