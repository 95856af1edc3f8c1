"""What a hint says of a board on which pieces move is counted again, by the rules alone."""

import pytest

from compendium import catalogue
from compendium.games.boards.chess.moves import attacks, in_check
from compendium.games.boards.chess.notation import kind_of
from tests.players.aids import hinted_positions

PAWNS = {"pawn": 1, "knight": 3, "bishop": 3, "rook": 5, "queen": 9, "king": 0}


def turned(position):
    return position._replace(mover=1 - position.mover, passed=None)


class Facts:
    """A method for each hint, which takes the hint's arguments and says whether it is true."""

    def __init__(self, game, move):
        self.rules, self.grid, self.before = game.rules, game.rules.grid, game.position
        self.move, self.seat = game.legal()[move], game.position.mover
        self.after = self.rules.after(self.before, self.move)
        self.start, self.end = self.move.path[0], self.move.path[-1]
        self.own, self.other = self.rules.sides[self.seat], self.rules.sides[1 - self.seat]

    def at(self, name):
        return self.grid.read(name)[0]

    def moves(self, position, start=None):
        return [move for move in self.rules.moves(position) if start in (None, move.path[0])]

    def count(self, position, letters):
        return sum(cell in letters for cell in position.cells)

    def must_win(self, position, seat, turns):
        moves = self.moves(position)
        if not moves:
            return self.rules.winner(position) == seat
        following = (self.must_win(self.rules.after(position, move), seat, turns - 1) for move in moves)
        return turns > 0 and (any if position.mover == seat else all)(following)

    def wins(self, n):
        """Longer ones cost too much to prove here; `test_boards.py` has some that were proved."""
        return n > 2 or self.must_win(self.after, self.seat, 2 * n - 1)

    def holds_out(self, n):
        return n > 2 or self.must_win(self.after, 1 - self.seat, 2 * n)

    def room(self, n):
        return n == len(self.moves(turned(self.after)))


class Capturing(Facts):
    def lead(self, position):
        return self.count(position, self.own) - self.count(position, self.other)

    def settled(self, position):
        """The seat's lead in pieces when the captures are over."""
        moves = self.moves(position)
        leads = [self.settled(self.rules.after(position, move)) for move in moves if move.takes]
        if not moves or not all(move.takes for move in moves):
            leads.append(self.lead(position))
        return (max if position.mover == self.seat else min)(leads)

    def gain(self, move=None):
        return self.settled(self.rules.after(self.before, move or self.move)) - self.lead(self.before)

    def can_take(self, position, square):
        return any(self.at(square) in move.takes for move in self.moves(position))

    def takes(self, n):
        return n == len(self.move.takes) == self.gain()

    def exchange(self, n, given, taken):
        return n == taken - given == self.gain() > 0

    def concedes(self, n):
        return n == -self.gain() > 0

    def trades(self, n):
        return self.gain() == 0 and any(reply.takes for reply in self.moves(self.after))

    def trades_ahead(self, own, other, n):
        return self.trades(n) and own == self.count(self.before, self.own) > other == own - self.lead(
            self.before
        )

    def saves(self, square):
        return self.can_take(turned(self.before), square) and self.gain() >= 0

    def attacks(self, square):
        return self.can_take(turned(self.after), square)

    def avoids(self, n):
        return self.gain() >= 0 and n == sum(self.gain(move) < 0 for move in self.moves(self.before))

    def room(self, n):
        return self.gain() >= 0 and super().room(n)

    def crowns(self, square):
        return self.before.cells[self.start].islower() and self.after.cells[self.at(square)].isupper()

    def runs(self, square, n):
        return self.at(square) == self.end and int(square[1:]) == (1 + n if self.seat else self.grid.size - n)

    def king_reaches(self, square, n):
        return self.gain() >= 0 and n == len(self.moves(turned(self.after), self.at(square)))

    def backs_up(self, square):
        return (
            self.after.cells[self.at(square)] in self.own
            and self.grid.distance(self.at(square), self.end) == 1
        )

    def feeds(self, n):
        return n == min(len(reply.takes) for reply in self.moves(self.after))

    def must_take(self, n, left):
        return n == len(self.move.takes) and left == self.count(self.before, self.other) - n

    def offers(self):
        again = turned(self.after)
        replies = (self.moves(self.rules.after(again, move)) for move in self.moves(again))
        return sum(any(reply.takes for reply in each) for each in replies)

    def prepares_offer(self, n):
        return n == self.offers()

    def to_lose(self, n):
        return n == self.count(self.after, self.own) and not self.offers()

    def beside(self, square):
        files, ranks = self.grid.file, self.grid.rank
        return [
            s for s in self.grid.squares if abs(files(s) - files(square)) + abs(ranks(s) - ranks(square)) == 1
        ]

    def walls_in(self, n):
        return n == self.count(self.before, self.other) - self.count(self.after, self.other)

    def hems_in(self, square, n):
        sides = self.beside(self.at(square))
        return self.end in sides and n == sum(self.after.cells[side] == "." for side in sides)

    def pairs(self, square):
        return self.at(square) in self.beside(self.end) and self.after.cells[self.at(square)] == self.own


