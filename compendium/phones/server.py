"""Serves the page and its sockets from a thread, and hands all that phones say to the window's thread."""

import asyncio
import logging
import re
import socket
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from queue import SimpleQueue
from threading import Thread

from websockets import ConnectionClosed, Headers, Origin, Request, Response
from websockets.asyncio.server import ServerConnection, serve
from websockets.frames import CloseCode

from compendium.phones.addresses import is_allowed
from compendium.phones.messages import LONGEST_MESSAGE
from compendium.phones.page import page_files

MOST_CONNECTIONS, MOST_STRANGERS_FROM_ONE_ADDRESS = 64, 24
MESSAGES_A_SECOND, LONGEST_BURST = 20, 60
SECONDS_TO_SAY_WHO, SECONDS_TO_BE_LET_IN = 5, 90
_MOST_UNSENT = 64
_PING, _PONG = "ping", "pong"
_LOG = logging.getLogger(__name__)
# Whatever a stranger sends would otherwise be a traceback on the family's console.
_LOG.disabled = True


class Line:
    """One phone's socket, as the window's thread may use it."""

    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self.unsent: asyncio.Queue[str | None] = asyncio.Queue()
        self.admitted = self.knocking = False

    def send(self, text: str | None) -> None:
        """None closes it, after all that was sent before."""
        with suppress(RuntimeError):
            self._connection.loop.call_soon_threadsafe(self._put, text)

    def _put(self, text: str | None) -> None:
        self.unsent.put_nowait(text)
        if self.unsent.qsize() > _MOST_UNSENT:
            self._connection.transport.abort()


class Server:
    """It listens from when it is made. Raises OSError if it cannot, and ValueError for a public address."""

    def __init__(self, address: str, port: int, wake: Callable[[], object]) -> None:
        if not is_allowed(address):
            raise ValueError(f"{address} is not a private address")
        self.inbox: SimpleQueue[tuple[Line, str | None]] = SimpleQueue()
        """What each line has said; None once it is closed."""
        self._wake, self._files = wake, page_files()
        listener = socket.create_server((address, port))
        self.host = f"{address}:{listener.getsockname()[1]}"
        self._open: dict[ServerConnection, Line | None] = {}
        self._stopping: Future[None] = Future()
        self._thread = Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set_result(None)
        self._thread.join(2)

    def _run(self, listener: socket.socket) -> None:
        # Windows' usual loop stops listening for good if one phone hangs up while it is being accepted.
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        has_room, still_open = self._has_room_for, self._open

        class Counted(ServerConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                if has_room(self):
                    still_open[self] = None
                else:
                    self.transport.abort()

            def connection_lost(self, exc: Exception | None) -> None:
                still_open.pop(self, None)
                super().connection_lost(exc)

        async with serve(
            self._talk,
            sock=listener,
            origins=[Origin(f"http://{self.host}")],
            process_request=self._answer,
            create_connection=Counted,
            compression=None,
            server_header=None,
            max_size=LONGEST_MESSAGE,
            open_timeout=SECONDS_TO_SAY_WHO,
            close_timeout=0.5,
            logger=_LOG,
        ):
            await asyncio.wrap_future(self._stopping)
            for connection in list(self._open):
                connection.transport.abort()

    def _has_room_for(self, newcomer: ServerConnection) -> bool:
        strangers = Counter(
            _address_of(connection) for connection, line in self._open.items() if not (line and line.admitted)
        )
        return (
            len(self._open) < MOST_CONNECTIONS
            and strangers[_address_of(newcomer)] < MOST_STRANGERS_FROM_ONE_ADDRESS
        )

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """A file, or None to open the socket. Another Host is a site that has pointed its own name here."""
        if request.headers.get_all("Host") != [self.host]:
            return connection.respond(HTTPStatus.MISDIRECTED_REQUEST, "")
        if request.path == "/socket":
            return None
        file = self._files.get(re.sub(r"^/\d?(\?.*)?$", "/", request.path))
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        policy = (
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; "
            f"connect-src ws://{self.host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
        )
        headers = {
            "Content-Type": f"{file.kind}; charset=utf-8",
            "Content-Length": str(len(file.content)),
            "Content-Security-Policy": policy,
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "no-referrer",
            "Cache-Control": "no-store",
            "Connection": "close",
        }
        return Response(HTTPStatus.OK, "OK", Headers(headers), file.content)

    async def _talk(self, connection: ServerConnection) -> None:
        line = self._open[connection] = Line(connection)
        helpers = [asyncio.create_task(job(connection, line)) for job in (_write, _turn_strangers_away)]
        try:
            await self._read(connection, line)
        except ConnectionClosed:
            pass
        finally:
            for helper in helpers:
                helper.cancel()
            self._open.pop(connection, None)
            self._hand_on(line, None)

    async def _read(self, connection: ServerConnection, line: Line) -> None:
        allowance, last = float(LONGEST_BURST), time.monotonic()
        async for text in connection:
            now = time.monotonic()
            allowance, last = min(LONGEST_BURST, allowance + (now - last) * MESSAGES_A_SECOND) - 1, now
            if allowance < 0 or not isinstance(text, str):
                await connection.close(CloseCode.POLICY_VIOLATION)
                return
            if text == _PING:
                line.send(_PONG)
            else:
                self._hand_on(line, text)

    def _hand_on(self, line: Line, text: str | None) -> None:
        self.inbox.put((line, text))
        self._wake()


def _address_of(connection: ServerConnection) -> str:
    return str((connection.remote_address or [""])[0])


async def _write(connection: ServerConnection, line: Line) -> None:
    with suppress(ConnectionClosed):
        while (text := await line.unsent.get()) is not None:
            await connection.send(text)
        await connection.close()


async def _turn_strangers_away(connection: ServerConnection, line: Line) -> None:
    await asyncio.sleep(SECONDS_TO_SAY_WHO)
    if line.knocking:
        await asyncio.sleep(SECONDS_TO_BE_LET_IN)
    if not line.admitted:
        await connection.close(CloseCode.POLICY_VIOLATION)
