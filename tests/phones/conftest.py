import time

import pytest

from compendium import Match, Seat
from compendium.ui.scenes.opening import sit_down
from tests.screen import Screen


class Host(Screen):
    """The real table with phones on, at 127.0.0.1."""

    def deal(self, game, names, computers=0, **set_up):
        seats = [*map(Seat, names), *[Seat("Robot", False, "gentle")] * computers]
        self.match = Match.new(game, seats=seats, **set_up)
        sit_down(self.app, self.match, with_phones=True)
        self.room, self.address = self.app.phones.room, self.app.phones.server.host

    def link(self, seat):
        return self.app.phones.address_for(self.room.table.holders()[seat])

    def until(self, holds, seconds=15):
        """Keep the window going meanwhile."""
        deadline = time.monotonic() + seconds
        while not holds():
            assert time.monotonic() < deadline, "it did not come about"
            self.app.update(500)
            time.sleep(0.002)


@pytest.fixture
def host():
    screen = Host("cs")
    yield screen
    screen.app.close()
