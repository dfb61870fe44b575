"""Thumbnails for the ground tool: which goes next, and which of its parts are still missing."""

import io
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field

import numpy as np
from PIL import Image, ImageFilter

from skysift.detections import PERSON
from skysift.geo.find import Find
from skysift.geo.packed import PackedIds, PackedQueue, packed_numbers
from skysift.link import records
from skysift.link.outbox import Offer
from skysift.link.receipts import Receipts
from skysift.link.records import Kind

ROOMY_BYTES_PER_S = 1000.0
ROOMY_PARTS, RADIO_PARTS = 12, 3
RADIO_PX = 64
SHARP_TO_BLURRED_PX = (18, 26)  # from the middle
QUALITIES = (80, 60, 45, 30, 20, 10, 5)
RESEND_S = 2.0
READ_AGAIN_S = 0.5
MOST_READS = 10
MOST_IN_HAND = 16
BETTER_SCORE = 0.1  # a sighting this much better is worth a new picture

Fetch = Callable[[int], "Future[bytes | None]"]  # a memory card can take seconds, and the heartbeat cannot wait


def compressed(rgb: np.ndarray, bytes_per_s: float) -> bytes:
    """WebP, at the best quality that fits a few packets."""
    is_roomy = bytes_per_s >= ROOMY_BYTES_PER_S
    picture = Image.fromarray(rgb) if is_roomy else _economical(Image.fromarray(rgb))
    for quality in QUALITIES:
        picture.save(file := io.BytesIO(), "WEBP", quality=quality, method=6)
        if file.tell() <= (ROOMY_PARTS if is_roomy else RADIO_PARTS) * records.PART_BYTES:
            break
    return file.getvalue()


def _economical(picture: Image.Image) -> Image.Image:
    """Smaller, and blurred round the edge: sharp surroundings would take the bytes that the object needs."""
    small = picture.resize((RADIO_PX, RADIO_PX), Image.Resampling.BILINEAR)
    offsets_px = np.arange(RADIO_PX) - (RADIO_PX - 1) / 2
    blur_share = np.interp(np.hypot(offsets_px, offsets_px[:, None]), SHARP_TO_BLURRED_PX, (0, 255))
    return Image.composite(small.filter(ImageFilter.GaussianBlur(2)), small, Image.fromarray(blur_share.astype("u1")))


@dataclass
class _Job:
    read_due_s: float | None  # None while it is being read, and afterwards
    reads: int = 0
    reading: "Future[bytes | None] | None" = None
    parts_due_s: dict[bytes, float] = field(default_factory=dict)  # those not yet acknowledged


class Pictures:
    """People before the rest, and the newest first."""

    def __init__(self, receipts: Receipts, fetch: Fetch):
        self._receipts = receipts
        self._fetch = fetch
        self._scores = packed_numbers("d")
        self._person_ids = PackedIds()
        self._people, self._others = PackedQueue(), PackedQueue()
        self._jobs: dict[int, _Job] = {}
        self._wanted_id: int | None = None

    def __len__(self) -> int:
        return len(self._people) + len(self._others) + len(self._jobs)

    def note(self, find: Find) -> None:
        if find.label == PERSON:
            self._person_ids.add(find.id)
        if find.score >= self._scores.get(find.id, -1.0) + BETTER_SCORE:
            self._scores[find.id] = find.score
            self._queue(find.id).add(find.id)

    def offer_all_again(self) -> None:
        self._jobs.clear()
        for find_id in self._scores:
            self._queue(find_id).add(find_id)

    def want(self, find_id: int, now_s: float) -> None:
        if find_id in self._scores:
            self._wanted_id = find_id
            if find_id not in self._jobs:
                self._begin(find_id, now_s)

    def offer_wanted(self, now_s: float) -> Offer | None:
        if self._wanted_id is not None and self._wanted_id in self._jobs:
            return self._offer(self._wanted_id, now_s)
        self._wanted_id = None
        return None

    def offer(self, now_s: float) -> Offer | None:
        for find_id in list(self._jobs):
            if offer := self._offer(find_id, now_s):
                return offer
        if len(self._jobs) < MOST_IN_HAND and not any(job.reading for job in self._jobs.values()):
            waiting = (one for queue in (self._people, self._others) for one in reversed(queue))
            if (next_id := next((one for one in waiting if one not in self._jobs), None)) is not None:
                self._begin(next_id, now_s)
        return None

    def _queue(self, find_id: int) -> PackedQueue:
        return self._people if find_id in self._person_ids else self._others

    def _begin(self, find_id: int, now_s: float) -> None:
        if len(self._jobs) >= MOST_IN_HAND:  # a ground tool can ask for more than a busy radio carries
            del self._jobs[oldest_id := next(iter(self._jobs))]
            self._queue(oldest_id).add(oldest_id)
        self._people.discard(find_id)
        self._others.discard(find_id)
        self._jobs[find_id] = _Job(now_s)

    def _offer(self, find_id: int, now_s: float) -> Offer | None:
        job = self._jobs[find_id]
        self._read(find_id, job, now_s)
        part = min(job.parts_due_s, key=job.parts_due_s.__getitem__, default=None)
        if part is None or job.parts_due_s[part] > now_s:
            return None

        def on_arrival() -> None:
            job.parts_due_s.pop(part, None)
            if not job.parts_due_s and self._jobs.get(find_id) is job:
                del self._jobs[find_id]

        return self._receipts.offer(
            Kind.PICTURE, part, lambda: job.parts_due_s.update({part: now_s + RESEND_S}), on_arrival
        )

    def _read(self, find_id: int, job: _Job, now_s: float) -> None:
        if job.read_due_s is not None and now_s >= job.read_due_s:
            job.read_due_s, job.reading, job.reads = None, self._fetch(find_id), job.reads + 1
        if not (job.reading and job.reading.done()):
            return
        picture = None if job.reading.exception() else job.reading.result()  # a bad file must not end the link
        job.reading = None
        if picture:
            job.parts_due_s = dict.fromkeys(records.picture_parts(find_id, picture), now_s)
        elif job.reads < MOST_READS:
            job.read_due_s = now_s + READ_AGAIN_S
        else:
            del self._jobs[find_id]
