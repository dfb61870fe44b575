"""Tables by find number that cost only their bytes. As Python objects, a long search's finds take ten times as much."""

import mmap
import struct
from array import array
from collections.abc import Callable, Iterable, Iterator, MutableMapping, MutableSet
from typing import Any, TypeVar

from skysift.geo.find import Find, Place

PAGE_ROWS = 4096

Value = TypeVar("Value")


class Packed(MutableMapping[int, Value]):
    """Values are copied in and out, so changing one does not change the table. Numbers come in rising order."""

    def __init__(self, layout: str, as_row: Callable[[Value], tuple[Any, ...]], from_row: Callable[..., Value]):
        """`layout` is the struct format of a row."""
        self._row = struct.Struct(f"<?{layout}")  # the flag says that the row is in use
        self._as_row = as_row
        self._from_row = from_row
        self._pages: dict[int, mmap.mmap] = {}  # in the heap, they would pin the gaps that frames leave
        self._count = 0

    def __len__(self) -> int:
        return self._count

    def __contains__(self, number: Any) -> bool:
        page = self._pages.get(number // PAGE_ROWS)
        return bool(page and page[self._start(number)])

    def __iter__(self) -> Iterator[int]:
        for index, page in sorted(self._pages.items()):
            yield from (index * PAGE_ROWS + row for row, flag in enumerate(page[:: self._row.size]) if flag)

    def __getitem__(self, number: int) -> Value:
        if number not in self:
            raise KeyError(number)
        return self._from_row(*self._row.unpack_from(self._pages[number // PAGE_ROWS], self._start(number))[1:])

    def __setitem__(self, number: int, value: Value) -> None:
        row, start = self._row.pack(True, *self._as_row(value)), self._start(number)
        if number // PAGE_ROWS not in self._pages:
            self._pages[number // PAGE_ROWS] = mmap.mmap(-1, PAGE_ROWS * len(row))
        self._count += number not in self
        self._pages[number // PAGE_ROWS][start : start + len(row)] = row

    def __delitem__(self, number: int) -> None:
        if number not in self:
            raise KeyError(number)
        self._pages[number // PAGE_ROWS][self._start(number)] = False
        self._count -= 1

    def _start(self, number: int) -> int:
        return number % PAGE_ROWS * self._row.size


def packed_pairs(layout: str) -> Packed[tuple[int, int]]:
    return Packed(layout, tuple, lambda first, second: (first, second))


def packed_numbers(layout: str) -> Packed[Any]:
    return Packed(layout, lambda value: (value,), lambda value: value)


class PackedIds(MutableSet[int]):
    def __init__(self, numbers: Iterable[int] = ()):
        """A difference of two sets is made through this."""
        self._table = Packed[None]("", lambda value: (), lambda: None)
        self.update(numbers)

    def __len__(self) -> int:
        return len(self._table)

    def __contains__(self, number: object) -> bool:
        return number in self._table

    def __iter__(self) -> Iterator[int]:
        return iter(self._table)

    def add(self, value: int) -> None:
        self._table[value] = None

    def discard(self, value: int) -> None:
        self._table.pop(value, None)

    def update(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self.add(number)


class PackedQueue:
    """Numbers in the order that they came, each once. On a busy radio, most of a search's finds wait in one."""

    def __init__(self) -> None:
        self._order = array("I")
        self._members = PackedIds()

    def __len__(self) -> int:
        return len(self._order)

    def __contains__(self, number: object) -> bool:
        return number in self._members

    def __iter__(self) -> Iterator[int]:
        return iter(self._order)

    def __reversed__(self) -> Iterator[int]:
        return reversed(self._order)

    def add(self, number: int) -> None:
        if number not in self._members:
            self._members.add(number)
            self._order.append(number)

    def discard(self, number: int) -> None:
        if number in self._members:
            self._members.discard(number)
            self._order.remove(number)


class PackedFinds(Packed[Find]):
    def __init__(self, keeps_boxes: bool = True) -> None:
        self._box_sides = 4 * keeps_boxes
        super().__init__(f"5i{6 + self._box_sides}d", self._row_of, self._find_of)
        self._kinds: list[tuple[Any, ...]] = []  # what many finds share: their words, and which numbers they lack
        self._kind_numbers: dict[tuple[Any, ...], int] = {}

    def _row_of(self, find: Find) -> tuple[Any, ...]:
        place = find.place
        where = (place.lat_deg, place.lon_deg, place.error_m) if place else (None,) * 3
        numbers = (find.score, find.time_s, find.utc_s, *where, *(find.box_xyxy or (None,) * 4)[: self._box_sides])
        are_known = tuple(number is not None for number in numbers)
        kind = find.label, find.source, find.is_moving, place and place.height_source, are_known
        if kind not in self._kind_numbers:
            self._kind_numbers[kind] = len(self._kinds)
            self._kinds.append(kind)
        counts = self._kind_numbers[kind], find.id, find.track_id, find.frame_index, find.revision
        return *counts, *(number or 0.0 for number in numbers)

    def _find_of(self, kind: int, number: int, track_id: int, frame_index: int, revision: int, *numbers: Any) -> Find:
        label, source, is_moving, height_source, are_known = self._kinds[kind]
        values: list[Any] = [one if is_known else None for one, is_known in zip(numbers, are_known, strict=True)]
        score, time_s, utc_s, lat_deg, lon_deg, error_m, *box_xyxy = values
        place = None if lat_deg is None else Place(lat_deg, lon_deg, error_m, height_source)
        box_xyxy = box_xyxy if are_known[-1] else []
        return Find(
            number, track_id, label, score, source, frame_index, time_s, box_xyxy, place, utc_s, is_moving, revision
        )
