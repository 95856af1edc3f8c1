"""Five-Card Stud: hides its better card, and bets as in Draw Poker on guesses at the rest."""

from compendium.engine import HIDDEN, hand
from compendium.games.cards.poker_hands import strength
from compendium.games.cards.poker_variants import Stud
from compendium.message import msg
from compendium.players.poker import DEALS, bet
from compendium.players.situation import Advice, Situation


def advise(situation: Situation[Stud]) -> Advice:
    game, seat, rng = situation.game, situation.seat, situation.rng
    if game.phase == 0:
        return Advice(situation.moves[-1], msg("hint.hide"))
    known = {
        other: [c for c in game.table.known(hand(other), seat) if c != HIDDEN]
        for other in game.betting.still_in
    }
    seen = {code for name in game.table for code in game.table.known(name, seat)}
    unseen, wins = [code for code in game.pack if code not in seen], 0
    for _ in range(DEALS[situation.level]):
        pack = rng.sample(unseen, sum(5 - len(cards) for cards in known.values()))
        hands = {
            other: strength([*cards, *(pack.pop() for _ in range(5 - len(cards)))])
            for other, cards in known.items()
        }
        wins += hands[seat] == max(hands.values())
    return bet(situation, wins / DEALS[situation.level])
