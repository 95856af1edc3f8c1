"""What each hint of the trick games claims, checked by plain counting in the real deal."""

from compendium.engine import hand
from compendium.games.tricks.skat.value import BASES, JACKS, ranking_of

NATURAL = "23456789TJQKA"


class Deal:
    """The real position, before the seat makes this move."""

    def __init__(self, game, seat, move, moves):
        self.game, self.seat, self.card, self.legal, self.ranking = game, seat, move, moves, game.ranking
        self.hands = {each: list(game.table[hand(each)]) for each in range(game.players)}
        self.held, self.trick = self.hands[seat], list(game.table["trick"])
        self.rest = [card for card in self.held if card != move]
        seen = {
            card
            for pile in game.table
            if pile == hand(seat) or not pile.startswith("hand")
            for card in game.table.known(pile, seat)
            if pile != "turn-up" or not (game.draws or type(game).__name__ == "Whist")
        }
        self.out = [card for card in game.pack if card not in seen]
        self.partners = [each for each in game.in_play(seat)[1:] if each in game.side(seat)]
        self.rivals = [each for each in game.in_play(seat) if each not in game.side(seat)]
        self.behind = [each for each in self.rivals if each not in game.trick_seats]
        if self.trick:
            place = self.ranking.winner(self.trick)
            self.best, self.holder = self.trick[place], game.trick_seats[place]

    def suit(self, card=None):
        return self.ranking.suit(card or self.card)

    def of_suit(self, cards, suit=None):
        return [card for card in cards if self.suit(card) == (suit or self.suit())]

    def above(self, card=None):
        card = card or self.card
        return [each for each in self.of_suit(self.out, self.suit(card)) if self.ranking.beats(each, card)]

    def below(self):
        return len(self.of_suit(self.out)) - len(self.above())

    def wins(self, card=None):
        """So far."""
        return self.ranking.winner([*self.trick, card or self.card]) == len(self.trick)

    def safe(self, card=None):
        cards = [each for seat in self.behind for each in self.hands[seat]]
        return not any(self.ranking.beats(each, card or self.card) for each in cards)

    def takes(self):
        return self.wins() and self.safe()

    def cannot_win(self):
        return not any(map(self.wins, self.legal))

    def points(self):
        return self.game.points([*self.trick, self.card])

    def worth(self):
        return self.game.card_value(self.card)

    def trumps(self, cards):
        return self.of_suit(cards, "trumps")

    def ruffs(self, suit):
        return suit == self.suit(self.trick[0]) and not self.of_suit(self.held, suit) and self.wins()

    def is_last_of(self, suit):
        return self.of_suit(self.held, suit) == [self.card]

    def keeps_higher(self, kept):
        return kept in self.of_suit(self.rest) and self.ranking.beats(kept, self.card)

    def with_partner(self, who):
        return who == self.holder and who in self.partners

    def tops(self, cards):
        return [card for card in cards if not self.above(card)]

    def is_soloist(self, who):
        return [who] == self.rivals

    def kills(self, cards):
        first = [*self.trick, self.card][0]
        return [card for card in cards if card[0] in ("7", first[0])]


