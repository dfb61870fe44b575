"""Lets messages out in order of priority, within a byte budget that holds over any five seconds."""

from collections import deque
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from skysift.link import messages
from skysift.link.wire import Wire

WINDOW_S = 5.0
JITTER_S = 0.1  # between reading the clock and writing
HEARTBEAT_S = 1.0
HEARTBEATS_IN_WINDOW = 6
URGENT_SHARE = 0.15
BURST_S = 0.5
URGENT_DEBT_S = 1.5


class Offer(NamedTuple):
    message: Any
    on_sent: Callable[[], object]


# Asked only when its turn comes, so a message is made from the newest facts and nothing stale waits.
Lane = Callable[[float], Offer | None]


class Outbox:
    """An autopilot silently drops what overfills its radio's buffer, so reports wait on board instead.

    The heartbeats' bytes are set aside, and routine lanes leave room for an urgent text to go at once. The window
    alone would let five seconds' worth out in one burst, so credit spreads it.
    """

    def __init__(self, wire: Wire, bytes_per_s: float, now_s: float):
        self.sent_at_s = now_s
        self._wire = wire
        heartbeats_bytes = HEARTBEATS_IN_WINDOW * (messages.HEARTBEAT_FRAME_BYTES + wire.signature_bytes)
        self._urgent_bytes = bytes_per_s * WINDOW_S - heartbeats_bytes
        kept_bytes = max(messages.TEXT_FRAME_BYTES + wire.signature_bytes, URGENT_SHARE * self._urgent_bytes)
        self._routine_bytes = self._urgent_bytes - kept_bytes
        self._credit_bytes_per_s = self._urgent_bytes / WINDOW_S
        self._credit_bytes = 0.0  # the run before a restart may just have spent it
        self._credited_at_s = self._heartbeat_due_s = now_s
        self._window: deque[tuple[float, int]] = deque()
        self._window_bytes = 0

    def period_s(self, frames: int, frames_bytes: int, share: float) -> float:
        """How often something regular may go, to take only this share of what routine lanes have."""
        cost_bytes = frames_bytes + frames * self._wire.signature_bytes
        return max(1.0, cost_bytes / (share * self._routine_bytes / WINDOW_S))

    def flush(self, urgent: Sequence[Lane], routine: Sequence[Lane], now_s: float) -> None:
        if now_s >= self._heartbeat_due_s:
            if not self._wire.send(messages.heartbeat(), now_s):
                return
            self.sent_at_s = now_s
            self._heartbeat_due_s = max(self._heartbeat_due_s + HEARTBEAT_S, now_s + HEARTBEAT_S / 2)
        for lanes, is_urgent in ((urgent, True), (routine, False)):
            for lane in lanes:
                while offer := lane(now_s):
                    if not self.send(offer.message, now_s, is_urgent):
                        return
                    offer.on_sent()

    def send(self, message: Any, now_s: float, is_urgent: bool) -> bool:
        """Now or not at all."""
        self._age(now_s)
        if self._credit_bytes <= (-URGENT_DEBT_S * self._credit_bytes_per_s if is_urgent else 0):
            return False
        room_bytes = (self._urgent_bytes if is_urgent else self._routine_bytes) - self._window_bytes
        if not (sent_bytes := self._wire.send(message, now_s, room_bytes)):
            return False
        self.sent_at_s = now_s
        self._credit_bytes -= sent_bytes
        self._window_bytes += sent_bytes
        self._window.append((now_s, sent_bytes))
        return True

    def _age(self, now_s: float) -> None:
        earned_bytes = (now_s - self._credited_at_s) * self._credit_bytes_per_s
        self._credit_bytes = min(self._credit_bytes + earned_bytes, self._credit_bytes_per_s * BURST_S)
        self._credited_at_s = now_s
        while self._window and now_s - self._window[0][0] > WINDOW_S + JITTER_S:
            self._window_bytes -= self._window.popleft()[1]


class Pending:
    """A lane of ready-made messages. A newer one with the same key replaces one that is still waiting."""

    def __init__(self) -> None:
        self._messages: dict[object, Any] = {}

    def __len__(self) -> int:
        return len(self._messages)

    def put(self, key: object, message: Any) -> None:
        self._messages[key] = message

    def offer(self, now_s: float) -> Offer | None:
        if not self._messages:
            return None
        key = next(iter(self._messages))
        return Offer(self._messages[key], lambda: self._messages.pop(key))
