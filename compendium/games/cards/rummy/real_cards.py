"""Rummy with real cards."""

from compendium.games.cards.rummy.deal import RummyOptions
from compendium.games.cards.rummy.rules import Rummy
from compendium.games.keeping import (
    NOBODY,
    Asking,
    Outcome,
    ScoreKeeper,
    Sum,
    choose,
    named,
    number_in,
    number_or,
    seats,
    whether,
)
from compendium.message import Msg, msg


class RummyKeeper(ScoreKeeper[Rummy]):
    options: RummyOptions
    rules = Rummy
    instead_of_a_count: tuple[str, ...] = ()
    """The answer for a player who never opened, where that matters."""

    def first_seat(self, game: Rummy) -> int:
        return len(game.results) % self.players

    def how_it_begins(self, game: Rummy) -> Msg:
        return super().how_it_begins(game)._replace(key="begins.plays")

    def is_over(self, game: Rummy) -> bool:
        return game.match_is_over()

    def enter(self, game: Rummy) -> Asking[Outcome]:
        move = yield from choose(msg("enter.out"), seats(range(self.players)) | named(NOBODY))
        out = None if move == NOBODY else number_in(move)
        game.just_opened = out is not None and (yield from whether(msg("enter.at-a-stroke")))
        game.opened = list(range(self.players))
        most = sum(sorted(game.hand_value([card]) for card in game.pack)[-game.hand_size :])
        left, sums = [0] * self.players, list[Sum]()
        for seat in range(self.players):
            if seat == out:
                continue
            prompt = msg("enter.left", who=seat)
            move = yield from number_or(prompt, "points", range(1, most + 1), named(*self.instead_of_a_count))
            if move in self.instead_of_a_count:
                game.opened.remove(seat)
                sums.append((msg("name", who=seat), named(move)[move]))
            else:
                left[seat] = number_in(move)
                sums.append((msg("name", who=seat), msg("entry.left", n=left[seat])))
        game.add_to_totals(game.penalties_for(left, out))
        return Outcome(msg("entry.nobody-out") if out is None else game.deal_in_words(out), sums)
