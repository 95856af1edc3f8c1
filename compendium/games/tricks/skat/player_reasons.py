"""Why Skat's calls are made, and the cards that only Skat has a reason for."""

from collections.abc import Sequence

from compendium.games.tricks.holdings import too_high
from compendium.games.tricks.player.call_reasons import holding, why_put_away, why_shed
from compendium.games.tricks.player.outlook import Outlook, outstanding
from compendium.games.tricks.player.stakes import Stakes
from compendium.games.tricks.skat.player_calls import Bidder, price_of
from compendium.games.tricks.skat.rules import SKAT, Skat
from compendium.games.tricks.skat.value import GAMES, LADDER, NULL_VALUES, plain_worth, ranking_of
from compendium.message import Msg, msg

_WORTH_BANKING = 10


def why_called(game: Skat, seat: int, moves: Sequence[str], move: str) -> Msg:
    held = game.held(seat)
    if game.declarer is None:
        return _why_bid(game, seat, price_of(game, moves), move)
    if move in held:
        return _why_put_away(game, seat, move)
    if "hand" in moves:
        name = Bidder(game, seat).likeliest_game(game.contract.bid)
        return _why_played("hint.from-hand" if move == "hand" else "hint.pick-up", held, name)
    if move in GAMES:
        return _why_played("hint.best-game", held, move)
    if "pass" in moves:
        return _why_doubled(game, seat, move)
    if game.contract.game == "null" and move == "play" and (high := too_high(held)):
        return msg("hint.keep-hidden", card=high[0])
    return _why_played("hint.just-play" if move == "play" else "hint.announce", held, game.contract.game)


def _why_played(key: str, held: Sequence[str], name: str) -> Msg:
    if name != "null":
        return msg(key, game=name, holding=holding(held, ranking_of(name)))
    high = too_high(held)
    return msg("hint.few-too-high", n=len(high)) if high else msg("hint.none-too-high")


def _why_bid(game: Skat, seat: int, price: int, move: str) -> Msg:
    held, bidder = game.held(seat), Bidder(game, seat)
    if move != "pass":
        return _why_played("hint.bid", held, bidder.likeliest_game(price))
    name = bidder.likeliest_game(LADDER[0])
    if (value := plain_worth(held, name, False, game.international)) < price:
        return msg("hint.too-dear", game=name, n=value, bid=price)
    if name == "null":
        return msg("hint.no-null", n=len(too_high(held)))
    return _why_played("hint.no-bid", held, name)


def _why_put_away(game: Skat, seat: int, card: str) -> Msg:
    held, out = game.held(seat), outstanding(game, seat)
    name = next(name for name, away in Bidder(game, seat).plans([card]) if card in away)
    if name == "null":
        return why_shed(card, held, out).with_args(game=name)
    if game.card_value(card) >= _WORTH_BANKING:
        return msg("hint.bank", n=game.card_value(card))
    return why_put_away(card, held, ranking_of(name), out, draws=False).with_args(game=name)


def _why_doubled(game: Skat, seat: int, move: str) -> Msg:
    stakes, held, contract = Stakes(game, seat), game.held(seat), game.contract
    if move != "pass" and stakes.is_last_deal and stakes.margin < 0:
        return msg("hint.last-stake", n=int(-stakes.margin))
    if game.contract.game == "null":
        return msg("hint.stake-so-far", n=contract.doubling * NULL_VALUES[contract.hand, contract.ouvert])
    return msg("hint.low" if move == "pass" else "hint.kontra", holding=holding(held, game.ranking))


def why_played(game: Skat, look: Outlook, card: str) -> Msg | None:
    """In a suit game or a grand."""
    if look.trick:
        return _why_decisive(game, look, card)
    lengths = [len(look.in_suit(each, look.held)) for each in look.held if not look.is_trump(each)]
    if look.seat == game.declarer or look.is_trump(card) or look.is_top(card) or len(set(lengths)) == 1:
        return None
    length, is_through = len(look.in_suit(card, look.held)), game.left_of(look.seat) == game.declarer
    if length != (max(lengths) if is_through else min(lengths)):
        return None
    return msg("hint.long-way" if is_through else "hint.short-way", who=game.declarer)


def _why_decisive(game: Skat, look: Outlook, card: str) -> Msg | None:
    is_declarer = look.seat == game.declarer
    wins = look.ranking.beats(card, look.best) and look.is_sure(card)
    if game.contract.announced or game.contract.threatened or not (wins or look.partner_is_sure()):
        return None
    banked = game.table[SKAT] if is_declarer and not game.contract.hand else ()
    before = game.points([*game.captured(*look.side), *banked])
    after, needed = before + game.points([*look.trick, card]), 61 if is_declarer else 60
    return msg("hint.decides", n=after, needed=needed) if before < needed <= after else None
