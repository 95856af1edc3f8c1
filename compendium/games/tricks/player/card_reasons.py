"""Why a card is played: the most telling fact about it, whichever card the trials chose."""

from collections.abc import Sequence

from compendium.games.tricks.player.outlook import Outlook
from compendium.message import Msg, msg

# A trick with so many points is worth taking for their sake.
_RICH = 10


class Reasons:
    """The facts about one card. `out` are the cards that the others hold, may hold or will get."""

    def __init__(self, look: Outlook, card: str, out: Sequence[str]) -> None:
        self.look, self.game, self.ranking, self.card, self.out = look, look.game, look.ranking, card, out
        self.suit = look.ranking.suit(card)
        self.suit_out = look.in_suit(card, out)
        self.higher = self.higher_than(card)
        self.mine = self.ranking.sorted(look.in_suit(card, look.held))
        """Its own suit, from the top."""
        self.others = [each for each in look.held if each != card]
        self.points = look.game.card_value(card)
        self.led = look.ranking.suit([*look.trick, card][0])
        self.is_void = all(look.ranking.suit(each) != self.led for each in look.held)

    def higher_than(self, card: str) -> list[str]:
        return [each for each in self.look.in_suit(card, self.out) if self.ranking.beats(each, card)]

    def beats_the_trick(self, card: str) -> bool:
        return self.ranking.beats(card, self.look.best)


