"""Marriage: leads its marriages, and while the stock lasts spends only on tricks worth having."""

from collections.abc import Sequence
from functools import partial

from compendium.games.packs import SUITS
from compendium.games.tricks.marriage.rules import LAST_TRICK, Marriage
from compendium.games.tricks.player import judge_by
from compendium.games.tricks.player.outlook import Outlook
from compendium.games.tricks.player.playout import Outcome, Playout
from compendium.games.tricks.player.rules_of_thumb import to_win
from compendium.games.tricks.player.style import Style
from compendium.games.tricks.ranking import BEAT_OR_TRUMP, FOLLOW_SUIT, NO_DUTIES
from compendium.message import Msg, msg


class MarriageStyle(Style[Marriage]):
    costly = 12

    def card(self, look: Outlook) -> str:
        game, seat, moves = self.game, look.seat, look.cards
        pairs = [card for card in moves if game.spouse(seat, card)]
        if pairs and not look.trick:
            return max(pairs, key=lambda card: (game.dowry(card[1]), card[0] == "Q"))
        if not game.to_draw():
            return to_win(look, draws_trumps=True)
        # A king or queen may yet marry, and the seven of trumps buys the turn-up.
        hopeful = [c for c in moves if c[0] in "KQ" and {"K" + c[1], "Q" + c[1]} & set(look.unplayed)]
        free = [card for card in moves if card not in pairs] or moves

        def cost(card: str) -> int:
            return (
                game.card_value(card)
                + (5 if look.is_trump(card) else 0)
                + (2 if card in hopeful else 0)
                + (1 if card == f"7{game.trump}" else 0)
            )

        winners = [card for card in free if look.trick and game.ranking.beats(card, look.best)]
        if plain := [card for card in winners if not look.is_trump(card)]:
            return max(plain, key=game.card_value)
        cheapest = min(free, key=cost)
        if winners and (pairs or game.points([*look.trick, cheapest]) >= 7):
            return min(winners, key=cost)
        return cheapest

    def why_played(self, look: Outlook, card: str) -> Msg:
        if not look.trick and self.game.spouse(look.seat, card):
            return msg("hint.marry", n=self.game.dowry(card[1]))
        return super().why_played(look, card)

    def playout(self) -> Playout:
        game, bit = self.game, self.pack.bit
        dowries = {
            bit[a + suit]: (bit[b + suit], game.dowry(suit)) for suit in SUITS for a, b in ("QK", "KQ")
        }
        duties = BEAT_OR_TRUMP if game.options.endgame == "strict" else FOLLOW_SUIT
        return Playout(self.pack, self.sides, duties, drawing_duties=NO_DUTIES, dowries=dowries)

    def gains(self, outcome: Outcome) -> Sequence[float]:
        return [
            points + (LAST_TRICK if seat == outcome.last else 0) for seat, points in enumerate(outcome.points)
        ]


judge = partial(judge_by, MarriageStyle)
