"""Scripted matches, for pictures."""

from dataclasses import replace

from compendium.layout import Script
from compendium.match import Match
from compendium.record import Seat
from compendium.sitting import Sitting
from compendium.text.translate import Words


def staged_match(game: str, script: Script, lang: str) -> Match:
    """A scripted match with made-up names, and the computer in one seat."""
    names = Words(lang)("sample-names").split(", ")
    match = Match.from_script(game, script, [Seat(name) for name in names[: script.players]])
    if match.players > 1 and match.to_move != 1:
        match.seats = [replace(s, person=n != 1, level="gentle") for n, s in enumerate(match.seats)]
    return match


def staged(game: str, script: Script, lang: str) -> Sitting:
    """Open at the seat to move."""
    sitting = Sitting(staged_match(game, script, lang))
    sitting.lift_lid()
    return sitting