class Herding(Capturing):
    takes_sheep = Capturing.walls_in

    def steps_to(self, position):
        """How far each square that a wolf can walk to is."""
        cells, grid = position.cells, self.grid
        walk = [(square, 0) for square in grid.squares if cells[square] == "B"]
        steps = dict(walk)
        for square, so_far in walk:
            for near in (square - 11, square - 9, square + 9, square + 11):
                is_step = near in grid.squares and grid.distance(near, square) == 1
                if is_step and cells[near] == "." and near not in steps:
                    steps[near] = so_far + 1
                    walk.append((near, so_far + 1))
        return steps

    def to_the_fold(self, position):
        return min((steps for square, steps in self.steps_to(position).items() if square < 10), default=None)

    def gives_sheep(self, n):
        return n == max(len(reply.takes) for reply in self.moves(self.after))

    def gap(self, n):
        return n == self.to_the_fold(self.after)

    way_is_open = gap

    def closes_gap(self, square):
        return self.at(square) == self.end and self.to_the_fold(self.before) and self.gap(None)

    def holds_the_row(self, n):
        return self.gap(None) and n == len(self.steps_to(self.after))

    def herds(self, n):
        return self.holds_the_row(n) and n < len(self.steps_to(self.before))

    def prowls(self, square, n):
        return self.gap(None) and n == len(self.moves(turned(self.after), self.at(square)))


class Racing(Facts):
    def way(self, square):
        corner = 0 if self.seat else self.grid.size - 1
        return abs(self.grid.file(square) - corner) + abs(self.grid.rank(square) - corner)

    def home(self, position):
        return sum(position.cells[square] == self.own for square in self.rules.goal(self.seat))

    def arrives(self, n, all):
        return n == self.home(self.after) == self.home(self.before) + 1 and all == self.count(
            self.after, self.own
        )

    def nearer(self, n):
        return n == self.way(self.start) - self.way(self.end) > 0

    def leaps(self, jumps, n):
        return self.nearer(n) and jumps == len(self.move.path) - 1 > 1

    def straggler(self, n):
        pawns = [square for square in self.grid.squares if self.before.cells[square] == self.own]
        return self.nearer(n) and self.way(self.start) == max(map(self.way, pawns))

    def bridges(self, start, end):
        gain = self.way(self.at(start)) - self.way(self.at(end))
        can = any(move.path[-1] == self.at(end) for move in self.moves(turned(self.after), self.at(start)))
        return can and all(self.way(m.path[0]) - self.way(m.path[-1]) < gain for m in self.moves(self.before))

    def makes_way(self, square, n):
        return self.at(square) == self.start and n == self.count(self.after, self.own) - self.home(self.after)


class Milling(Facts):
    def lines(self, position, square):
        mills = self.rules.web.mills_through[square]
        return ["".join(sorted(position.cells[point] for point in mill)) for mill in mills]

    def closing(self, position):
        row, after = 3 * "wb"[position.mover], self.rules.after
        ends = {m.path[-1] for m in self.moves(position) if row in self.lines(after(position, m), m.path[-1])}
        return {self.grid.name(end) for end in ends}

    def mill(self, square):
        is_taken = self.before.cells[self.at(square)] + self.after.cells[self.at(square)] == self.other + "."
        return is_taken and 3 * self.own in self.lines(self.after, self.end)

    def blocks(self, square):
        return self.at(square) == self.end and square in self.closing(turned(self.before))

    def threatens_mill(self, squares, n):
        return set(squares) == self.closing(turned(self.after)) and n == len(squares)

    def concedes_mill(self, square):
        return square in self.closing(self.after)

    def two_in_a_row(self, square):
        return all("." + 2 * self.own in self.lines(self.after, each) for each in (self.end, self.at(square)))

    def spoils_line(self, square):
        return "".join(sorted(self.own + 2 * self.other)) in self.lines(self.after, self.at(square))

    def ways_out(self, square, n):
        return n == sum(
            self.after.cells[point] == "." for point in self.rules.web.neighbours[self.at(square)]
        )

    fills_in = ways_out

    def cramps(self, n, before):
        return n == len(self.moves(self.after)) < before == len(self.moves(turned(self.before)))

    def keeps_room(self, n):
        return self.room(n) and not self.closing(self.after)


