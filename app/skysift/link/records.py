"""The structured records that pass between an aircraft and our ground tool. docs/mavlink.md defines them."""

import math
import struct
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np
from pymavlink.dialects.v20 import common as mavlink

from skysift.detections import PERSON, VEHICLE
from skysift.geo.earth import moved_deg, offset_ne_m
from skysift.geo.find import Find, HeightSource, Place
from skysift.geo.grid import BLOCK_CELLS, CELLS_ROUND_WORLD, Block, Cover
from skysift.link.messages import LABEL_CHARS, plain
from skysift.status import PowerSource

PAYLOAD_TYPE = 0x8A51
VERSION = 1
TUNNEL_BYTES = 128
STATUS_FRAME_BYTES = 78
ACK_SPAN = 64
SOURCE_CHARS = 24
UNKNOWN_U16, UNKNOWN_U32 = 2**16 - 1, 2**32 - 1
MOST_HALF = 65504.0

HEADER = struct.Struct("<BBII")
FIND = struct.Struct("<IHBBiiHII")
PART = struct.Struct("<IHBB")
STATUS = struct.Struct("<IeeeefHIBiiee")
CORNER = struct.Struct("<ee")
ACK = struct.Struct("<IQI")
BODY_BYTES = TUNNEL_BYTES - HEADER.size
PART_BYTES = BODY_BYTES - PART.size

LABELS = (PERSON, VEHICLE)
HEIGHT_SOURCES: tuple[HeightSource | None, ...] = (None, "elevation", "rangefinder", "terrain", "rays", "home")
HAS_PLACE, IS_MOVING, LABEL_SHIFT, HEIGHT_SHIFT = 1, 2, 2, 4
HAS_AIRCRAFT, HAS_FOOTPRINT, IS_POWER_MEASURED, IS_POWER_PARTIAL, IS_IDLE = 1, 2, 4, 8, 16
POWER_FLAGS = {PowerSource.ESTIMATED: 0, PowerSource.PARTIAL: IS_POWER_PARTIAL, PowerSource.MEASURED: IS_POWER_MEASURED}
CELL_SHIFTS = np.array([0, 2, 4, 6], np.uint8)
PACKED_CELLS_BYTES = BLOCK_CELLS**2 // 4
RAW_DEFLATE = -15


class Kind(IntEnum):
    STATUS = 1
    FINDS = 2
    COVERAGE = 3
    PICTURE = 4
    ACK = 5
    HELLO = 6


class ForeignError(Exception):
    """Another program's tunnel, or a version or kind that this one does not know."""


class DamagedError(Exception):
    """Ours by its header, but not a record that could have been written."""


@dataclass(frozen=True)
class FindRecord:
    id: int
    revision: int
    label: str
    score: float
    place: Place | None
    is_moving: bool
    utc_s: float | None
    time_s: float | None
    source: str  # the end of a photograph's name; empty in video


@dataclass(frozen=True)
class StatusRecord:
    fault_bits: int  # bit n is Fault n
    power_w: float | None
    power_budget_w: float | None
    frames_per_s: float | None
    temperature_c: float | None
    energy_wh: float | None
    people: int
    finds: int
    position_deg: tuple[float, float] | None = None
    above_home_m: float | None = None
    heading_deg: float | None = None
    footprint_deg: tuple[tuple[float, float], ...] = ()
    power_source: PowerSource = PowerSource.ESTIMATED
    is_idle: bool = False


class Part(NamedTuple):
    find_id: int
    tag: int  # the same in all parts of one picture
    number: int
    parts: int
    data: bytes


class Ack(NamedTuple):
    receiver_id: int
    heard_bits: int  # bit n is the header's serial less n
    wanted_find_id: int | None


class Packet(NamedTuple):
    kind: Kind
    search_id: int
    serial: int
    content: Any  # a StatusRecord, a list of FindRecord or of Block, a Part, an Ack, or None


def tunnel(kind: Kind, search_id: int, serial: int, body: bytes, target: tuple[int, int] = (0, 0)) -> Any:
    data = HEADER.pack(VERSION, kind, search_id, serial) + body
    return mavlink.MAVLink_tunnel_message(*target, PAYLOAD_TYPE, len(data), data.ljust(TUNNEL_BYTES, b"\0"))


