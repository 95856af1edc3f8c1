"""Steady plays deals of Euchre. At each call and lead, every other kind of move is played out as well."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, stdev

from benchmarks.strength.arena import Plan
from compendium import Match
from compendium.engine.luck import Luck
from compendium.engine.run import Knowledge, Run
from compendium.games.tricks.deal import TRICK
from compendium.games.tricks.euchre.player import judge
from compendium.games.tricks.euchre.rules import Euchre
from compendium.games.tricks.player.outlook import outstanding
from compendium.search.situation import Situation

# A kind clearly loses if it was met so often, and another move gains so much, by so many standard errors.
_OFTEN, _POINTS, _SURE = 10, 0.05, 3
_SHOWN = 4
_PLACES = ("first", "second", "third", "dealer")


def _rules(run: Run) -> Euchre:
    assert isinstance(run.game, Euchre)
    return run.game


def _steady(run: Run, knowledge: Knowledge) -> str:
    """Steady makes no guesses and reads only what its seat has seen, so the deal need not be hidden anew."""
    assert run.ask
    if len(run.ask.moves) == 1:
        return run.ask.moves[0]
    return judge(Situation(_rules(run), run.ask.seat, run.ask.moves, "steady", Random(0), knowledge)).best


def _played_out(run: Run, move: str, knowledge: Knowledge) -> int:
    """The lead that the deal brings the seat to move."""
    game = _rules(run)
    seat = game.turn
    run.answer(move)
    while not game.whole_rounds():
        run.answer(_steady(run, knowledge))
    return game.totals[seat] - game.totals[game.left_of(seat)]


def _calls(game: Euchre, moves: Sequence[str], chosen: str) -> Iterator[tuple[str, list[str]]]:
    """Each other call that has any sense, with the kinds of decision that it belongs to."""
    held, place = game.held(game.turn), _PLACES[(game.turn - game.eldest) % game.players]
    if place == "dealer" and not game.second_round:
        held.append(str(game.turned))
    for move in moves:
        trumps = game.ranking_for(game.suit_called(chosen if move == "pass" else move)).trumps
        count, bowers = sum(card in trumps for card in held), sum(card in trumps[:2] for card in held)
        aces = sum(card[0] == "A" and card not in trumps for card in held)
        if move == chosen or (move != "pass" and count + bowers + aces < (5 if "alone" in move else 2)):
            continue
        instead = f"{_kind_of_call(move)} for {_kind_of_call(chosen)}"
        where = f"{place}, round {2 if game.second_round else 1}"
        if game.second_round and "pass" in (move, chosen):
            where += ", next suit" if trumps[1][1] == game.offered else ", other colour"
        hand = f"{count} trumps, {bowers} bowers"
        yield (
            move,
            [f"{kind}: {instead}" for kind in (where, hand, f"{where}, {hand}", f"{hand}, {aces} aces")],
        )


def _kind_of_call(move: str) -> str:
    return move if move == "pass" else "alone" if "alone" in move else "call"


def _leads(game: Euchre, moves: Sequence[str], chosen: str) -> Iterator[tuple[str, list[str]]]:
    """One card of each other kind, with the kinds of decision that it belongs to."""
    seat = game.turn
    role = "maker" if seat == game.maker else "partner" if game.maker in game.side(seat) else "defender"
    role += " (alone)" if game.out else ""
    when, trumps = "later" if game.tricks else "first", sum(card in game.ranking.trumps for card in moves)
    of_each_kind = {_kind_of_lead(game, card): card for card in moves}
    for kind, card in of_each_kind.items():
        if card != chosen:
            instead = f"{kind} for {_kind_of_lead(game, chosen)}"
            yield (
                card,
                [f"{role}, {when} lead: {instead}", f"{role}, {when} lead, {trumps} trumps: {instead}"],
            )


def _kind_of_lead(game: Euchre, card: str) -> str:
    ranking, suit = game.ranking, game.ranking.suit(card)
    own = [each for each in game.held(game.turn) if ranking.suit(each) == suit]
    is_top = not any(ranking.suit(c) == suit and ranking.beats(c, card) for c in outstanding(game, game.turn))
    height = "top" if is_top else "single" if len(own) == 1 else "high" if card == own[0] else "low"
    return f"{height} {'trump' if card in ranking.trumps else 'side card'}"


def _gains(match: Match) -> dict[str, list[int]]:
    """What the other moves gain in the first deal, by kind."""
    gains: dict[str, list[int]] = defaultdict(list)
    knowledge = match.knowledge()
    match.play(match.legal_moves()[0])
    run = Run(match.played[0].before, Luck(0))
    game, tried = _rules(run), []
    while not game.whole_rounds():
        assert run.ask
        chosen, is_lead = _steady(run, knowledge), game.playing and not game.table[TRICK]
        if len(run.ask.moves) > 1 and (is_lead or game.trump is None):
            before = run.checkpoint()
            for move, kinds in (_leads if is_lead else _calls)(game, run.ask.moves, chosen):
                tried.append((game.turn, kinds, _played_out(Run(before, Luck(0)), move, knowledge)))
        run.answer(chosen)
    for seat, kinds, lead in tried:
        for kind in kinds:
            gains[kind].append(lead - game.totals[seat] + game.totals[game.left_of(seat)])
    return gains


def audit(game: str, plan: Plan) -> None:
    """A deal counts once for a kind, with its mean, as its decisions are not independent."""
    by_kind: dict[str, list[float]] = defaultdict(list)
    deals = 0
    for seed in plan.seeds():
        deals += 1
        for kind, gains in _gains(Match.new(game, options=plan.options, seed=seed)).items():
            by_kind[kind].append(fmean(gains))
    found = [
        (fmean(gains), stdev(gains) / len(gains) ** 0.5, len(gains), kind)
        for kind, gains in by_kind.items()
        if len(gains) >= _OFTEN and any(gains)
    ]
    found.sort(key=lambda each: -each[0] / max(each[1], _POINTS / _SURE))
    losing = [each for each in found if each[0] >= max(_POINTS, _SURE * each[1])]
    print(f"{game} {dict(plan.options)}: {len(losing)} of {len(found)} kinds clearly lose ({deals} deals)")
    for mean, error, count, kind in found[: len(losing) + _SHOWN]:
        print(f"  {mean:+.2f} (standard error {error:.2f}, {count} deals) {kind}")
