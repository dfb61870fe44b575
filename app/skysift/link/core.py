"""The whole link, with no thread and no clock of its own: what is heard goes where, and what leaves in which order."""

import math
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from pymavlink.dialects.v20 import common as mavlink

from skysift.detections import PERSON, VEHICLE
from skysift.geo.find import Find
from skysift.geo.grid import Block
from skysift.geo.packed import PackedFinds, PackedIds
from skysift.link import messages, parameters, records
from skysift.link.alarms import Alarms
from skysift.link.announcer import People, Things
from skysift.link.courier import Courier
from skysift.link.outbox import Lane, Outbox, Pending
from skysift.link.parameters import Parameters
from skysift.link.pictures import ROOMY_BYTES_PER_S, Fetch
from skysift.link.receipts import Receipts
from skysift.link.records import Kind
from skysift.link.regulars import Regulars
from skysift.link.signing import Signer
from skysift.link.telemetry import AWAY_S, WANTED_IDS, Telemetry
from skysift.link.transport import Transport
from skysift.link.wire import Heard, Wire
from skysift.status import Controls, Status

ROUTES_S = 1.2  # an autopilot that has just booted forwards nothing until it hears the ground station
WATCH_S = 0.1
GIVE_UP_S = 2.5  # on a dead link
LINGER_FOR_REPEATS_S = 5.0
LINGER_FOR_ACKS_S = 2.0
POSE_IDS = (
    mavlink.MAVLINK_MSG_ID_GLOBAL_POSITION_INT,
    mavlink.MAVLINK_MSG_ID_ATTITUDE,
    mavlink.MAVLINK_MSG_ID_GPS_RAW_INT,  # without it, a position that has lost its fix is believed
)
OWN_IDS = (*parameters.MESSAGE_IDS, mavlink.MAVLINK_MSG_ID_TUNNEL)