def parse(message: Any) -> Packet:
    """Raises only ForeignError or DamagedError, whatever the TUNNEL message holds."""
    data = bytes(message.payload[: message.payload_length])
    if message.payload_type != PAYLOAD_TYPE:
        raise ForeignError
    try:
        version, kind, search_id, serial = HEADER.unpack_from(data)
        if version != VERSION or kind not in _READERS:
            raise ForeignError
        _require(message.payload_length <= TUNNEL_BYTES)
        return Packet(Kind(kind), search_id, serial, _READERS[kind](_Body(data[HEADER.size :])))
    except (struct.error, zlib.error, IndexError) as error:
        raise DamagedError from error


def find_bytes(find: Find) -> bytes:
    place = find.place or Place(0, 0)
    label_code = LABELS.index(find.label) + 1 if find.label in LABELS else 0
    flags = HAS_PLACE * bool(find.place) | IS_MOVING * find.is_moving | label_code << LABEL_SHIFT
    fixed = FIND.pack(
        find.id,
        min(find.revision, UNKNOWN_U16),
        round(find.score * 100),
        flags | HEIGHT_SOURCES.index(place.height_source) << HEIGHT_SHIFT,
        *_e7(place.lat_deg, place.lon_deg),
        _whole(place.error_m, 10, UNKNOWN_U16),
        _whole(find.utc_s, 1, UNKNOWN_U32),
        _whole(find.time_s, 100, UNKNOWN_U32),
    )
    label = "" if label_code else plain(find.label)[:LABEL_CHARS]
    source = plain(find.source)[-SOURCE_CHARS:] if find.time_s is None else ""
    return fixed + _counted(label.encode()) + _counted(source.encode())


def block_bytes(block: Block) -> bytes:
    packed = (block.cells.reshape(-1, 4).astype(np.uint8) << CELL_SHIFTS).sum(axis=1, dtype=np.uint8)
    deflater = zlib.compressobj(9, wbits=RAW_DEFLATE, memLevel=1)
    where = b"".join(int(value).to_bytes(3, "little") for value in (block.x, block.y))
    return where + _counted(deflater.compress(packed.tobytes()) + deflater.flush())


def picture_tag(picture: bytes) -> int:
    return zlib.crc32(picture) & 0xFFFF


def picture_parts(find_id: int, picture: bytes) -> list[bytes]:
    starts = range(0, len(picture), PART_BYTES)
    return [
        PART.pack(find_id, picture_tag(picture), number, len(starts)) + picture[start : start + PART_BYTES]
        for number, start in enumerate(starts)
    ]


def status_bytes(status: StatusRecord) -> bytes:
    corners_deg = status.footprint_deg if np.isfinite(status.footprint_deg).sum() == 8 else ()
    origin_deg = status.position_deg or (corners_deg[0] if corners_deg else (0.0, 0.0))
    fixed = STATUS.pack(
        status.fault_bits,
        *_halves((status.power_w, status.power_budget_w, status.frames_per_s, status.temperature_c)),
        math.nan if status.energy_wh is None else status.energy_wh,
        min(status.people, UNKNOWN_U16),
        status.finds,
        HAS_AIRCRAFT * bool(status.position_deg)
        | HAS_FOOTPRINT * bool(corners_deg)
        | POWER_FLAGS[status.power_source]
        | IS_IDLE * status.is_idle,
        *_e7(*origin_deg),
        *_halves((status.above_home_m, status.heading_deg)),
    )
    return fixed + b"".join(CORNER.pack(*_halves(offset_ne_m(*origin_deg, *corner))) for corner in corners_deg)


def ack_bytes(ack: Ack) -> bytes:
    return ACK.pack(ack.receiver_id, ack.heard_bits, _whole(ack.wanted_find_id, 1, UNKNOWN_U32))


def _e7(lat_deg: float, lon_deg: float) -> tuple[int, int]:
    return round(lat_deg * 1e7), round(lon_deg * 1e7)


def _whole(value: float | None, per_unit: int, unknown: int) -> int:
    return unknown if value is None else math.ceil(min(max(value * per_unit, 0), unknown - 1))


def _halves(values: Iterable[float | None]) -> list[float]:
    return [math.nan if value is None else min(max(value, -MOST_HALF), MOST_HALF) for value in values]


def _counted(data: bytes) -> bytes:
    return bytes([len(data)]) + data


