"""In which language and size the screen is written, and whether it is read aloud."""

from collections.abc import Sequence
from typing import NamedTuple

from compendium.storage.household import Person
from compendium.storage.settings import TEXT_SIZES
from compendium.text.translate import LANGUAGES


class Reader(NamedTuple):
    lang: str
    text_size: int
    aloud: bool

    def joined_by(self, people: Sequence[Person]) -> "Reader":
        """With what any of these people needs, and in their language if they share one."""
        languages = {person.language if person.language in LANGUAGES else self.lang for person in people}
        return Reader(
            languages.pop() if len(languages) == 1 else self.lang,
            min(TEXT_SIZES[-1], max([self.text_size, *(person.text_size for person in people)])),
            self.aloud or any(person.read_aloud for person in people),
        )