CARDS = {
    "first-trick": lambda d: d.takes() and not d.game.taken(d.seat),
    "marry": lambda d, n: (
        {"K" + d.card[1], "Q" + d.card[1]} <= set(d.held)
        and d.card[0] in "KQ"
        and n == (40 if d.card[1] == d.game.trump else 20)
    ),
    "no-trumps-against": lambda d: d.suit() == "trumps" and not any(d.trumps(d.hands[s]) for s in d.rivals),
    "draws-all": lambda d, n: not d.above() and n == len(d.trumps(d.out)) <= len(d.tops(d.trumps(d.held))),
    "top-trump": lambda d: d.suit() == "trumps" and not d.above(),
    "trump-for-maker": lambda d, who: d.suit() == "trumps" and who == d.game.maker and who in d.partners,
    "one-higher-trump": lambda d, top: d.suit() == "trumps" and d.above() == [top],
    "more-trumps": lambda d, n, out: n == len(d.trumps(d.held)) >= out == len(d.trumps(d.out)),
    "low-trump": lambda d, n: d.suit() == "trumps" and n == len(d.above()) > 1,
    "last-of-suit": lambda d, suit: suit == d.suit() and not d.of_suit(d.out),
    "suit-is-yours": lambda d, suit: suit == d.suit() and not d.of_suit(d.out) and d.safe(),
    "forces-trump": lambda d, who, suit: who in d.rivals and suit == d.suit() and not d.of_suit(d.hands[who]),
    "partner-may-trump": lambda d, who, suit: who in d.partners and not d.of_suit(d.hands[who], suit),
    "run": lambda d, n, suit: not d.above() and n == len(d.tops(d.of_suit(d.held, suit))) > 1,
    "sure-lead": lambda d: not d.above() and d.safe(),
    "become-top": lambda d: not d.above(),
    "first-round": lambda d, n: (
        not d.above()
        and n == len(d.of_suit(d.out))
        and not d.of_suit([trick.cards[0] for trick in d.game.tricks])
    ),
    "lead-single": lambda d, suit: d.is_last_of(suit) and d.trumps(d.rest),
    "lead-under": lambda d, kept: d.keeps_higher(kept) and not d.above(kept),
    "drives-out": lambda d, top, kept: kept in d.of_suit(d.rest) and d.above(kept) == [top],
    "one-higher": lambda d, top: d.above() == [top],
    "lead-long": lambda d, n: n == len(d.of_suit(d.held)) > 2 and d.above(),
    "lead-cheap": lambda d, n: not d.worth() and n == len(d.above()) > 1,
    "lead-saves-trumps": lambda d, n: d.suit() != "trumps" and n == len(d.trumps(d.held)) > 0,
    "lead-keeps": lambda d, n, kept: n == len(d.above()) > 1 and kept in d.rest,
    "overtakes": lambda d, who: d.with_partner(who) and d.takes(),
    "shields": lambda d, who: d.with_partner(who) and d.wins() and d.behind,
    "trumps-first": lambda d, suit: d.ruffs(suit) and d.behind,
    "unless-trumped": lambda d: d.wins() and not d.above() and d.suit() != "trumps",
    "forces-higher": lambda d, best: best == d.best and d.wins() and d.behind,
    "takes-points": lambda d, n: d.takes() and n == d.points(),
    "takes-majority": lambda d, n, of: (
        d.takes() and n - 1 == d.game.taken(d.seat, *d.partners) <= of / 2 < n and of == d.game.trick_count
    ),
    "trumps-it": lambda d, suit: d.ruffs(suit) and d.safe(),
    "just-enough": lambda d, best, kept: best == d.best and d.takes() and d.keeps_higher(kept),
    "takes-surely": lambda d: d.takes(),
    "takes-last": lambda d, best: best == d.best and d.wins() and not d.behind,
    "smear": lambda d, who, n: d.with_partner(who) and d.safe(d.best) and n == d.worth() > 0 and not d.wins(),
    "smear-early": lambda d, who, n: d.with_partner(who) and d.behind and n == d.worth() > 0,
    "smear-ahead": lambda d, who, best: (
        who in d.partners and who not in d.game.trick_seats and best == d.best
    ),
    "leaves-to-partner": lambda d, who, kept: d.with_partner(who) and d.wins(kept) and not d.wins(),
    "poor-trick": lambda d, n, kept: n == d.points() < 10 and kept in d.legal and d.wins(kept),
    "holds-back": lambda d, best, kept: best == d.best and kept in d.legal and d.wins(kept) and not d.wins(),
    "keeps-top": lambda d, best, kept: best == d.best and d.cannot_win() and kept in d.tops(d.rest),
    "partner-has": lambda d, who: d.with_partner(who) and not d.wins(),
    "adds-nothing": lambda d, who: who == d.holder and not d.worth() and not d.wins(),
    "keeps-second": lambda d, kept, top: d.cannot_win() and d.keeps_higher(kept) and d.above(kept) == [top],
    "trumped-already": lambda d, who: who == d.holder and d.trumps([d.best]) and not d.trumps(d.trick[:1]),
    "cannot-beat": lambda d, best, kept: best == d.best and d.cannot_win() and d.keeps_higher(kept),
    "lost-anyway": lambda d, best: best == d.best and d.cannot_win(),
    "voids": lambda d, suit: d.is_last_of(suit) and d.trumps(d.rest),
    "keeps-guard": lambda d, kept, top: d.above(kept) == [top] and len(d.of_suit(d.rest, d.suit(kept))) == 2,
    "keeps-winner": lambda d, kept: [kept] == d.tops(d.rest),
    "keeps-winners": lambda d, n: n == len(d.tops(d.rest)) > 1,
    "throws-loser": lambda d, n: n == len(d.above()) > 1,
    "sheds-points": lambda d, n: not d.wins() and n == d.worth() > 0,
    "lead-top": lambda d, n: not d.above() and n == len(d.held),
    "lead-fishes": lambda d, card: card in d.above() and d.game.card_value(card),
    "lead-out": lambda d, suit: d.is_last_of(suit),
    "lead-lowest": lambda d: d.above() and not d.below(),
    "lead-low": lambda d, n, of: 0 < n == len(d.above()) < of == len(d.of_suit(d.out)),
    "over": lambda d, best, n: best == d.best and d.wins() and d.behind and n == len(d.above()) > 0,
    "over-all": lambda d: not d.above(),
    "take-free": lambda d: d.wins() and not d.behind and not d.points(),
    "must-take": lambda d, best: best == d.best and all(map(d.wins, d.legal)) and not d.behind,
    "take-now": lambda d, kept: d.takes() and kept in d.legal and not d.wins(kept),
    "under-points": lambda d, n, best: best == d.best and not d.wins() and n == d.points() > 0,
    "under": lambda d, best, over: best == d.best and not d.wins() and over in d.legal and d.wins(over),
    "under-highest": lambda d, best: (
        best == d.best and d.cannot_win() and not any(map(d.keeps_higher, d.rest))
    ),
    "under-anyway": lambda d, best, n: best == d.best and not d.wins() and n == len(d.of_suit(d.rest)),
    "throws-last": lambda d, suit: d.is_last_of(suit),
    "throws-high": lambda d, n: n == d.below() > 0,
    "shortens": lambda d, n: n == len(d.of_suit(d.rest)) > 0,
    "press": lambda d, who, n: d.is_soloist(who) and n == d.below() > 0,
    "press-lowest": lambda d, who: d.is_soloist(who) and not d.below(),
    "leave-it-to": lambda d, who: d.is_soloist(who) and who == d.holder and not d.wins(),
    "escaped": lambda d, who: d.is_soloist(who) and not d.behind and (d.wins() or who != d.holder),
    "must-duck": lambda d, who, best: [who] == d.behind and best == (d.card if d.wins() else d.best),
    "wins-match": lambda d: d.takes(),
}