class ChessFacts(Facts):
    def kind(self, square, position=None):
        return kind_of((position or self.after).cells[square])

    def is_there(self, own, square):
        return self.at(square) == self.end and own == self.kind(self.end)

    def is_attacked(self, square, position=None):
        return attacks((position or self.after).cells, 1 - self.seat, square)

    def bears_on(self, square):
        """With all the seat's other pieces changed for the rival's, so that they only stand in the way."""
        cells = [self.other[0] if cell in self.own else cell for cell in self.after.cells]
        cells[self.end] = self.after.cells[self.end]
        return attacks("".join(cells), self.seat, self.at(square))

    def is_mate(self, position):
        return in_check(position.cells, position.mover) and not self.moves(position)

    def mates_on(self, position):
        mating = (move for move in self.moves(position) if self.is_mate(self.rules.after(position, move)))
        return {self.grid.name(move.path[1]) for move in mating}

    def mate(self):
        return self.is_mate(self.after)

    forces_mate = Facts.wins

    def promotes(self, piece):
        return (self.kind(self.start, self.before), self.kind(self.end)) == ("pawn", piece)

    def can_take_back(self):
        return any(reply.path[1] == self.end for reply in self.moves(self.after))

    def captures_freely(self, piece):
        return piece == self.kind(self.move.takes[0], self.before) and not self.can_take_back()

    def balance(self, own, piece):
        assert (own, piece) == (self.kind(self.end), self.kind(self.move.takes[0], self.before))
        assert self.can_take_back()
        return PAWNS[piece] - PAWNS[own]

    def wins_material(self, own, piece):
        return self.balance(own, piece) > 0

    def trades(self, own, piece):
        return self.balance(own, piece) == 0

    def invests(self, own, piece):
        return self.balance(own, piece) < 0

    def shields(self, own, square):
        return in_check(self.before.cells, self.seat) and self.is_there(own, square)

    flees = shields

    def castles(self):
        return self.kind(self.end) == "king" and abs(self.start - self.end) == 2

    def forks(self, own, square, squares):
        are_rivals = all(self.after.cells[self.at(each)] in self.other for each in squares)
        return (
            self.is_there(own, square)
            and len(squares) > 1
            and are_rivals
            and all(map(self.bears_on, squares))
        )

    def checks(self, n):
        return in_check(self.after.cells, 1 - self.seat) and n == len(self.moves(self.after))

    def stops_mate(self, square):
        return square in self.mates_on(turned(self.before)) and not self.mates_on(self.after)

    def threatens_mate(self, square):
        return square in self.mates_on(turned(self.after))

    def rescues(self, own, square):
        return own == self.kind(self.at(square), self.before) and self.is_attacked(self.start, self.before)

    def guards(self, piece, square):
        is_covered = attacks(self.after.cells, self.seat, self.at(square)) or not self.is_attacked(
            self.at(square)
        )
        return (
            piece == self.kind(self.at(square))
            and self.is_attacked(self.at(square), self.before)
            and is_covered
        )

    def attacks(self, own, piece, square):
        return (own, piece) == (self.kind(self.end), self.kind(self.at(square))) and self.bears_on(square)

    def covers(self, own, piece, square):
        return self.attacks(own, piece, square) and self.is_attacked(self.at(square))

    def steps_left(self, square):
        return self.grid.rank(square) if self.seat else 7 - self.grid.rank(square)

    def advances(self, square, n):
        return self.is_there("pawn", square) and n == self.steps_left(self.end)

    def passed(self, n):
        pawns = [square for square in self.grid.squares if self.after.cells[square] == self.other[0]]
        near = [square for square in pawns if abs(square % 8 - self.end % 8) < 2]
        return n == self.steps_left(self.end) and all(self.steps_left(square) >= n for square in near)

    def centre(self, square):
        return self.is_there("pawn", square) and square in ("d4", "e4", "d5", "e5")

    def develops(self, own, square, n):
        ends = [self.grid.name(each) for each in self.grid.squares if self.after.cells[each] not in self.own]
        return self.is_there(own, square) and n == sum(map(self.bears_on, ends))

    def reaches(self, own, square, n, before):
        return self.develops(own, square, n) and n > before >= len(self.moves(self.before, self.start))

    def open_file(self, file):
        return self.grid.name(self.end)[0] == file and self.own[0] not in self.after.cells[self.end % 8 :: 8]

    def king_joins(self, n):
        king = self.after.cells.index(self.other[-1])
        return self.other[-2] not in self.after.cells and n == self.grid.distance(king, self.end)

    def frees(self, n):
        return self.room(n + len(self.moves(self.before)))

    def waits(self, own, square, n):
        return self.is_there(own, square) and self.room(n)


FACTS = {"chess": ChessFacts, "halma": Racing, "wolves-and-sheep": Herding}


@pytest.mark.parametrize("game", [info.id for info in catalogue.games() if info.hints in ("boards", "chess")])
def test_a_hint_states_facts(game):
    facts, told = FACTS.get(game, Milling if "mill" in game else Capturing), set()
    for match, move, reason in hinted_positions(game):
        holds = getattr(facts(match.game, move), reason.key.removeprefix("hint.").replace("-", "_"))
        assert holds(**dict(reason.args)), (match.history, move, reason)
        told.add(reason.key)
    assert len(told) > 2