class Link:
    def __init__(
        self,
        transport: Transport,
        read_status: Callable[[], Status],
        controls: Controls,
        fetch_picture: Fetch,
        now_s: float,
        *,
        search_id: int | None,
        first_serial: int,
        bytes_per_s: float,
        system_id: int = 1,
        telemetry: Telemetry | None = None,
        wants_pose: bool = False,
        signer: Signer | None = None,
    ):
        """With no `search_id` there is no search yet: only the heartbeat, faults and notices are sent."""
        self._has_search, search_id = search_id is not None, search_id or 0
        self.told_ids = PackedIds()  # finds whose first text, or summary, has left
        self.timesync_at_s = -math.inf
        self._read_status = read_status
        self._telemetry = telemetry or Telemetry()
        self._telemetry_ids = frozenset(WANTED_IDS if telemetry else [mavlink.MAVLINK_MSG_ID_HEARTBEAT])
        self._wants_pose = wants_pose
        if wants_pose:
            self._telemetry.listen(now_s)
        self._wire = Wire(transport, system_id, messages.COMPONENT_ID, {*self._telemetry_ids, *OWN_IDS}, signer)
        self._outbox = Outbox(self._wire, bytes_per_s, now_s)
        self._finds = PackedFinds(keeps_boxes=False)
        self._labels: Counter[str] = Counter()
        self._replies, self._pose_requests = Pending(), Pending()
        self._parameters = Parameters(controls, self._replies)
        self._alarms = Alarms()
        self._people = People(self._finds, self.told_ids)
        self._others = Things(self._finds, self.told_ids, messages.NOTICE, "objects", bytes_per_s)
        self._vehicles = Things(self._finds, self.told_ids, messages.INFO, "vehicles", bytes_per_s)
        self._receipts = Receipts(search_id, first_serial)
        self._courier = Courier(self._receipts, self._finds, fetch_picture, bytes_per_s)
        self._regulars = Regulars(
            self._outbox, self._alarms, controls, self._labels, self._telemetry.pose_at, search_id, now_s
        )
        self._watch_due_s = now_s
        self._closed_at_s = self._all_told_at_s = math.inf
        self._autopilot_at_s = now_s  # it may boot after we do
        self._away_from_s = self._retell_due_s = math.inf
        self._urgent: list[Lane] = [self._alarms.offer, self._people.offer_first]
        if bytes_per_s >= ROOMY_BYTES_PER_S:  # on a radio, the room that is kept free holds only the text
            self._urgent.append(self._courier.offer_new_people)
        self._routine: list[Lane] = [
            self._pose_requests.offer,  # a record with no position is worth less than getting one
            self._courier.offer_people,
            self._people.offer_again,
            self._alarms.offer_detail,
            self._replies.offer,
            self._regulars.offer_power,
            self._regulars.offer_line,
            self._regulars.offer_status,
            self._courier.offer_wanted_picture,
            self._courier.offer_earlier_people,  # this can take minutes, which must not silence the lanes above
            self._others.offer,
            self._vehicles.offer,
            self._courier.offer_others,
            self._courier.offer_coverage,
            self._courier.offer_picture,
        ]
        if not self._has_search:
            self._routine = [self._pose_requests.offer, self._alarms.offer_detail, self._replies.offer]

    def say(self, words: str) -> None:
        self._replies.put(words, messages.text(messages.NOTICE, words))

    def announce(self, find: Find, now_s: float) -> None:
        earlier = self._finds.get(find.id)
        if earlier and find.revision <= earlier.revision:
            return
        find = self._keep(find)
        # A first position must not wait, as a mere correction may, until the link has nothing else to carry.
        is_new = not earlier or earlier.label != find.label or (find.is_placed and not earlier.is_placed)
        self._courier.note(find, is_new, now_s)
        if find.label == PERSON:
            self._people.note(find)
        elif not earlier:
            (self._vehicles if find.label == VEHICLE else self._others).add(find.id, now_s)

    def restore(self, finds: list[Find], blocks: Iterable[Block]) -> None:
        for find in map(self._keep, finds):
            self.told_ids.add(find.id)
            if find.label == PERSON:
                self._people.restore(find)
        self._courier.restore(finds, blocks)

    def cover(self, blocks: Iterable[Block], now_s: float) -> None:
        self._courier.cover(blocks, now_s)

    def step(self, now_s: float) -> None:
        for heard in self._wire.receive(now_s):
            self._hear(heard, now_s)
        if now_s >= self._watch_due_s:
            self._watch(now_s)
        self._outbox.flush(self._urgent, self._routine, now_s)

    def close(self, now_s: float) -> None:
        """Go on stepping until `is_finished`."""
        self._closed_at_s = now_s
        self._watch(now_s)
        for part in (self._alarms, self._people, self._others, self._vehicles, self._courier, self._regulars):
            part.close()
        self._routine[:0] = [self._regulars.offer_power, self._regulars.offer_line]  # repeats may run out of time

    def is_finished(self, now_s: float) -> bool:
        """First texts and records are worth any wait on a live link. Repeats and receipts are worth a short one."""
        if now_s - max(self._outbox.sent_at_s, self._closed_at_s) > GIVE_UP_S:
            return True
        if now_s < self._closed_at_s or len(self.told_ids) < len(self._finds):
            return False
        if self._courier.has_news and self._courier.is_awaited:
            return False
        self._all_told_at_s = min(self._all_told_at_s, now_s)
        if self._people.is_repeating or self._regulars.has_last_words or self._courier.has_news:
            return now_s - self._all_told_at_s > LINGER_FOR_REPEATS_S
        return not self._courier.is_awaited or now_s - self._all_told_at_s > LINGER_FOR_ACKS_S

    def _keep(self, find: Find) -> Find:
        if (place := find.place) and not math.isfinite(place.lat_deg + place.lon_deg + (place.error_m or 0)):
            find = replace(find, place=None)  # it could not be written, and the find must still be told
        if earlier := self._finds.get(find.id):
            self._labels[earlier.label] -= 1
        self._finds[find.id] = find
        self._labels[find.label] += 1
        return find

    def _watch(self, now_s: float) -> None:
        self._watch_due_s = now_s + WATCH_S
        status = self._regulars.status = self._read_status()
        if now_s <= self._closed_at_s:
            self._alarms.watch(status.faults, now_s, status.is_idle)
        self._courier.watch(now_s)
        if now_s >= self._retell_due_s:
            self._alarms.tell_again()
            for announcer in (self._people, self._others, self._vehicles):
                announcer.tell_again(self._away_from_s, now_s)
            self._away_from_s = self._retell_due_s = math.inf
        if self._wants_pose and now_s < self._closed_at_s:
            self._ask_autopilot(now_s)

    def _ask_autopilot(self, now_s: float) -> None:
        for request in self._telemetry.requests(now_s):
            if request.get_msgId() != mavlink.MAVLINK_MSG_ID_TIMESYNC:
                lane = self._pose_requests if request.param1 in POSE_IDS else self._replies
                lane.put((request.command, request.param1, request.target_component), request)
            elif self._outbox.send(request, now_s, is_urgent=True):  # it holds the time, so it cannot wait
                self.timesync_at_s = now_s

    def _hear(self, heard: Heard, now_s: float) -> None:
        message, kind = heard.message, heard.message.get_msgId()
        if kind in self._telemetry_ids:  # signed or not: an autopilot need not sign on this port
            self._telemetry.hear(message, now_s)
            if self._telemetry.is_from_autopilot(message):
                if now_s - self._autopilot_at_s > AWAY_S:  # it passed on nothing meanwhile
                    self._away_from_s = min(self._away_from_s, self._autopilot_at_s)
                    self._retell_due_s = now_s + ROUTES_S
                self._autopilot_at_s = now_s
            if (autopilot := self._telemetry.autopilot) and autopilot[0] != self._wire.system_id:
                self._wire.system_id = autopilot[0]
                self._receipts.forget_receivers()  # to them this is another aircraft
        if kind not in OWN_IDS or not self._has_search or message.target_component not in (0, messages.COMPONENT_ID):
            return
        is_ours = message.target_system == self._wire.system_id
        if not is_ours and message.target_system != 0:
            return
        if kind in parameters.MESSAGE_IDS:
            self._parameters.hear(message, may_set=is_ours and heard.is_trusted)
        elif heard.is_trusted:
            with suppress(records.ForeignError, records.DamagedError):
                self._hear_ground_tool(records.parse(message), now_s)

    def _hear_ground_tool(self, packet: records.Packet, now_s: float) -> None:
        if packet.kind in (Kind.HELLO, Kind.ACK):
            self._regulars.note_ground_tool(now_s)
        if packet.kind == Kind.ACK and packet.search_id == self._receipts.search_id:
            self._courier.hear_ack(packet, now_s)
            self._courier.watch(now_s)
