"""MAVLink messages to frames and back. Decoding is slow, so frames that nobody wants are stepped over."""

import re
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from pymavlink.dialects.v20 import common as mavlink

from skysift.link.signing import SIGNATURE_BYTES, Signer
from skysift.link.transport import Transport

V1_START, V2_START = 0xFE, 0xFD
V1_FRAMING_BYTES, V2_FRAMING_BYTES = 8, 12
START = re.compile(b"[\xfd\xfe]")
READS_AT_ONCE = 200  # so that a flood cannot hold up the heartbeat


class Heard(NamedTuple):
    message: Any
    is_trusted: bool  # signed with our key, or we have none


class Wire:
    def __init__(
        self,
        transport: Transport,
        system_id: int,
        component_id: int,
        wanted_ids: Collection[int],
        signer: Signer | None = None,
    ):
        self.system_id = system_id
        self.signature_bytes = SIGNATURE_BYTES if signer else 0
        self.damaged = 0  # stretches of bytes that were no frame
        self._transport = transport
        self._wanted_ids = frozenset(wanted_ids)
        self._signer = signer
        self._encoder = mavlink.MAVLink(None, system_id, component_id)
        self._decoder = mavlink.MAVLink(None)
        self._unread = b""
        self._is_lost = False
        if signer:
            self._encoder.signing.secret_key, self._encoder.signing.sign_outgoing = signer.key, True

    def send(self, message: Any, now_s: float, room_bytes: float = float("inf")) -> int:
        """The bytes that left: none if the frame is larger than the room, or the link is down."""
        self._encoder.srcSystem = self.system_id
        if self._signer:
            self._encoder.signing.timestamp = self._signer.next_timestamp(now_s)
        frame = message.pack(self._encoder)
        if len(frame) > room_bytes or not self._transport.send(frame):
            return 0
        self._encoder.seq = (self._encoder.seq + 1) % 256
        return len(frame)

    def receive(self, now_s: float) -> Iterator[Heard]:
        for _ in range(READS_AT_ONCE):
            if not (data := self._transport.receive()):
                return
            yield from self._parse(self._unread + data, now_s)

    def _parse(self, data: bytes, now_s: float) -> list[Heard]:
        heard, at = [], 0
        while len(data) - at >= V1_FRAMING_BYTES:
            end = frame_end(data, at)
            if end > len(data):
                break
            if end:
                message_id = message_id_at(data, at)
                is_wanted = message_id in self._wanted_ids
                # With no checksum, a length is believed only straight after a frame, and if another follows.
                if not (is_wanted or self._is_lost) and (end == len(data) or data[end] in (V1_START, V2_START)):
                    at = end
                    continue
                if message_id in mavlink.mavlink_map and (one := self._decode(data[at:end], now_s)):
                    heard += [one] if is_wanted else []
                    at, self._is_lost = end, False
                    continue
            self.damaged += not self._is_lost
            self._is_lost = True
            at = start.start() if (start := START.search(data, at + 1)) else len(data)
        self._unread = data[at:]
        return heard

    def _decode(self, frame: bytes, now_s: float) -> Heard | None:
        try:
            message = self._decoder.decode(bytearray(frame))
        except mavlink.MAVError:
            return None
        is_signed = frame[0] == V2_START and frame[2] == mavlink.MAVLINK_IFLAG_SIGNED
        return Heard(message, not self._signer or (is_signed and self._signer.accepts(frame, now_s)))


def frame_end(data: bytes, at: int) -> int:
    """0 if no frame can start here."""
    start, payload_bytes, flags = data[at : at + 3]
    if start == V1_START:
        return at + V1_FRAMING_BYTES + payload_bytes
    if start == V2_START and flags in (0, mavlink.MAVLINK_IFLAG_SIGNED):
        return at + V2_FRAMING_BYTES + payload_bytes + (SIGNATURE_BYTES if flags else 0)
    return 0


def message_id_at(data: bytes, at: int) -> int:
    return data[at + 5] if data[at] == V1_START else int.from_bytes(data[at + 7 : at + 10], "little")