SEDMA = {
    "stop": lambda d, n: n == d.game.points(d.trick) > 0,
    "stop-empty": lambda d, n: not any(card[0] in "AT" for card in d.trick),
    "safe-lead": lambda d: not d.kills(d.out),
    "backed": lambda d, n: n == len(d.kills(d.rest)) > 0,
    "backed-points": lambda d, n: d.card[0] in "AT" and n == len(d.kills(d.rest)) > 0,
    "bare-points": lambda d, n: d.card[0] in "AT" and n == len(d.kills(d.out)),
    "cheap-lead": lambda d, n: d.card[0] not in "AT" and n == len(d.kills(d.out)),
    "kill": lambda d, n: d.wins() and n == d.points(),
    "kill-for-good": lambda d, n: d.wins() and n == d.points() and not d.kills(d.out),
    "kill-for-lead": lambda d: d.wins(),
    "feed": lambda d, who: d.card[0] in "AT" and who == d.holder and who in d.game.side(d.seat),
    "keep-others": lambda d, cards: d.card[0] in "AT" and sorted(cards) == sorted(d.rest),
    "saves-killer": lambda d, n, kept: kept in d.kills(d.rest) and n == d.points(),
    "keeps-pair": lambda d, cards: set(cards) <= set(d.rest) and len(cards) > len({c[0] for c in cards}) == 1,
    "keeps-points": lambda d, kept: kept in d.rest and kept[0] in "AT" and not d.worth(),
    "no-points": lambda d, first: first == d.trick[0] and not d.kills(d.held) and not d.worth(),
}


def holds(cards, ranking, holding):
    tops = {card for card in cards if card[0] == ranking.ranks[0]} - set(ranking.trumps)
    return (holding.get("n"), set(holding.get("tops"))) == (len(set(cards) & set(ranking.trumps)), tops)


