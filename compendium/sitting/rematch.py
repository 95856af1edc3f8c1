"""Another match for the same people, and how they stand over all of them."""

from compendium.match import Match
from compendium.message import Msg, msg
from compendium.record import Seat
from compendium.sitting.unseen_deals import unseen_deal


def wins(match: Match) -> list[int]:
    """Each seat's, this match's included."""
    winners = match.result.winners if match.result else ()
    return [before + (seat in winners) for seat, before in enumerate(match.wins_before)]


def rematch(old: Match, seats: list[Seat] | None = None) -> Match:
    """Everyone moves on, so that the next person starts or deals. `seats` replace the old ones."""
    order = old.game.round_from(old.game.left_of(old.game.starter))
    options = dict(old.options) | ({"first": "seat"} if "first" in old.options and old.players > 1 else {})
    position = None
    if old.head_start is not None:
        position = old.info.unbegun(old.players, options).head_start(order.index(old.head_start))
    match = Match.new(
        old.info.id,
        options=options,
        seed=unseen_deal(old.info.id, options),
        seats=[(seats or old.seats)[seat] for seat in order],
        position=position,
        real_dice=old.real_dice,
        real_cards=old.real_cards,
    )
    match.open_hands, match.title = old.open_hands, old.title
    if old.players > 1:
        match.wins_before = [wins(old)[seat] for seat in order]
    return match


def running_score(match: Match) -> Msg | None:
    """From the second match on."""
    if not any(match.wins_before):
        return None
    won = wins(match)
    sides = sorted(match.game.teams(), key=lambda side: -won[side[0]])
    first, second = sides[:2]
    score = ":".join(str(won[side[0]]) for side in sides)
    if won[first[0]] == won[second[0]]:
        return msg("series.level", score=score)
    return msg("series.leads" if len(first) == 1 else "series.lead", seats=first, score=score)
