"""The trick games. Each has a `Style`: how it bids, how it plays a card, and what a deal pays."""

from typing import Any

from compendium.games.tricks.belote import Belote
from compendium.games.tricks.ecarte import Ecarte
from compendium.games.tricks.euchre import Euchre
from compendium.games.tricks.family import TrickGame
from compendium.games.tricks.hombre import Hombre
from compendium.games.tricks.imperial import Imperial
from compendium.games.tricks.manille import Manille
from compendium.games.tricks.marriage import Marriage
from compendium.games.tricks.mouche import Mouche
from compendium.games.tricks.no_hearts import NoHearts
from compendium.games.tricks.piquet import Piquet
from compendium.games.tricks.polignac import Polignac
from compendium.games.tricks.rams import Rams
from compendium.games.tricks.skat import Skat
from compendium.games.tricks.triomphe import Triomphe
from compendium.games.tricks.whist import Whist
from compendium.message import msg
from compendium.players.tricks import avoiding, belote, counting, euchre, marriage, piquet, skat, small_hands
from compendium.players.tricks.outlook import Outlook
from compendium.players.tricks.rules_of_thumb import as_a_beginner
from compendium.players.tricks.style import Style
from compendium.search.situation import Advice, Situation

_STYLES: dict[type[TrickGame], type[Style[Any]]] = {
    Belote: belote.BeloteStyle,
    Ecarte: small_hands.EcarteStyle,
    Euchre: euchre.EuchreStyle,
    Hombre: small_hands.HombreStyle,
    Imperial: counting.ImperialStyle,
    Manille: belote.ManilleStyle,
    Marriage: marriage.MarriageStyle,
    Mouche: small_hands.MoucheStyle,
    NoHearts: avoiding.NoHeartsStyle,
    Piquet: piquet.PiquetStyle,
    Polignac: avoiding.PolignacStyle,
    Rams: small_hands.RamsStyle,
    Skat: skat.SkatStyle,
    Triomphe: small_hands.TriompheStyle,
    Whist: counting.WhistStyle,
}


def style_of(game: TrickGame) -> Style[Any]:
    return next(_STYLES[kind] for kind in type(game).__mro__ if kind in _STYLES)(game)


def advise(situation: Situation[TrickGame]) -> Advice:
    style = style_of(situation.game)
    if not situation.game.playing:
        return style.before_play(situation)
    look = Outlook(situation.game, situation.seat, situation.moves, style.pack)
    if look.partner_is_sure() and not style.avoids:
        return style.card(look)
    if situation.slips(0.7):
        return Advice(as_a_beginner(look, style.avoids), msg("hint.any-card"))
    if not style.avoids:
        look.cards = look.without_blunders()
    usual = style.card(look)
    return style.tried_card(situation, usual, look.cards) if situation.level == "sharp" else usual
