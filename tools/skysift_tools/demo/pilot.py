"""A stand-in ground station: it receives MAVLink on loopback, and says what the pilot would see."""

import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from pymavlink.dialects.v20 import common as mavlink

from skysift.errors import UsageError
from skysift.link.messages import BUDGET_NAME, POWER_NAME

LOOPBACK = "127.0.0.1"
QUIET_S = 0.2
POWER_SHOWN_EVERY_MS = 5000


class Display:
    def __init__(self, say: Callable[[str], None]):
        self._say = say
        self._codec = mavlink.MAVLink(None)
        self._codec.robust_parsing = True
        self._heard_heartbeat = False
        self._power_w: float | None = None
        self._power_due_ms = 0

    def receive(self, data: bytes) -> None:
        for message in self._codec.parse_buffer(data) or ():
            if shown := self._read(message):
                self._say("  pilot | {:<9} | {}".format(*shown))

    def _read(self, message: Any) -> tuple[str, str] | None:
        kind = message.get_type()
        if kind == "HEARTBEAT" and not self._heard_heartbeat:
            self._heard_heartbeat = True
            return kind, f"Connected to system {message.get_srcSystem()}, component {message.get_srcComponent()}"
        if kind == "STATUSTEXT":
            severity = mavlink.enums["MAV_SEVERITY"].get(message.severity)
            return severity.name.removeprefix("MAV_SEVERITY_") if severity else kind, message.text
        if kind == "NAMED_VALUE_FLOAT":
            if message.name == POWER_NAME:
                self._power_w = message.value
            elif message.name == BUDGET_NAME and self._power_w and message.time_boot_ms >= self._power_due_ms:
                self._power_due_ms = message.time_boot_ms + POWER_SHOWN_EVERY_MS
                budget = f"{message.value:.1f}" if message.value else "0 (none set)"
                return "VALUES", f"{POWER_NAME} {self._power_w:.1f}, {BUDGET_NAME} {budget}"
        return None


@contextmanager
def listening(say: Callable[[str], None]) -> Iterator[str]:
    """Yields the link to send to. Everything sent before the block ends is shown."""
    display, closing = Display(say), threading.Event()

    def serve() -> None:
        while True:
            is_last = closing.is_set()
            try:
                display.receive(receiver.recv(65535))
            except TimeoutError:
                if is_last:
                    return

    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as receiver:
        try:
            receiver.bind((LOOPBACK, 0))  # any free port, so a real ground station keeps its own
        except OSError as error:
            raise UsageError(f"Cannot listen on {LOOPBACK}: {error.strerror}. Allow loopback networking.") from None
        receiver.settimeout(QUIET_S)
        thread = threading.Thread(target=serve, name="pilot", daemon=True)
        thread.start()
        try:
            yield f"udpout:{LOOPBACK}:{receiver.getsockname()[1]}"
        finally:
            closing.set()
            thread.join()
