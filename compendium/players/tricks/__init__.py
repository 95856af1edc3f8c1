"""The trick games."""

from importlib import import_module

from compendium.games.tricks.family import TrickGame
from compendium.players.situation import Advice, Situation

_SHARED = {
    "whist": "plain_tricks",
    "imperial": "plain_tricks",
    "manille": "belote",
    "belote_bridge": "belote",
}


def advise(situation: Situation[TrickGame]) -> Advice:
    name = type(situation.game).__module__.rpartition(".")[2]
    advice: Advice = import_module(f"compendium.players.{_SHARED.get(name, name)}").advise(situation)
    return advice
