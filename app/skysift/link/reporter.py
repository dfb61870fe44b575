"""The link's thread. Heartbeat, faults and power leave on time whatever the detector is doing."""

import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Container, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from skysift.geo.find import Find
from skysift.geo.grid import Block
from skysift.geo.packed import PackedIds
from skysift.link import pictures
from skysift.link.core import GIVE_UP_S, Link
from skysift.link.signing import Signer
from skysift.link.telemetry import Telemetry
from skysift.link.transport import Transport
from skysift.status import Controls, Status

TICK_S = 0.02
TIMESYNC_TICK_S = 0.002  # a reply that lies unread makes the clocks seem further apart
TIMESYNC_WAIT_S = 0.05


class Reporter:
    """Its methods are for one other thread, and only `close` waits."""

    def __init__(
        self,
        transport: Transport,
        read_status: Callable[[], Status],
        controls: Controls,
        *,
        search_id: int | None,
        telemetry: Telemetry | None = None,
        wants_pose: bool = False,
        read_thumbnail: Callable[[int], np.ndarray | None] = lambda find_id: None,
        system_id: int = 1,
        bytes_per_s: float | None = None,
        signing_key: bytes | None = None,
    ):
        budget_bytes_per_s, now_s = bytes_per_s or transport.bytes_per_s, time.monotonic()

        def read_picture(find_id: int) -> bytes | None:
            rgb = read_thumbnail(find_id)
            return None if rgb is None else pictures.compressed(rgb, budget_bytes_per_s)

        self._reader = ThreadPoolExecutor(1, "thumbnails")
        self._link = Link(
            transport,
            read_status,
            controls,
            lambda find_id: self._reader.submit(read_picture, find_id),
            now_s,
            search_id=search_id,
            first_serial=secrets.randbits(32),
            bytes_per_s=budget_bytes_per_s,
            system_id=system_id,
            telemetry=telemetry,
            wants_pose=wants_pose,
            signer=Signer(signing_key, time.time(), now_s) if signing_key else None,
        )
        self._announced_ids = PackedIds()
        self._inbox: deque[Callable[[float], None]] = deque()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._serve, name="link", daemon=True)
        self._thread.start()

    @property
    def told_ids(self) -> Container[int]:
        return self._link.told_ids

    @property
    def finds_waiting(self) -> int:
        """Finds that the pilot has not been sent once, alone or in a summary."""
        return len(self._announced_ids - self._link.told_ids)

    def check(self) -> None:
        """Until it is closed. A search that nobody hears of must end, so that it is started again."""
        if not self._thread.is_alive():
            raise RuntimeError("The link to the pilot has failed; the cause is above.")

    def announce(self, find: Find) -> None:
        """A new find, or a higher revision of one."""
        self._announced_ids.add(find.id)
        self._inbox.append(lambda now_s: self._link.announce(find, now_s))

    def say(self, words: str) -> None:
        """A notice for the pilot, from any thread."""
        self._inbox.append(lambda now_s: self._link.say(words))

    def restore(self, finds: Iterable[Find], blocks: Iterable[Block]) -> None:
        """What was found before a restart. The ground tool is offered it again, and the pilot is not."""
        kept_finds, kept_blocks = list(finds), list(blocks)
        self._inbox.append(lambda now_s: self._link.restore(kept_finds, kept_blocks))

    def cover(self, blocks: Iterable[Block]) -> None:
        """Their cells must not be changed afterwards."""
        kept = list(blocks)
        self._inbox.append(lambda now_s: self._link.cover(kept, now_s))

    def close(self, hurry: threading.Event) -> None:
        """Send what is waiting, unless the link is dead or `hurry` is set."""
        self._inbox.append(self._link.close)
        while self._thread.is_alive() and not hurry.is_set():
            self._thread.join(0.1)
        self.stop()

    def stop(self) -> None:
        """With no last words."""
        self._stop.set()
        self._thread.join(GIVE_UP_S)
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _serve(self) -> None:
        while True:
            for _ in range(len(self._inbox)):
                self._inbox.popleft()(time.monotonic())
            self._link.step(now_s := time.monotonic())
            awaits_timesync = now_s - self._link.timesync_at_s < TIMESYNC_WAIT_S
            if self._link.is_finished(now_s) or self._stop.wait(TIMESYNC_TICK_S if awaits_timesync else TICK_S):
                return
