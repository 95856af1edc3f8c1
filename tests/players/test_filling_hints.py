"""What a hint says in the games that fill a board, Sea Battle and Dominoes is counted again."""

from itertools import product

import pytest

from compendium.games.boards.battleships.fleet import SEA, ships_of
from compendium.games.boards.gomoku.rules import MARKS
from tests.players.aids import hinted_positions


def turned(position):
    return position._replace(mover=1 - position.mover)


class Facts:
    """A method for each hint, which takes the hint's arguments and says whether it is true."""

    def __init__(self, game, move):
        self.game, self.text, self.move = game, move, game.legal()[move]
        self.before, self.seat = game.position, game.position.mover
        self.after = game.after(self.before, self.move)

    def following(self, position):
        return {
            self.game.notation(move): self.game.after(position, move) for move in self.game.moves(position)
        }

    def margin(self, position):
        """The seat's, at the end of the best play."""
        if following := self.following(position).values():
            return (max if position.mover == self.seat else min)(map(self.margin, following))
        counts = self.game.counts(position)
        return counts[self.seat] - counts[1 - self.seat]

    def wins_by(self, n):
        return self.margin(self.after) >= n > 0

    def loses_by(self, n):
        return -self.margin(self.after) >= n > 0


class Lines(Facts):
    def winning(self, position):
        return {name for name, after in self.following(position).items() if self.game.winning_lines(after)}

    def completes(self):
        return self.game.winning_lines(self.after)

    def blocks(self):
        return self.text in self.winning(turned(self.before))

    def threats(self):
        return self.winning(turned(self.after))


class Fours(Lines):
    four = Lines.completes

    def rows(self):
        """The discs in each row of four through the new disc's cell, before it fell."""
        board, x = self.game.board(), self.move
        y = sum(name[0] == "abcdefg"[x] for name in board)
        for (across, up), first in product(((1, 0), (0, 1), (1, 1), (1, -1)), range(-3, 1)):
            cells = [(x + n * across, y + n * up) for n in range(first, first + 4)]
            if all(0 <= column < 7 and 0 <= row < 6 for column, row in cells):
                yield [board.get(f"{'abcdefg'[column]}{row + 1}") for column, row in cells]

    def must_win(self, position, seat, turns):
        following = self.following(position).values()
        if not following:
            return bool(self.game.winning_lines(position)) and position.mover != seat
        wins = (self.must_win(each, seat, turns - 1) for each in following)
        return turns > 0 and (any if position.mover == seat else all)(wins)

    def wins_in(self, n):
        return n > 3 or self.must_win(self.after, self.seat, 2 * n - 2)

    def holds_out(self, n):
        return n > 3 or self.must_win(self.after, 1 - self.seat, 2 * n - 1)

    def two_ways(self, columns):
        return self.threats() == set(map(str, columns))

    def threatens(self, n):
        return self.threats() == {str(n)}

    def trap(self, n):
        discs = self.after.discs
        empty = [1 << cell for cell in range(7 * n - 7, 7 * n - 1) if not sum(discs) >> cell & 1]
        filled = (self.after._replace(discs=(discs[self.seat] | cell, 0)) for cell in empty[1:])
        return any(map(self.game.winning_lines, filled))

    def keep_out(self, n):
        return not self.winning(self.after) and str(n) in self.winning(
            self.game.after(turned(self.after), n - 1)
        )

    def open_rows(self, n):
        return n == sum(str(1 - self.seat) not in row for row in self.rows())

    def spoils(self, n):
        return n == sum(str(1 - self.seat) in row and str(self.seat) not in row for row in self.rows())

    def waits(self, n):
        return n == 41 - len(self.game.board()) and not self.winning(self.after)


