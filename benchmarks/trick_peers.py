"""Euchre, Skat and Hearts against OpenSpiel: it plays random deals, and every card is played here too."""

import argparse
import sys
from collections.abc import Iterator
from random import Random
from typing import Any

import pyspiel

from compendium import Match
from compendium.engine.script import dealt
from compendium.games.packs import SUIT_MOVES

# Whom OpenSpiel deals each card of Skat to; 3 is the skat.
_SKAT_DEAL = [0] * 3 + [1] * 3 + [2] * 3 + [3] * 2 + [0] * 4 + [1] * 4 + [2] * 4 + [0] * 3 + [1] * 3 + [2] * 3
_SKAT_AUCTIONS = (("pass", "pass", "bid 18"), ("bid 18", "pass", "pass"), ("pass", "bid 18", "pass"))
# In the order of our deals.
HEARTS_PASSES = ("Left", "Right", "Across", "No Pass")


class Peer:
    """A random deal in OpenSpiel, whose cards are written suit first."""

    def __init__(self, game: Any, rng: Random) -> None:
        self.state, self._rng = game.new_initial_state(), rng

    def act(self) -> str:
        action = self._rng.choice(self.state.legal_actions())
        name = str(self.state.action_to_string(action))
        self.state.apply_action(action)
        return name

    def cards(self, count: int) -> list[str]:
        return [self.act()[::-1] for _ in range(count)]

    def legal(self) -> set[str]:
        return {self.state.action_to_string(action)[::-1] for action in self.state.legal_actions()}


def same_cards(peer: Peer, match: Match, eldest: int) -> Iterator[bool]:
    """For each card: whether the same seat is to play, as after the same winner, from the same cards."""
    while match.to_move is not None and not peer.state.is_terminal():
        seat = (peer.state.current_player() - eldest) % match.players
        yield (match.to_move, set(match.legal_moves())) == (seat, peer.legal())
        match.play(peer.cards(1)[0])


def euchre(peer: Peer) -> Iterator[bool]:
    eldest = "NESW".index(peer.act()) + 1
    cards = peer.cards(21)
    hands = [" ".join(cards[seat:20:4]) for seat in (1, 2, 3, 0)]
    options = {"scoring": "standard", "stick-the-dealer": "on"}
    match = Match.new("euchre", options=options, packs=[dealt(*hands, then=cards[20])])
    while (call := peer.act().lower()) == "pass":
        match.play("pass")
    ordered = SUIT_MOVES[call] == cards[20][1]
    discard = peer.cards(1) if ordered else []
    making = "order" if ordered else call
    match.play(f"{making} alone" if peer.act() == "Alone" else making)
    # OpenSpiel has the dealer discard even when sitting out, which changes nothing.
    if discard and 3 not in match.game.out:  # type: ignore[attr-defined]
        match.play(discard[0])
    yield from same_cards(peer, match, eldest)
    ours, theirs, *_ = (score or 0 for score in match.view(None).scores)
    yield bool(peer.state.returns()[eldest % 4] == ours - theirs)


def skat(peer: Peer) -> Iterator[bool]:
    cards = list(zip(_SKAT_DEAL, peer.cards(32), strict=True))
    *hands, rest = (" ".join(card for to, card in cards if to == seat) for seat in range(4))
    match = Match.new("skat", options={"deals": "1", "kontra": "off"}, packs=[dealt(*hands, then=rest)])
    for auction in _SKAT_AUCTIONS:
        if (game := peer.act()) != "unknown/pass":
            for move in (*auction, "pick up", *peer.cards(2), game, "play"):
                match.play(move)
            yield from same_cards(peer, match, 0)
            return


def hearts(peer: Peer) -> Iterator[bool]:
    """Here OpenSpiel writes a card as we do. Its returns are 26 less the penalty."""
    state, deal = peer.state, HEARTS_PASSES.index(peer.act())
    cards = [peer.act() for _ in range(52)]
    hands = [" ".join(cards[(deal + seat) % 4 :: 4]) for seat in range(4)]
    options = {"queen-breaks": "on" if state.get_game().get_parameters()["qs_breaks_hearts"] else "off"}
    position = {"scores": [0] * 4, "deal": deal + 1}
    match = Match.new("hearts", options=options, position=position, packs=[dealt(*hands)])
    while not state.is_terminal():
        legal = set(map(state.action_to_string, state.legal_actions()))
        yield (match.to_move, set(match.legal_moves())) == (state.current_player(), legal)
        match.play(peer.act())
    yield tuple(26 - returned for returned in state.returns()) == match.view(None).scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=3000)
    parser.add_argument("games", nargs="*", help="euchre, skat or hearts; all unless given")
    args, rng = parser.parse_args(), Random(1)
    deals = args.deals
    for compare, rules in ((euchre, {}), (skat, {}), (hearts, {"qs_breaks_hearts": False}), (hearts, {})):
        if args.games and compare.__name__ not in args.games:
            continue
        game = pyspiel.load_game(compare.__name__, rules)
        checks = [agrees for _ in range(deals) for agrees in compare(Peer(game, rng))]
        print(f"{game}: {deals} deals, {len(checks)} comparisons, {checks.count(False)} differences")
        if not all(checks):
            sys.exit(1)


if __name__ == "__main__":
    main()
