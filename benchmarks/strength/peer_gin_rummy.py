"""Gin Rummy by the standard rules against OpenSpiel's simple bot, which does not search."""

from collections import Counter
from statistics import fmean

import pyspiel

from benchmarks.strength.arena import Computer, Plan, figure, share_of_win
from compendium import Match
from compendium.engine import hand
from compendium.games.cards.gin_rummy.rules import DISCARDS, DRAW, PASS, TAKE, GinRummy
from compendium.games.packs import ACE_LOW

_GAME = pyspiel.load_game("gin_rummy")
_KNOCK = "knock"
_ACTIONS = [*(rank + suit for suit in "SCDH" for rank in ACE_LOW), TAKE, DRAW, PASS, _KNOCK]


def play_deal(match: Match, ours: int, sharp: Computer, notes: Counter[str]) -> None:
    """The peer follows the deal up to the knock; the melds and the score are then ours to work out."""
    game, state = match.game, _GAME.new_initial_state()
    assert isinstance(game, GinRummy)
    deal, first = game.deal, game.turn
    bot = pyspiel.make_simple_gin_rummy_bot(_GAME.get_parameters(), int(first == ours))
    for card in (*game.table[hand(first)], *game.table[hand(1 - first)], *game.table[DISCARDS]):
        state.apply_action(_ACTIONS.index(card))
    while match.ask and game.deal == deal:
        seat = match.ask.seat
        move = sharp(match) if seat == ours else _ACTIONS[bot.step(state)]
        if move == _KNOCK:
            state.apply_action(_ACTIONS.index(_KNOCK))
            move = f"{_KNOCK} {_ACTIONS[bot.step(state)]}"
        if move not in match.ask.moves:
            # The peer may throw back the card that it has just taken, and here nobody may.
            move = sharp(match)
            notes["moves made for the peer"] += 1
        match.play(move)
        if match.ask and game.deal == deal:
            state.apply_action(_ACTIONS.index(move))
            if move == DRAW:
                state.apply_action(_ACTIONS.index(game.table[hand(seat)][-1]))


def compare(plan: Plan) -> None:
    sharp, notes, matches, deals = Computer("sharp", plan.effort), Counter[str](), [], []
    for seed in plan.seeds(least=2):
        pair = [Match.new("gin-rummy", options={"rules": "standard"}, seed=seed) for _ in range(2)]
        won = dealt = 0
        for ours, match in enumerate(pair):
            while match.result is None:
                play_deal(match, ours, sharp, notes)
            assert isinstance(match.game, GinRummy)
            won, dealt = won + len(match.game.gains[ours]), dealt + match.game.deal
        matches.append(fmean(share_of_win(match, [ours]) for ours, match in enumerate(pair)))
        deals.append((won, dealt))
    # The deals of one seed are not independent, so the interval is that of a ratio over seeds.
    notes["deals"] = sum(dealt for _, dealt in deals)
    share = sum(won for won, _ in deals) / notes["deals"]
    by_seed = [100 * (share + (won - share * dealt) * len(deals) / notes["deals"]) for won, dealt in deals]
    figures = f"{figure(matches)}% of {2 * len(matches)} matches, {figure(by_seed)}% of deals"
    print(f"gin-rummy: {figures}; {dict(notes)}", flush=True)