def can_be_forced(card, held):
    """The others lead their lowest again and again, and the hand ducks with its own."""
    lower = [rank + card[1] for rank in NATURAL[NATURAL.index("7") : NATURAL.index(card[0])]]
    return sum(each not in held for each in lower) > sum(each in held for each in lower)


def unbeatable(held):
    return [card for card in held if all(r + card[1] in held for r in NATURAL[NATURAL.index(card[0]) :])]


def longest(d, suit, n):
    suits = [card[1] for card in d.held]
    return n == suits.count(suit) == max(map(suits.count, suits))


def high_cards(d, n):
    contract = d.game.contract if "double" in d.card else d.card
    ranks = "J9" if contract == "all trumps" else "AT"
    return n == sum(card[0] in ranks for card in d.held)


CALLS = {
    "high-cards": high_cards,
    "partner-has-bid": lambda d, who: who == d.game.maker and who in d.partners,
    "nothing-to-lose": lambda d, n: n == d.game.target - d.game.totals[d.rivals[0]],
    "take": lambda d, card: [card] == d.game.table["turn-up"] and card[1] == d.game.trump,
    "mouche": lambda d: len({card[1] for card in d.held}) == 1,
    "last-stake": lambda d, n: (
        d.game.deal == d.game.deals and n == max(d.game.totals) - d.game.totals[d.seat]
    ),
    "keep-long": longest,
    "not-in-long": lambda d, suit, n: longest(d, suit, n) and d.card[1] != suit,
    "pass-queen": lambda d: d.card == "QS",
    "pass-spade": lambda d: d.card in ("KS", "AS"),
    "none-too-high": lambda d: not any(can_be_forced(card, d.held) for card in d.held),
    "few-too-high": lambda d, n: n == sum(can_be_forced(card, d.held) for card in d.held),
    "no-betl": lambda d, card: card in d.held and can_be_forced(card, d.held),
    "durch": lambda d, n: n == len(unbeatable(d.held)),
    "no-durch": lambda d, n: n == len(d.held) - len(unbeatable(d.held)),
    "no-flek": lambda d, n: n == {"betl": 15, "durch": 30}[d.game.contract] * 2 ** len(d.game.calls),
}


def too_dear(d, game, n, bid):
    has = [jack in d.held for jack in JACKS]
    run = [*has, None].index(not has[0]) if len(set(has)) > 1 else 4
    return n == (23 if game == "null" else BASES[game] * (run + 1)) < bid


def decides(d, n, needed):
    is_declarer = not d.partners
    skat = d.game.table["skat"] if is_declarer and not d.game.contract.hand else []
    before = d.game.points([*d.game.captured(d.seat, *d.partners), *skat])
    is_ours = d.takes() or (d.holder in d.partners and d.safe(d.best))
    return is_ours and before < needed == (61 if is_declarer else 60) <= n == before + d.points()


def leads_suit(pick, place):
    def claim(d, who):
        lengths = [len(d.of_suit(d.held, d.suit(card))) for card in d.held if d.suit(card) != "trumps"]
        return who == d.game.declarer == (d.seat + place) % 3 and len(d.of_suit(d.held)) == pick(lengths)

    return claim


SKAT = {
    "too-dear": too_dear,
    "no-null": CALLS["few-too-high"],
    "keep-hidden": CALLS["no-betl"],
    "bank": lambda d, n: n == {"A": 11, "T": 10}[d.card[0]],
    "stake-so-far": lambda d, n: n / d.game.contract.doubling in (23, 35, 46, 59),
    "long-way": leads_suit(max, 1),
    "short-way": leads_suit(min, 2),
    "decides": decides,
}


def is_true(reason, deal):
    key, args = reason.key.removeprefix("hint."), dict(reason.args)
    if "game" in args and key != "too-dear":
        deal.ranking = ranking_of(args.pop("game"))
    if "holding" in args:
        ranking = deal.game.ranking_for(args["suit"]) if "suit" in args else deal.ranking
        cards = deal.rest if key == "can-spare" else deal.held
        return holds(cards, ranking, args["holding"]) and args.get("card") in (None, deal.game.turned)
    claims = SEDMA if type(deal.game).__name__ == "Sedma" else CARDS | CALLS | SKAT
    return bool(claims[key](deal, **args))