class ToWin(Reasons):
    """For a side that wants tricks, or the points in them."""

    def reason(self) -> Msg:
        look = self.look
        if not look.trick:
            return self._trump_lead() if look.is_trump(self.card) else self._plain_lead()
        return self._winning() if self.beats_the_trick(self.card) else self._losing()

    def _trump_lead(self) -> Msg:
        look, out, draws = self.look, len(self.suit_out), self.game.duties_now().follow
        if not look.trumps(look.against):
            return msg("hint.no-trumps-against")
        if not self.higher:
            tops = [each for each in self.mine if not self.higher_than(each)]
            return msg("hint.draws-all", n=out) if draws and len(tops) >= out else msg("hint.top-trump")
        if self.game.maker in look.partners:
            return msg("hint.trump-for-maker", who=self.game.maker)
        if len(self.higher) == 1:
            return msg("hint.one-higher-trump", top=self.higher[0])
        if draws and len(self.mine) >= out:
            return msg("hint.more-trumps", n=len(self.mine), out=out)
        return msg("hint.low-trump", n=len(self.higher))

    def _plain_lead(self) -> Msg:
        look = self.look
        may_be_trumped = bool(look.trumps(look.against))
        if may_be_trumped and not self.suit_out:
            return msg("hint.last-of-suit", suit=self.suit)
        if ruffers := [seat for seat in look.rivals_behind if look.may_trump(seat, self.card)]:
            return msg("hint.forces-trump", who=ruffers[0], suit=self.suit)
        if not self.higher:
            return self._top_lead(may_be_trumped)
        if ruffers := [seat for seat in look.partners if look.may_trump(seat, self.card)]:
            return msg("hint.partner-may-trump", who=ruffers[0], suit=self.suit)
        return self._low_lead()

    def _top_lead(self, may_be_trumped: bool) -> Msg:
        tops = [each for each in self.mine if not self.higher_than(each)]
        if not self.suit_out:
            return msg("hint.suit-is-yours", suit=self.suit)
        if len(tops) > 1:
            return msg("hint.run", n=len(tops), suit=self.suit)
        if not may_be_trumped:
            return msg("hint.sure-lead")
        if any(self.ranking.suit(trick.cards[0]) == self.suit for trick in self.game.tricks):
            return msg("hint.become-top")
        return msg("hint.first-round", n=len(self.suit_out))

    def _low_lead(self) -> Msg:
        look, kept = self.look, [each for each in self.mine if each != self.card]
        if not kept and look.trumps(self.others) and self.game.duties_now().follow:
            return msg("hint.lead-single", suit=self.suit)
        if kept and not self.higher_than(kept[0]):
            return msg("hint.lead-under", kept=kept[0])
        if kept and len(above := self.higher_than(kept[0])) == 1:
            return msg("hint.drives-out", top=above[0], kept=kept[0])
        if len(self.higher) == 1:
            return msg("hint.one-higher", top=self.higher[0])
        if len(kept) >= 2:
            return msg("hint.lead-long", n=len(self.mine))
        if self.game.card_points and not self.points:
            return msg("hint.lead-cheap", n=len(self.higher))
        if trumps := look.trumps(self.others):
            return msg("hint.lead-saves-trumps", n=len(trumps))
        return msg("hint.lead-keeps", n=len(self.higher), kept=max(self.others, key=look.value))

    def _winning(self) -> Msg:
        look = self.look
        is_sure = look.is_sure(self.card)
        if look.ours:
            return msg("hint.overtakes" if is_sure else "hint.shields", who=look.holder)
        if is_sure:
            return self._taking()
        if self.is_void:
            return msg("hint.trumps-first", suit=self.led)
        if not self.higher:
            return msg("hint.unless-trumped")
        return msg("hint.forces-higher", best=look.best)

    def _taking(self) -> Msg:
        look, game = self.look, self.game
        points, tricks = game.points([*look.trick, self.card]), game.taken(*look.side) + 1
        if points >= _RICH:
            return msg("hint.takes-points", n=points)
        if not game.card_points and tricks == game.trick_count // 2 + 1:
            return msg("hint.takes-majority", n=tricks, of=game.trick_count)
        if self.is_void:
            return msg("hint.trumps-it", suit=self.led)
        if self.mine[0] != self.card:
            return msg("hint.just-enough", best=look.best, kept=self.mine[0])
        if look.rivals_behind:
            return msg("hint.takes-surely")
        return msg("hint.takes-last", best=look.best)

    def _losing(self) -> Msg:
        look = self.look
        if self.points > min(map(self.game.card_value, look.cards)):
            if look.ours:
                key = "hint.smear" if look.partner_is_sure() else "hint.smear-early"
                return msg(key, who=look.holder, n=self.points)
            if behind := [seat for seat in look.partners if seat not in self.game.trick_seats]:
                return msg("hint.smear-ahead", who=behind[0], best=look.best)
        if winners := [each for each in look.cards if self.beats_the_trick(each)]:
            kept = min(winners, key=look.value)
            if look.ours:
                return msg("hint.leaves-to-partner", who=look.holder, kept=kept)
            if self.game.card_points and self.game.points([*look.trick, self.card]) < _RICH:
                return msg("hint.poor-trick", n=self.game.points([*look.trick, self.card]), kept=kept)
            return msg("hint.holds-back", best=look.best, kept=kept)
        return self._following() if self.suit == self.led else self._discarding()

    def _following(self) -> Msg:
        look, top = self.look, self.mine[0]
        if top != self.card and not self.higher_than(top):
            return msg("hint.keeps-top", best=look.best, kept=top)
        if look.ours:
            return msg("hint.partner-has", who=look.holder)
        if not self.points and any(map(self.game.card_value, look.cards)):
            return msg("hint.adds-nothing", who=look.holder)
        if top != self.card and len(above := self.higher_than(top)) == 1:
            return msg("hint.keeps-second", kept=top, top=above[0])
        if look.best in self.ranking.trumps and self.suit != self.ranking.suit(look.best):
            return msg("hint.trumped-already", who=look.holder)
        if top != self.card:
            return msg("hint.cannot-beat", best=look.best, kept=top)
        return msg("hint.lost-anyway", best=look.best)

    def _discarding(self) -> Msg:
        look = self.look
        if len(self.mine) == 1 and look.trumps(self.others) and not look.is_trump(self.card):
            return msg("hint.voids", suit=self.suit)
        for kept in look.cards:
            is_guarded = len(look.in_suit(kept, self.others)) == 2 and self.ranking.suit(kept) != self.suit
            if is_guarded and len(above := self.higher_than(kept)) == 1:
                return msg("hint.keeps-guard", kept=kept, top=above[0])
        if tops := [each for each in self.others if not self.higher_than(each)]:
            if len(tops) > 1:
                return msg("hint.keeps-winners", n=len(tops))
            return msg("hint.keeps-winner", kept=tops[0])
        if not self.points and not look.ours and any(map(self.game.card_value, look.cards)):
            return msg("hint.adds-nothing", who=look.holder)
        if len(self.higher) > 1:
            return msg("hint.throws-loser", n=len(self.higher))
        return msg("hint.lost-anyway", best=look.best)


