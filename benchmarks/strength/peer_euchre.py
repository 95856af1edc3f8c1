"""Euchre against OpenSpiel's information-set MCTS. Every deal of our match is played there too."""

from typing import Any

import pyspiel

from benchmarks.strength.arena import Computer, EqualTime, Plan, figure, share_of_win
from compendium import Match
from compendium.engine import hand
from compendium.games.packs import SUIT_MOVES
from compendium.games.tricks.euchre.rules import Euchre

_GAME = pyspiel.load_game("euchre")
_ITS_RULES = {"scoring": "standard", "stick-the-dealer": "on"}
_SUIT_NAMES = {suit: name.title() for name, suit in SUIT_MOVES.items()}


class Deal:
    """The peer writes a card suit first, and asks about going alone only after the dealer's discard."""

    def __init__(self, match: Match, ours: int, sharp: Computer, clock: EqualTime) -> None:
        self._match, self._ours, self._sharp, self._clock = match, ours, sharp, clock
        self._state, game = _GAME.new_initial_state(), self._game
        self._state.apply_action(game.dealer)
        for place in range(20):
            self._tell(game.table[hand((game.dealer + place) % 4)][place // 4][::-1])
        self._tell(str(game.turned)[::-1])

    @property
    def _game(self) -> Euchre:
        assert isinstance(self._match.game, Euchre)
        return self._match.game

    def _tell(self, name: str) -> None:
        state = self._state
        state.apply_action(next(a for a in state.legal_actions() if state.action_to_string(a) == name))

    def _peers_move(self) -> str:
        state, seed = self._state, self._match.seed + len(self._match.played)

        def search(simulations: int) -> Any:
            return pyspiel.ISMCTSBot(seed, pyspiel.RandomRolloutEvaluator(1, seed), 2, simulations).step(
                state
            )

        actions = state.legal_actions()
        name: str = state.action_to_string(actions[0] if len(actions) == 1 else self._clock.decide(search))
        self._tell(name)
        return name

    def _is_ours(self) -> bool:
        return bool(self._state.current_player() % 2 == self._ours)

    def _card(self) -> str:
        if not self._is_ours():
            return self._peers_move()[::-1]
        moves = self._match.legal_moves()
        card = moves[0] if len(moves) == 1 else self._sharp(self._match)
        self._tell(card[::-1])
        return card

    def _call(self) -> None:
        match, ours, first_round = self._match, self._is_ours(), not self._game.second_round
        if ours:
            call, _, alone = self._sharp(match).partition(" ")
            self._tell("Pass" if call == "pass" else _SUIT_NAMES[self._game.suit_called(call)])
        else:
            call = self._peers_move().lower()
            call = "order" if first_round and call != "pass" else call
        match.play(call)
        if call == "pass":
            return
        discard = self._card() if first_round else None
        if ours:
            self._tell("Alone" if alone else "Partner")
        if alone if ours else self._peers_move() == "Alone":
            match.undo()
            match.play(f"{call} alone")
        if discard and not self._game.playing:
            match.play(discard)

    def play(self) -> None:
        while not self._game.playing:
            self._call()
        while not self._state.is_terminal():
            assert self._state.current_player() == self._match.to_move
            self._match.play(self._card())


def compare(plan: Plan) -> None:
    sharp = Computer("sharp", plan.effort)
    clock = EqualTime(sharp)

    def won(seed: int, ours: int) -> float:
        match = Match.new("euchre", options={**plan.options, **_ITS_RULES}, seed=seed)
        while match.result is None:
            Deal(match, ours, sharp, clock).play()
        return share_of_win(match, [ours, ours + 2])

    shares = [(won(seed, 0) + won(seed, 1)) / 2 for seed in plan.seeds(least=2)]
    print(f"euchre: {figure(shares)}% of {2 * len(shares)} matches; {clock}", flush=True)
