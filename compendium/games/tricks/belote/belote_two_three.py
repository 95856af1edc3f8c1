"""Belote for Two or Three: the rules of Belote, which deal six cards at first to fewer than four."""

from compendium.games.tricks.belote.rules import Belote


class BeloteForTwoOrThree(Belote):
    """Everyone plays for themselves."""
