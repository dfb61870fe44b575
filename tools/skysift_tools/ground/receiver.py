"""The ground's end of docs/mavlink.md: it collects what any number of aircraft send, and acknowledges it."""

import math
import secrets
from collections import defaultdict, deque
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from pymavlink.dialects.v20 import common as mavlink

from skysift.detections import PERSON
from skysift.errors import UsageError
from skysift.link import records
from skysift.link.messages import COMPONENT_ID
from skysift.link.parameters import PARAMETERS, REAL32, as_typed
from skysift.link.records import Ack, FindRecord, Kind, Packet, Part, StatusRecord
from skysift.link.signing import Signer
from skysift.link.transport import Transport
from skysift.link.wire import Wire

SYSTEM_ID = 254  # ArduPilot takes some messages from 255 as signs of the pilot's own ground station
HELLO_S = 3.0
ACK_SOON_S = 0.4
ACK_S = 1.5
ACK_AFTER_PACKETS = records.ACK_SPAN // 4
FORGOTTEN_S = 10.0  # a silent aircraft is sent nothing, so that it stops spending bytes on us
SET_AGAIN_S = 1.0
CLASH_RETURNS, CLASH_WITHIN_S = 6, 90.0  # fewer may be an aircraft that has not yet heard its autopilot's id
MOST_SETS = 10
SLOW_STATUS_S = 13.0
LIST_AGAIN_S = 5.0
LIST_REFRESH_S = 60.0  # another ground station may have changed one, or the aircraft restarted
WANTED_IDS = (
    mavlink.MAVLINK_MSG_ID_HEARTBEAT,
    mavlink.MAVLINK_MSG_ID_TUNNEL,
    mavlink.MAVLINK_MSG_ID_STATUSTEXT,
    mavlink.MAVLINK_MSG_ID_PARAM_VALUE,
)


@dataclass
class Search:
    """All that is known of one search by one aircraft."""

    system_id: int
    search_id: int
    heard_at_s: float
    status: StatusRecord | None = None
    status_at_s: float = -math.inf
    slow_statuses: int = 0  # in a row; they are slow when the aircraft hears no ground tool
    finds: dict[int, FindRecord] = field(default_factory=dict)
    pictures: dict[int, bytes] = field(default_factory=dict)  # WebP files, by find id
    blocks: dict[tuple[int, int], np.ndarray] = field(default_factory=dict)  # cells, by the block's x and y
    parameters: dict[str, float] = field(default_factory=dict)


class Event(NamedTuple):
    """`key` is a find's id, a block's x and y, a parameter's name, a text's severity and words, or None."""

    kind: Literal["status", "find", "picture", "coverage", "parameter", "text"]
    search: Search
    key: Any


