"""Little Horses: Ludo on a course that leaves out the quarters where nobody sits."""

from compendium.games.race.ludo.rules import Ludo


class LittleHorses(Ludo):
    skips_empty_quarters = True
