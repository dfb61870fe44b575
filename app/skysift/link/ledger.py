"""Records of one kind that the ground has yet to acknowledge."""

from collections import OrderedDict
from collections.abc import Callable, Iterable
from itertools import chain, takewhile

from skysift.geo.packed import PackedQueue, packed_numbers
from skysift.link.outbox import Offer
from skysift.link.receipts import Receipts
from skysift.link.records import BODY_BYTES, Kind


class Ledger:
    """News goes before what was lost or has changed. History is for a ground tool that is catching up."""

    def __init__(self, receipts: Receipts, kind: Kind, encode: Callable[[int], bytes], wait_s: float):
        """Records are known by small numbers."""
        self._receipts = receipts
        self._kind = kind
        self._encode = encode
        self._wait_s = wait_s
        self._versions = packed_numbers("I")
        self._new, self._history = PackedQueue(), PackedQueue()
        self._due_s: OrderedDict[int, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._new) + len(self._due_s) + len(self._history)

    @property
    def has_news(self) -> bool:
        return bool(self._new)

    def add(self, key: int) -> None:
        self._forget(key)
        self._versions[key] = self._versions.get(key, 0) + 1
        self._new.add(key)

    def change(self, key: int, now_s: float) -> None:
        """It waits, so that a run of changes costs one record."""
        self._versions[key] = self._versions.get(key, 0) + 1
        if key not in self._new and key not in self._due_s:
            self._history.discard(key)
            self._due_s[key] = now_s + self._wait_s

    def restore(self, key: int) -> None:
        self._versions[key] = self._versions.get(key, 0) + 1
        if key not in self._new and key not in self._due_s:
            self._history.add(key)

    def offer_all_again(self) -> None:
        for key in list(self._versions):
            self.restore(key)

    def close(self) -> None:
        """The last changes go without waiting."""
        self._due_s = OrderedDict.fromkeys(self._due_s, 0.0)

    def offer_news(self, now_s: float) -> Offer | None:
        return self._offer(self._new, now_s) if self._new else None

    def offer(self, now_s: float) -> Offer | None:
        due = takewhile(lambda key: self._due_s[key] <= now_s, self._due_s)
        return self._offer(chain(self._new, due), now_s) if self._new or self._due_s else None

    def offer_history(self, now_s: float) -> Offer | None:
        return self._offer(self._history, now_s) if self._history else None

    def offer_in_turn(self, now_s: float) -> Offer | None:
        """With nobody acknowledging, everything comes round."""
        return self._offer(chain(self._history, self._due_s), now_s)

    def _offer(self, keys: Iterable[int], now_s: float) -> Offer | None:
        body, versions = b"", {}
        for key in keys:
            if len(body) + len(record := self._encode(key)) > BODY_BYTES:
                break
            body += record
            versions[key] = self._versions[key]

        def on_sent() -> None:
            for key in versions:
                self._forget(key)
                self._due_s[key] = now_s + self._wait_s

        def on_arrival() -> None:
            for key, version in versions.items():
                if version == self._versions[key]:
                    self._forget(key)

        return self._receipts.offer(self._kind, body, on_sent, on_arrival) if body else None

    def _forget(self, key: int) -> None:
        self._new.discard(key)
        self._due_s.pop(key, None)
        self._history.discard(key)
