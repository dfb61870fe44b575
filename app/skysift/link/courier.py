"""Gets finds, coverage and pictures to our own ground tool, and spends little when none is listening."""

import math
from collections.abc import Iterable, Mapping

from skysift.detections import PERSON
from skysift.geo.find import Find
from skysift.geo.grid import Block
from skysift.link import records
from skysift.link.ledger import Ledger
from skysift.link.outbox import Offer
from skysift.link.pictures import ROOMY_BYTES_PER_S, Fetch, Pictures
from skysift.link.receipts import Receipts
from skysift.link.records import Kind, Packet

FIND_WAIT_S = 2.0
BLOCK_WAIT_S = 8.0  # about as long as a block stays in view
ROOMY_BLOCK_WAIT_S = 2.0
UNHEARD_REPEAT_S = 10.0


class Courier:
    def __init__(self, receipts: Receipts, finds: Mapping[int, Find], fetch: Fetch, bytes_per_s: float):
        self._receipts = receipts
        self._blocks: list[Block] = []
        self._block_numbers: dict[tuple[int, int], int] = {}
        self._people, self._others = (
            Ledger(receipts, Kind.FINDS, lambda find_id: records.find_bytes(finds[find_id]), FIND_WAIT_S)
            for _ in range(2)
        )
        block_wait_s = ROOMY_BLOCK_WAIT_S if bytes_per_s >= ROOMY_BYTES_PER_S else BLOCK_WAIT_S
        self._coverage = Ledger(
            receipts, Kind.COVERAGE, lambda number: records.block_bytes(self._blocks[number]), block_wait_s
        )
        self._pictures = Pictures(receipts, fetch)
        self._repeat_due_s: dict[Ledger, float] = {}
        self._is_heard = False

    @property
    def has_news(self) -> bool:
        return self._people.has_news or self._others.has_news

    @property
    def is_awaited(self) -> bool:
        """Whether a ground tool is listening that does not have everything yet."""
        return self._is_heard and any((self._people, self._others, self._coverage, self._pictures))

    def note(self, find: Find, is_new: bool, now_s: float) -> None:
        if is_new:
            self._ledger(find).add(find.id)
        else:
            self._ledger(find).change(find.id, now_s)
        self._pictures.note(find)

    def restore(self, finds: Iterable[Find], blocks: Iterable[Block]) -> None:
        for find in finds:
            self._ledger(find).restore(find.id)
            self._pictures.note(find)
        for block in blocks:
            self._coverage.restore(self._keep(block))

    def cover(self, blocks: Iterable[Block], now_s: float) -> None:
        for block in blocks:
            self._coverage.change(self._keep(block), now_s)

    def hear_ack(self, packet: Packet, now_s: float) -> None:
        if not self._receipts.knows(packet.content.receiver_id):
            for holder in (self._people, self._others, self._coverage, self._pictures):
                holder.offer_all_again()
        self._receipts.hear(packet.serial, packet.content, now_s)
        if packet.content.wanted_find_id is not None:
            self._pictures.want(packet.content.wanted_find_id, now_s)

    def watch(self, now_s: float) -> None:
        self._is_heard = self._receipts.is_heard(now_s)

    def close(self) -> None:
        for ledger in (self._people, self._others, self._coverage):
            ledger.close()

    def offer_new_people(self, now_s: float) -> Offer | None:
        return self._people.offer_news(now_s) if self._is_heard else None

    def offer_people(self, now_s: float) -> Offer | None:
        return self._offer_finds(self._people, now_s)

    def offer_earlier_people(self, now_s: float) -> Offer | None:
        return self._people.offer_history(now_s) if self._is_heard else None

    def offer_others(self, now_s: float) -> Offer | None:
        offer = self._offer_finds(self._others, now_s)
        return offer or (self._others.offer_history(now_s) if self._is_heard else None)

    def offer_coverage(self, now_s: float) -> Offer | None:
        return (self._coverage.offer(now_s) or self._coverage.offer_history(now_s)) if self._is_heard else None

    def offer_wanted_picture(self, now_s: float) -> Offer | None:
        return self._pictures.offer_wanted(now_s) if self._is_heard else None

    def offer_picture(self, now_s: float) -> Offer | None:
        return self._pictures.offer(now_s) if self._is_heard else None

    def _keep(self, block: Block) -> int:
        """Returns its number in the ledger."""
        number = self._block_numbers.setdefault((block.x, block.y), len(self._blocks))
        self._blocks[number : number + 1] = [block]
        return number

    def _ledger(self, find: Find) -> Ledger:
        return self._people if find.label == PERSON else self._others

    def _offer_finds(self, ledger: Ledger, now_s: float) -> Offer | None:
        if self._is_heard:
            return ledger.offer(now_s)
        if ledger.has_news:
            self._repeat_due_s.setdefault(ledger, now_s + UNHEARD_REPEAT_S)
            return ledger.offer_news(now_s)
        if now_s < self._repeat_due_s.get(ledger, -math.inf) or not (offer := ledger.offer_in_turn(now_s)):
            return None

        def on_sent() -> None:
            self._repeat_due_s[ledger] = now_s + UNHEARD_REPEAT_S
            offer.on_sent()

        return Offer(offer.message, on_sent)
