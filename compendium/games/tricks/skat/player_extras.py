"""Sharp's announcements in Skat, and what it expects of a kontra or a re."""

from collections.abc import Iterator, Sequence
from math import copysign
from statistics import fmean

from compendium.games.tricks.holdings import too_high
from compendium.games.tricks.player.guesses import Guesser
from compendium.games.tricks.player.playout import Outcome, Progress
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.skat.player_calls import BONUS
from compendium.games.tricks.skat.player_odds import fitted
from compendium.games.tricks.skat.player_playout import pack_of, playout_of
from compendium.games.tricks.skat.rules import Skat
from compendium.games.tricks.skat.value import Contract, reckon
from compendium.search.situation import Situation
from compendium.search.trials import Tried, try_beside

_TRIES = 250
# A defender takes the declarer's hand to be the strongest of so many guesses.
_CANDIDATES = 8
# How often an announcement is taken to fail although its playout succeeds.
_DOUBT, _DOUBT_OF_AN_OPEN_HOLE = 0.02, 0.4


def try_extras(situation: Situation[Skat], usual: str, guesser: Guesser, stakes: Stakes) -> Tried[str]:
    """The guesses know too little of the other side to overrule the usual kontra, re or pass."""
    game, declarer = situation.game, situation.game.soloist
    name, candidates = game.contract.game, 1 if situation.seat == declarer else _CANDIDATES
    contracts = {move: _contract_after(situation, move) for move in situation.moves}
    playouts = [playout_of(name, declarer, sees) for sees in (False, True)]
    start = Progress((0, 0, 0), (0, 0, 0), game.eldest)

    def trial(moves: Sequence[str]) -> Iterator[float]:
        guesses = [guesser.guess(situation.rng)[0] for _ in range(candidates)]
        hands = max(guesses, key=lambda each: fitted().of(name, each[declarer], 0, 0))
        unseeing, seeing = (playout.play(hands, start) for playout in playouts)
        defenders = sum(hands) - hands[declarer]
        twelve = [card for card, bit in pack_of(name).bit.items() if not bit & defenders]
        for move in moves:
            outcomes = [seeing] if contracts[move].ouvert else [unseeing, seeing]
            yield fmean(_worth(game, stakes, contracts[move], twelve, outcome) for outcome in outcomes)

    others = () if "pass" in situation.moves else situation.moves
    return try_beside(situation, usual, others, trial, _TRIES * (3 if situation.compared else 1), caution=1)


def with_the_skat(outcome: Outcome, seat: int) -> int:
    return int(120 - sum(outcome.points) + outcome.points[seat])


def _worth(game: Skat, stakes: Stakes, contract: Contract, twelve: Sequence[str], outcome: Outcome) -> float:
    declarer = game.soloist
    points, tricks = with_the_skat(outcome, declarer), outcome.tricks[declarer]
    score = reckon(contract, twelve, points, tricks, game.international).score

    def after(score: int) -> float:
        bonus = 0 if stakes.is_last_deal else copysign(BONUS, score)
        return stakes.after([score + bonus if seat == declarer else 0 for seat in range(3)])

    if score < 0 or not (contract.announced or contract.ouvert):
        return after(score)
    has_hole = contract.game == "null" and too_high(game.held(declarer))
    doubt = _DOUBT_OF_AN_OPEN_HOLE if has_hole else _DOUBT
    return (1 - doubt) * after(score) + doubt * after(-2 * score)


def _contract_after(situation: Situation[Skat], move: str) -> Contract:
    game = situation.imagine(0).game
    assert isinstance(game, Skat)
    if move == "re":
        game.contract.doubling *= 2
    elif move.startswith("kontra"):
        game.double(move)
    elif move != "pass":
        game.undertake(move)
    return game.contract
