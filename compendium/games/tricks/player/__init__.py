"""The trick games. Each has a `Style`: how it bids, how it plays a card, and what a deal pays."""

from typing import Any

from compendium.games.tricks.player.style import Style
from compendium.games.tricks.rules import TrickGame
from compendium.search.judgement import Judgement
from compendium.search.situation import Situation


def judge_by(kind: type[Style[Any]], situation: Situation[TrickGame]) -> Judgement:
    style = kind(situation.game)
    return style.at_play(situation) if situation.game.playing else style.before_play(situation)