class Receiver:
    """It has no thread and no clock: call `step` about every 20 ms, and everything else from the same thread.

    It sends no heartbeat, so that no autopilot can mistake it for the ground station that its failsafe watches.
    """

    def __init__(self, transport: Transport, signer: Signer | None = None):
        self.searches: dict[tuple[int, int], Search] = {}  # by system id and search id
        self.clashed_at_s: dict[int, float] = {}  # by system id: when two aircraft were last heard to share it
        self.foreign = 0
        self.untrusted = 0  # unsigned, wrongly signed or replayed, when there is a key
        self._damaged_records = 0
        self._wire = Wire(transport, SYSTEM_ID, mavlink.MAV_COMP_ID_USER1, WANTED_IDS, signer)
        self._id = secrets.randbits(32)
        self._aircraft: dict[int, _Aircraft] = {}
        self._exchanges: dict[tuple[int, int], _Aircraft] = {}
        self._returns_s: dict[int, deque[float]] = defaultdict(lambda: deque(maxlen=CLASH_RETURNS))
        self._hello_due_s = -math.inf

    @property
    def damaged(self) -> int:
        return self._wire.damaged + self._damaged_records

    def want_picture(self, system_id: int, find_id: int) -> None:
        """Moves it to the front of that aircraft's queue."""
        self._heard_aircraft(system_id).wanted_id = find_id

    def set_parameter(self, system_id: int, name: str, value: float) -> None:
        """Asks until the aircraft shows the value, or for ten seconds. `Search.parameters` holds its answer."""
        if name not in PARAMETERS:
            raise UsageError(f"There is no parameter {name}. Choose one of: {', '.join(PARAMETERS)}.")
        if abs(value) > records.MOST_HALF or math.isnan(value):
            raise UsageError(f"{name} cannot be {value}. Give a number in its range.")
        self._heard_aircraft(system_id).sets[name] = _Set(as_typed(value))

    def step(self, now_s: float) -> list[Event]:
        events: list[Event] = []
        for message, is_trusted in self._wire.receive(now_s):
            if message.get_srcComponent() != COMPONENT_ID:
                self.foreign += message.get_type() == "TUNNEL" and message.payload_type != records.PAYLOAD_TYPE
            elif is_trusted:
                events += self._hear(message, now_s)
            else:
                self.untrusted += 1
        if now_s >= self._hello_due_s:
            self._hello_due_s = now_s + HELLO_S
            self._wire.send(records.tunnel(Kind.HELLO, 0, 0, b"", (0, COMPONENT_ID)), now_s)
        for aircraft in self._exchanges.values():
            if now_s - aircraft.search.heard_at_s < FORGOTTEN_S:
                aircraft.answer(now_s)
            else:
                aircraft.sets.clear()  # nobody expects a pause that was asked for minutes ago
        return events

    def _heard_aircraft(self, system_id: int) -> "_Aircraft":
        if system_id not in self._aircraft:
            raise UsageError(f"No aircraft {system_id} has been heard. Check its system id and the link.")
        return self._aircraft[system_id]

    def _hear(self, message: Any, now_s: float) -> list[Event]:
        system_id, packet = message.get_srcSystem(), None
        if message.get_type() == "TUNNEL" and not (packet := self._parsed(message)):
            return []
        aircraft = self._aircraft.get(system_id)
        if packet and (not aircraft or aircraft.search.search_id != packet.search_id):
            key = system_id, packet.search_id
            if key in self._exchanges:  # a search never comes back once its aircraft has begun another
                (returns_s := self._returns_s[system_id]).append(now_s)
                if len(returns_s) == CLASH_RETURNS and now_s - returns_s[0] < CLASH_WITHIN_S:
                    self.clashed_at_s[system_id] = now_s
            else:
                self.searches[key] = Search(*key, now_s)
                self._exchanges[key] = _Aircraft(self.searches[key], self._wire, self._id)
            aircraft = self._aircraft[system_id] = self._exchanges[key]
        if not aircraft:
            return []
        aircraft.search.heard_at_s = now_s
        return aircraft.hear_packet(packet, now_s) if packet else aircraft.hear_message(message)

    def _parsed(self, message: Any) -> Packet | None:
        try:
            packet = records.parse(message)
        except records.DamagedError:
            self._damaged_records += 1
            return None
        except records.ForeignError:
            self.foreign += 1
            return None
        return None if packet.kind in (Kind.ACK, Kind.HELLO) else packet


@dataclass
class _Set:
    value: float
    due_s: float = -math.inf
    tries: int = 0