class _Body:
    def __init__(self, data: bytes):
        self.rest = data

    def take(self, count: int) -> bytes:
        _require(count <= len(self.rest))
        taken, self.rest = self.rest[:count], self.rest[count:]
        return taken

    def unpack(self, layout: struct.Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def counted(self) -> bytes:
        return self.take(self.take(1)[0])

    def words(self) -> str:
        words = self.counted().decode("latin-1")
        _require(words.isascii() and words.isprintable())
        return words


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise DamagedError


def _degrees(lat_e7: int, lon_e7: int) -> tuple[float, float]:
    _require(abs(lat_e7) <= 90e7 and abs(lon_e7) <= 180e7)
    return lat_e7 / 1e7, lon_e7 / 1e7


def _known(value: float) -> float | None:
    return value if math.isfinite(value) else None


def _read_finds(body: _Body) -> list[FindRecord]:
    finds = []
    while body.rest:
        find_id, revision, percent, flags, lat_e7, lon_e7, error_dm, utc_s, time_cs = body.unpack(FIND)
        _require(percent <= 100)
        label, source = (body.words(), *LABELS)[flags >> LABEL_SHIFT & 3], body.words()
        error_m = None if error_dm == UNKNOWN_U16 else error_dm / 10
        place = Place(*_degrees(lat_e7, lon_e7), error_m, HEIGHT_SOURCES[flags >> HEIGHT_SHIFT & 7])
        finds.append(
            FindRecord(
                find_id,
                revision,
                label,
                percent / 100,
                place if flags & HAS_PLACE else None,
                bool(flags & IS_MOVING),
                None if utc_s == UNKNOWN_U32 else float(utc_s),
                None if time_cs == UNKNOWN_U32 else time_cs / 100,
                source,
            )
        )
    return finds


def _read_blocks(body: _Body) -> list[Block]:
    blocks = []
    while body.rest:
        x, y = (int.from_bytes(body.take(3), "little") for _ in range(2))
        packed = zlib.decompressobj(RAW_DEFLATE).decompress(body.counted(), PACKED_CELLS_BYTES + 1)
        _require(len(packed) == PACKED_CELLS_BYTES and max(x, y) < CELLS_ROUND_WORLD // BLOCK_CELLS)
        cells = np.frombuffer(packed, np.uint8)[:, None] >> CELL_SHIFTS & 3
        _require(int(cells.max()) <= Cover.EXAMINED)
        blocks.append(Block(x, y, cells.reshape(BLOCK_CELLS, BLOCK_CELLS)))
    return blocks


def _read_part(body: _Body) -> Part:
    find_id, tag, number, parts = body.unpack(PART)
    _require(number < parts and bool(body.rest))
    return Part(find_id, tag, number, parts, body.rest)


def _read_status(body: _Body) -> StatusRecord:
    fault_bits, *figures, people, finds, flags, lat_e7, lon_e7, above_home_m, heading_deg = body.unpack(STATUS)
    power_w, budget_w, frames_per_s, temperature_c, energy_wh = map(_known, figures)
    origin_deg = _degrees(lat_e7, lon_e7)
    corners_m = [body.unpack(CORNER) for _ in range(4 if flags & HAS_FOOTPRINT else 0)]
    _require(bool(np.isfinite(corners_m).all()))
    return StatusRecord(
        fault_bits,
        power_w,
        budget_w,
        frames_per_s,
        temperature_c,
        energy_wh,
        people,
        finds,
        origin_deg if flags & HAS_AIRCRAFT else None,
        _known(above_home_m),
        _known(heading_deg),
        tuple(moved_deg(*origin_deg, north_m, east_m) for north_m, east_m in corners_m),
        max(source for source, flag in POWER_FLAGS.items() if flags & flag == flag),
        bool(flags & IS_IDLE),
    )


def _read_ack(body: _Body) -> Ack:
    receiver_id, heard_bits, wanted = body.unpack(ACK)
    return Ack(receiver_id, heard_bits, None if wanted == UNKNOWN_U32 else wanted)


_READERS: dict[int, Any] = {
    Kind.STATUS: _read_status,
    Kind.FINDS: _read_finds,
    Kind.COVERAGE: _read_blocks,
    Kind.PICTURE: _read_part,
    Kind.ACK: _read_ack,
    Kind.HELLO: lambda body: None,
}