class Fives(Lines):
    def stretches(self, seat):
        """For each direction, the most marks of the seat's in a winning stretch through the square."""
        grid, cells, needed = self.game.grid, self.before.cells, self.game.needed
        x, y, most = grid.file(self.move), grid.rank(self.move), {}
        for (across, up), first in product(((1, 0), (0, 1), (1, 1), (1, -1)), range(1 - needed, 1)):
            places = [(x + n * across, y + n * up) for n in range(first, first + needed)]
            if all(0 <= each < grid.size for place in places for each in place):
                marks = [cells[rank * grid.size + file] for file, rank in places]
                if MARKS[1 - seat] not in marks:
                    most[across, up] = max(most.get((across, up), 0), marks.count(MARKS[seat]))
        return most.values()

    def directions(self, seat, missing):
        return sum(marks >= self.game.needed - missing for marks in self.stretches(seat))

    def two_ways(self, squares):
        return self.threats() == set(squares)

    def threatens(self, square):
        return self.threats() == {square}

    forces = threatens

    def fork(self):
        return self.directions(self.seat, missing=3) > 1

    def blocks_fork(self):
        return self.directions(1 - self.seat, missing=3) > 1

    def open_three(self):
        return self.directions(self.seat, missing=3)

    def blocks_three(self):
        return self.directions(1 - self.seat, missing=2)

    def builds(self, n):
        return n <= self.directions(self.seat, missing=4)

    def spoils(self, n):
        return n <= self.directions(1 - self.seat, missing=4)

    def room(self):
        return not self.game.board()

    def quiet(self):
        return not self.winning(self.after)


class Turning(Facts):
    CORNERS = frozenset(("a1", "a8", "h1", "h8"))

    def replies(self, position):
        return set(self.following(position)) - {"pass"}

    def turns(self, position):
        return self.game.counts(position)[self.seat] - self.game.counts(self.before)[self.seat] - 1

    def corner(self):
        return self.text in self.CORNERS

    def no_reply(self):
        return not self.replies(self.after)

    def safe_edge(self):
        own, (rank, file) = self.after.discs(self.seat), divmod(self.move, 8)
        runs = [range(file, self.move, 8), range(self.move, 64, 8)] if file in (0, 7) else []
        runs += [range(8 * rank, self.move), range(self.move, 8 * rank + 8)] if rank in (0, 7) else []
        return any(all(own >> square & 1 for square in run) for run in runs)

    def gives_corner(self):
        return self.replies(self.after) & self.CORNERS

    def fewest_replies(self, n):
        return n == len(self.replies(self.after)) == min(len(self.replies(p)) for p in self.others())

    def others(self):
        return self.following(self.before).values()

    def guards_corner(self, square):
        return not self.gives_corner() and self.replies(self.following(self.before)[square]) & self.CORNERS

    def turns_few(self, n):
        return n == self.turns(self.after) < max(map(self.turns, self.others()))

    def turns_most(self, n):
        return n == self.turns(self.after) == max(map(self.turns, self.others())) and not self.gives_corner()


class Sowing(Facts):
    def stored(self, before, after):
        return self.game.counts(after)[before.mover] - self.game.counts(before)[before.mover]

    def can_store(self, position, n):
        """On its way round, the sowing itself may store a seed or two."""
        return any(self.stored(position, after) >= n for after in self.following(position).values())

    def ends(self, own, other):
        counts = self.game.counts(self.after)
        return not self.following(self.after) and (own, other) == (counts[self.seat], counts[1 - self.seat])

    def again(self):
        return self.after.mover == self.seat

    def takes(self, n):
        return n <= self.stored(self.before, self.after) <= n + 2

    def saves(self, n):
        return self.can_store(turned(self.before), n)

    def threatens(self, n):
        return self.can_store(turned(self.after), n)

    def concedes(self, n):
        return self.can_store(self.after, n)

    def stores(self, n):
        return n == self.stored(self.before, self.after)

    def keeps(self):
        side = slice(7 * self.seat, 7 * self.seat + 6)
        return sum(self.before.bowls[side]) == sum(self.after.bowls[side])