class _Aircraft:
    """The exchange with one aircraft about its current search."""

    def __init__(self, search: Search, wire: Wire, receiver_id: int):
        self.search = search
        self.wanted_id: int | None = None
        self.sets: dict[str, _Set] = {}
        self._wire = wire
        self._receiver_id = receiver_id
        self._target = (search.system_id, COMPONENT_ID)
        self._serial = self._heard_bits = self._unacknowledged = 0
        self._acked_at_s = self._packet_at_s = self._listed_at_s = -math.inf
        self._parts: dict[int, dict[int, Part]] = {}
        self._person_ids: set[int] = set()
        self._newest_person_id = -1

    def hear_message(self, message: Any) -> list[Event]:
        if message.get_type() == "STATUSTEXT":
            return [Event("text", self.search, (message.severity, message.text))]
        if message.get_type() == "PARAM_VALUE" and message.param_id in PARAMETERS:
            value = self.search.parameters[message.param_id] = as_typed(message.param_value)
            if message.param_id in self.sets and self.sets[message.param_id].value == value:
                del self.sets[message.param_id]
            return [Event("parameter", self.search, message.param_id)]
        return []

    def hear_packet(self, packet: Packet, now_s: float) -> list[Event]:
        search = self.search
        if packet.kind == Kind.STATUS:
            is_slow = SLOW_STATUS_S < now_s - search.status_at_s < math.inf
            search.slow_statuses = search.slow_statuses + 1 if is_slow else 0
            search.status, search.status_at_s = packet.content, now_s
            return [Event("status", search, None)]
        self._note_serial(packet.serial, now_s)
        if packet.kind == Kind.FINDS:
            return [Event("find", search, find.id) for find in packet.content if self._keep_find(find)]
        if packet.kind == Kind.COVERAGE:
            return [Event("coverage", search, (x, y)) for x, y, cells in packet.content if self._cover(x, y, cells)]
        return [Event("picture", search, packet.content.find_id)] if self._keep_part(packet.content) else []

    def answer(self, now_s: float) -> None:
        if now_s - self._acked_at_s >= (ACK_SOON_S if now_s - self._packet_at_s < 2 * ACK_SOON_S else ACK_S):
            self._acknowledge(now_s)
        has_all = len(self.search.parameters) == len(PARAMETERS)
        if now_s - self._listed_at_s >= (LIST_REFRESH_S if has_all else LIST_AGAIN_S):
            self._listed_at_s = now_s
            for index, name in enumerate(PARAMETERS):
                if has_all or name not in self.search.parameters:
                    self._wire.send(mavlink.MAVLink_param_request_read_message(*self._target, b"", index), now_s)
        for name, asked in list(self.sets.items()):
            if now_s >= asked.due_s:
                asked.due_s, asked.tries = now_s + SET_AGAIN_S, asked.tries + 1
                message = mavlink.MAVLink_param_set_message(*self._target, name.encode(), asked.value, REAL32)
                self._wire.send(message, now_s)
                if asked.tries == MOST_SETS:
                    del self.sets[name]

    def _note_serial(self, serial: int, now_s: float) -> None:
        behind, ahead = (self._serial - serial) % 2**32, (serial - self._serial) % 2**32
        if behind < records.ACK_SPAN:
            self._heard_bits |= 1 << behind
        else:
            self._heard_bits = (self._heard_bits << min(ahead, records.ACK_SPAN) | 1) % 2**records.ACK_SPAN
            self._serial = serial
        self._packet_at_s, self._unacknowledged = now_s, self._unacknowledged + 1
        if self._unacknowledged >= ACK_AFTER_PACKETS:
            self._acknowledge(now_s)

    def _acknowledge(self, now_s: float) -> None:
        self._acked_at_s, self._unacknowledged = now_s, 0
        body = records.ack_bytes(Ack(self._receiver_id, self._heard_bits, self._wanted()))
        self._wire.send(records.tunnel(Kind.ACK, self.search.search_id, self._serial, body, self._target), now_s)

    def _wanted(self) -> int | None:
        """The user's choice, or else the newest person once all people are known."""
        search = self.search
        has_all_people = not search.status or len(self._person_ids) >= search.status.people
        choices = (self.wanted_id, self._newest_person_id if has_all_people else None)
        return next((one for one in choices if one in search.finds and one not in search.pictures), None)

    def _keep_find(self, find: FindRecord) -> bool:
        earlier = self.search.finds.get(find.id)
        if earlier and (find.revision < earlier.revision or find == earlier):
            return False
        self.search.finds[find.id] = find
        if find.label == PERSON:
            self._person_ids.add(find.id)
            self._newest_person_id = max(self._newest_person_id, find.id)
        return True

    def _cover(self, x: int, y: int, cells: np.ndarray) -> bool:
        earlier = self.search.blocks.get((x, y), np.zeros_like(cells))
        self.search.blocks[x, y] = np.maximum(earlier, cells)
        return bool((cells > earlier).any())

    def _keep_part(self, part: Part) -> bool:
        """True when it completes a new picture."""
        earlier = self.search.pictures.get(part.find_id)
        if earlier and records.picture_tag(earlier) == part.tag:
            return False
        held = self._parts.get(part.find_id, {}).values()
        parts = {one.number: one for one in (*held, part) if (one.tag, one.parts) == (part.tag, part.parts)}
        self._parts[part.find_id] = parts
        if len(parts) < part.parts:
            return False
        del self._parts[part.find_id]
        picture = b"".join(parts[number].data for number in range(part.parts))
        if is_whole := records.picture_tag(picture) == part.tag:
            self.search.pictures[part.find_id] = picture
        return is_whole