class ToLose(Reasons):
    """For one who wants no tricks, or none with points in them."""

    def reason(self) -> Msg:
        if not self.look.trick:
            return self._lead()
        if self.beats_the_trick(self.card):
            return self._over()
        if self.points:
            return msg("hint.sheds-points", n=self.points)
        return self._under() if self.suit == self.led else self._discarding()

    def _lead(self) -> Msg:
        if not self.higher:
            return msg("hint.lead-top", n=len(self.look.held))
        if costly := [each for each in self.higher if self.game.card_value(each) > 1]:
            return msg("hint.lead-fishes", card=max(costly, key=self.game.card_value))
        if len(self.mine) == 1:
            return msg("hint.lead-out", suit=self.suit)
        if len(self.higher) == len(self.suit_out):
            return msg("hint.lead-lowest")
        return msg("hint.lead-low", n=len(self.higher), of=len(self.suit_out))

    def _over(self) -> Msg:
        look, points = self.look, self.game.points([*self.look.trick, self.card])
        if look.rivals_behind:
            if self.higher:
                return msg("hint.over", best=look.best, n=len(self.higher))
            return msg("hint.over-all")
        if not points and any(map(self.game.card_value, self.game.pack)):
            return msg("hint.take-free")
        if all(map(self.beats_the_trick, look.cards)):
            return msg("hint.must-take", best=look.best)
        return msg("hint.take-now", kept=min(look.cards, key=self.ranking.strength))

    def _under(self) -> Msg:
        look = self.look
        if points := self.game.points(look.trick):
            return msg("hint.under-points", n=points, best=look.best)
        if any(map(self.beats_the_trick, look.cards)):
            return msg("hint.under", best=look.best, over=self.mine[0])
        if self.card == self.mine[0]:
            return msg("hint.under-highest", best=look.best)
        return msg("hint.under-anyway", best=look.best, n=len(self.mine) - 1)

    def _discarding(self) -> Msg:
        if len(self.mine) == 1:
            return msg("hint.throws-last", suit=self.suit)
        if beaten := len(self.suit_out) - len(self.higher):
            return msg("hint.throws-high", n=beaten)
        return msg("hint.shortens", n=len(self.mine) - 1)


class AgainstNone(ToLose):
    """For those who must force a trick on one who has promised to take none."""

    def reason(self) -> Msg:
        look = self.look
        (soloist,) = (seat for seat in self.game.in_play(0) if seat not in look.side)
        if not look.trick:
            if lower := len(self.suit_out) - len(self.higher):
                return msg("hint.press", who=soloist, n=lower)
            return msg("hint.press-lowest", who=soloist) if self.higher else self._lead()
        if look.holder == soloist and not self.beats_the_trick(self.card):
            return msg("hint.leave-it-to", who=soloist)
        if self.suit != self.led:
            return self._discarding()
        if soloist in self.game.trick_seats:
            return msg("hint.escaped", who=soloist)
        return msg(
            "hint.must-duck", who=soloist, best=self.card if self.beats_the_trick(self.card) else look.best
        )
