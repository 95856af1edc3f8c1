"""The window's end of the phones: it hands what they say to the room, once a frame."""

import time
from collections.abc import Callable

from compendium.phones.room import Room
from compendium.phones.server import Server


class Hosting:
    def __init__(self, address: str, port: int, wake: Callable[[], object]) -> None:
        self.address, self.server, self.room = address, Server(address, port, wake), Room()
        self.began = time.monotonic()

    def address_for(self, holder: str) -> str:
        """The secret is in the fragment, which a link's preview does not fetch."""
        return f"http://{self.server.host}/#{self.room.link_for(holder)}"

    @property
    def has_post(self) -> bool:
        return not self.server.inbox.empty()

    def update(self, lang: str) -> bool:
        """True if who is connected has changed."""
        before = self._presence()
        # Only what is there now, so that a flood cannot hold the frame.
        for _ in range(self.server.inbox.qsize()):
            self.room.receive(*self.server.inbox.get())
        self.room.update(lang)
        return self._presence() != before

    def _presence(self) -> object:
        connected = {holder: phone.line is not None for holder, phone in self.room.phones.items()}
        return connected, set(self.room.knockers)

    def close(self) -> None:
        self.server.stop()
