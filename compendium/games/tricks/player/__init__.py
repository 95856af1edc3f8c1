"""The trick games. Each has a `Style`: how it bids, how it plays a card, and what a deal pays."""

from typing import Any

from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.rules_of_thumb import as_a_beginner
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.rules import TrickGame
from compendium.message import msg
from compendium.search.judgement import Advice
from compendium.search.situation import Situation


def advise_by(kind: type[Style[Any]], situation: Situation[TrickGame]) -> Advice:
    style = kind(situation.game)
    if not situation.game.playing:
        return style.before_play(situation)
    look = Outlook(situation.game, situation.seat, situation.moves, style.pack)
    if deciding := style.winning_the_match(look):
        return Advice(deciding[0], msg("hint.wins-match"))
    if look.partner_is_sure() and not style.avoids:
        return style.card(look)
    if situation.slips(0.7):
        return Advice(as_a_beginner(look, style.avoids), msg("hint.any-card"))
    if not style.avoids:
        look.cards = look.without_blunders()
    usual = style.card(look)
    return style.tried_card(situation, usual, look.cards) if situation.level == "sharp" else usual
