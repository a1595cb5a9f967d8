"""The MQTT broker that is built into the server: amqtt, fed the WebSockets that arrive on the site's port."""

import asyncio
import logging
import socket
import threading
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from amqtt.adapters import StreamReaderAdapter, WriterAdapter
from amqtt.broker import Broker
from websockets import Subprotocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from .packets import MOST_BYTES, OverLimitError, Packets

MOST_CLIENTS = 128
PACKETS_A_SECOND = 500
BYTES_A_SECOND = 4 * 1024 * 1024
MOST_UNREAD_BYTES = 4 * 1024 * 1024
# amqtt does not act on a client's keep-alive. Ours send one every 20 seconds, or 60 in the background.
IDLE_SECONDS = 150

_CONFIG = {
    # Without this, it would listen on 0.0.0.0:1883.
    "listeners": {"default": {"type": "external"}},
    "plugins": {
        "amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True},
    },
}


class _Client(WriterAdapter):
    """One WebSocket."""

    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self.protocol = ServerProtocol(subprotocols=[Subprotocol("mqtt")], max_size=MOST_BYTES + 4)
        self._writer = writer

    def flush(self) -> None:
        for data in self.protocol.data_to_send():
            if not data:
                self._writer.close()
            elif not self._writer.is_closing():
                self._writer.write(data)
        # One phone that has stopped reading must not hold up the others, or fill the memory.
        if self._writer.transport.get_write_buffer_size() > MOST_UNREAD_BYTES:
            self._writer.transport.abort()

    def write(self, data: bytes) -> None:
        if self.protocol.state is State.OPEN:
            self.protocol.send_binary(data)
            self.flush()

    async def drain(self) -> None:
        """It never waits: see `flush`."""

    def get_peer_info(self) -> tuple[str, int] | None:
        peer = self._writer.get_extra_info("peername")
        return (peer[0], peer[1]) if peer else None

    def get_ssl_info(self) -> None:
        return None

    async def close(self) -> None:
        self._writer.close()


class BuiltInBroker:
    """It runs in a thread of its own."""

    def __init__(self) -> None:
        # It warns of every phone that goes to sleep, and the server's address is to stay in view.
        for name in ("amqtt", "transitions"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        self._loop = asyncio.new_event_loop()
        self._clients: set[_Client] = set()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._wait_for(self._start())

    def serve(self, connection: socket.socket, request: bytes) -> bool:
        """Until the client leaves. `request` has been read from it already. Return False if we are full."""
        if len(self._clients) >= MOST_CLIENTS:
            return False
        self._wait_for(self._serve(connection.dup(), request))
        return True

    def stop(self) -> None:
        self._wait_for(self._stop())
        self._loop.call_soon_threadsafe(self._loop.stop)

    def _wait_for(self, work: Coroutine[Any, Any, None]) -> None:
        asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def _start(self) -> None:
        self._broker = Broker(dict(_CONFIG))
        await self._broker.start()

    async def _stop(self) -> None:
        for client in list(self._clients):
            await client.close()
        for _ in range(100):
            await asyncio.sleep(0.01 if self._clients else 0)
        await self._broker.shutdown()

    async def _serve(self, connection: socket.socket, request: bytes) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        reader, writer = await asyncio.open_connection(sock=connection)
        client, packets = _Client(writer), asyncio.StreamReader()
        self._clients.add(client)
        session = asyncio.create_task(
            self._broker.external_connected(StreamReaderAdapter(packets), client, "default")
        )
        session.add_done_callback(lambda _: writer.close())
        with suppress(OSError, OverLimitError):
            await _pump(request, reader, client, packets)
        packets.feed_eof()
        writer.close()
        # However amqtt takes a client that leaves in mid-sentence, it is that client's end alone.
        with suppress(Exception):
            await asyncio.wait_for(session, 5)
        self._clients.discard(client)


async def _pump(
    data: bytes, reader: asyncio.StreamReader, client: _Client, out: asyncio.StreamReader
) -> None:
    """A client that sends too much is read more slowly."""
    packets, clock = Packets(), asyncio.get_running_loop().time
    due = clock()
    while data:
        client.protocol.receive_data(data)
        for event in client.protocol.events_received():
            if isinstance(event, Request):
                client.protocol.send_response(client.protocol.accept(event))
            elif isinstance(event, Frame) and event.opcode in (Opcode.BINARY, Opcode.CONT):
                for packet in packets.feed(bytes(event.data)):
                    out.feed_data(packet)
                    due = max(due, clock()) + max(1 / PACKETS_A_SECOND, len(packet) / BYTES_A_SECOND)
                    if due > clock() + 1:
                        await asyncio.sleep(due - clock() - 1)
        client.flush()
        data = await asyncio.wait_for(reader.read(65536), IDLE_SECONDS)
