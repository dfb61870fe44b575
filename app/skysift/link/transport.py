"""Bytes to and from a UDP socket, a TCP socket or a serial port. Nothing here waits for long."""

import re
import socket
import time
from contextlib import suppress
from typing import Protocol

import serial

from skysift.errors import UsageError

RADIO_BYTES_PER_S = 200.0
NETWORK_BYTES_PER_S = 4000.0
DEFAULT_BAUD = 57600
MAX_PEERS = 8
REOPEN_S = 1.0
FORMS = "udpout:HOST:PORT, udpin:HOST:PORT, tcp:HOST:PORT, /dev/ttyAMA0,921600 or COM3,57600"


class Transport(Protocol):
    bytes_per_s: float

    def send(self, packet: bytes) -> bool:
        """False when it could not leave, and should be offered again."""

    def receive(self) -> bytes:
        """Empty when nothing is waiting."""

    def close(self) -> None: ...


def open_transport(url: str) -> Transport:
    network = re.fullmatch(r"(udpout|udpin|udp|tcp):([\w.-]+):([0-9]{1,5})", url)
    port = re.fullmatch(r"([^,:]+?|/[^,]+?)(?:\s*,\s*([1-9][0-9]{2,6}))?", url)
    try:
        if network and 0 < int(network[3]) < 65536:
            if network[1] == "tcp":
                return _Stream(f"socket://{network[2]}:{network[3]}", DEFAULT_BAUD, NETWORK_BYTES_PER_S)
            return _Udp((socket.gethostbyname(network[2]), int(network[3])), listens=network[1] != "udpout")
        if port and "://" not in url:
            return _Stream(port[1], int(port[2] or DEFAULT_BAUD), RADIO_BYTES_PER_S)
    except (OSError, ValueError) as error:
        reason = error.__context__ if isinstance(error, serial.SerialException) and error.__context__ else error
        raise UsageError(
            f"Cannot open the link {url}: {reason}. Check that it exists, is not in use and is written as {FORMS}."
        ) from None
    raise UsageError(f"The link '{url}' is not understood. Write it as {FORMS}.")


class _Udp:
    bytes_per_s = NETWORK_BYTES_PER_S

    def __init__(self, address: tuple[str, int], listens: bool):
        self._socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        self._listens = listens
        self._peers = [] if listens else [address]
        if listens:
            self._socket.bind(address)

    def send(self, packet: bytes) -> bool:
        sent = False
        for peer in self._peers:
            with suppress(OSError):
                sent = self._socket.sendto(packet, peer) > 0
        return sent

    def receive(self) -> bytes:
        try:
            data, peer = self._socket.recvfrom(65535)
        except OSError:
            return b""
        if self._listens:
            self._peers = [peer, *(other for other in self._peers if other != peer)][:MAX_PEERS]
        return data

    def close(self) -> None:
        self._socket.close()


class _Stream:
    """A serial port or TCP connection, reopened when it breaks."""

    def __init__(self, url: str, baud: int, bytes_per_s: float):
        self.bytes_per_s = bytes_per_s
        self._port = serial.serial_for_url(url, baud, timeout=0, write_timeout=0.2)
        self._reopen_at_s = 0.0

    def send(self, packet: bytes) -> bool:
        try:
            return self._is_open() and self._port.write(packet) == len(packet)
        except serial.SerialTimeoutException:
            return False
        except OSError:
            self.close()
            return False

    def receive(self) -> bytes:
        try:
            return self._port.read(4096) if self._is_open() else b""
        except OSError:
            self.close()
            return b""

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    def _is_open(self) -> bool:
        if not self._port.is_open and time.monotonic() >= self._reopen_at_s:
            self._reopen_at_s = time.monotonic() + REOPEN_S
            self._port.open()
        return bool(self._port.is_open)