class Boxes(Facts):
    def boxes(self, position):
        return sum(self.game.counts(position))

    def to_take(self, position):
        closing = (
            each for each in self.following(position).values() if self.boxes(each) > self.boxes(position)
        )
        after = next(closing, None)
        return self.boxes(after) - self.boxes(position) + self.to_take(after) if after else 0

    def closes(self, n):
        return n == self.boxes(self.after) - self.boxes(self.before)

    def run(self, n):
        return self.closes(n - self.to_take(self.after))

    def sacrifice(self, n):
        return self.closes(0) and n == self.to_take(self.after) > 0

    leaves = sacrifice

    def gives_least(self, n):
        return self.sacrifice(n) and n == min(map(self.to_take, self.following(self.before).values()))

    def safe(self, n):
        lattice, lines = self.game.lattice, self.before.lines
        sides = [lattice.sides_of(1 << box) for box in lattice.dots.squares if lattice.boxes >> box & 1]
        risky = [box for box in sides if (box & lines).bit_count() > 1]
        safe = [line for line in self.game.moves(self.before) if not any(box >> line & 1 for box in risky)]
        return self.move in safe and n == len(safe) - 1

    def last_safe(self):
        return self.safe(0)


class Shots:
    def __init__(self, game, move):
        self.game, self.move, self.sea = game, move, game.seas[game.left_of(game.turn)]

    def hits(self, square, way):
        """Whether the squares so far off, in each direction, are hits on a ship that is afloat."""
        x, y = ord(square[0]) - ord("a"), int(square[1:]) - 1
        places = ((x + way * across, y + way * up) for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1)))
        return [0 <= x < 10 and y >= 0 and self.sea.burning >> 10 * y + x & 1 for x, y in places]

    def place(self, n):
        return self.game.placing and n > 1

    def beside(self, square):
        return square == self.move and any(self.hits(square, 1))

    def in_line(self, square):
        return self.beside(square) and sum(sum(self.hits(square, way)) for way in range(1, 5)) > 1

    def room(self, square, n):
        (place,) = SEA.read(square)
        ships = [
            ship for length in set(self.sea.afloat) for ship in ships_of(length) if place in ship.squares
        ]
        clear = sum(not ship.body & self.sea.ruled_out for ship in ships)
        return square == self.move and (0 < n <= clear if self.sea.burning else n == clear)


class Tiles:
    def __init__(self, game, move):
        self.game, (self.tile, side) = game, move.split()
        self.left = [tile for tile in game.held(game.turn) if tile != self.tile]
        ends = game.ends()
        self.ends = {self.tile.replace(ends.pop(side), "", 1), *ends.values()}

    def last(self):
        return not self.left

    def blocks(self, who, card):
        return card == self.tile and not self.ends & set("".join(self.game.held(who)))

    def double(self, card):
        return card == self.tile == card[::-1]

    def follow(self, card, n):
        return card == self.tile and n == sum(bool(self.ends & set(tile)) for tile in self.left)

    def pips(self, card, n):
        return card == self.tile and n == sum(map(int, card))


FACTS = {
    "four-in-a-row": (Fours, 1),
    "gomoku": (Fives, 0.15),
    "reversi": (Turning, 0.4),
    "kalah": (Sowing, 0.6),
    "dots-and-boxes": (Boxes, 0.5),
    "battleships": (Shots, 0.2),
    "dominoes": (Tiles, 0.5),
}


@pytest.mark.parametrize("game", FACTS)
def test_a_hint_states_facts(game):
    (facts, share), told = FACTS[game], set()
    for match, move, reason in hinted_positions(game, share):
        holds = getattr(facts(match.game, move), reason.key.removeprefix("hint.").replace("-", "_"))
        assert holds(**dict(reason.args)), (match.history, move, reason)
        told.add(reason.key)
    assert len(told) > 1
