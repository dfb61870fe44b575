"""One flight record on disk, with its pictures and decisions. A run may still be adding to it."""

import os
import re
import zlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from skysift.detections import PERSON
from skysift.errors import UsageError, unreadable
from skysift.geo.find import Find
from skysift.record.flight import MAX_LINE_BYTES
from skysift.record.folder import LOG, RECORD
from skysift_tools.export.decisions import Decision, Decisions, Subject
from skysift_tools.export.history import KINDS, History

BETTER_SCORE = 0.2
PICTURE = re.compile(r"(find|candidate)-(\d+)(-context)?\.jpg")


class Record:
    def __init__(self, log: Path):
        self.log = log
        self.name = ""  # unlike that of any other record that is open
        self.flight = History()
        self.pictures: dict[str, int] = {}  # file names, to a number that changes with the file
        self.unsaved: dict[str, bytes] = {}  # pictures that the disk would not take
        self._first_line = b""
        self._read_bytes = self._listed_ns = 0
        self._has_torn_end = False

    @property
    def results(self) -> Path:
        return results_folder(self.log)

    @property
    def system_id(self) -> int | None:
        """Only a copy that came over the link has one."""
        return self.flight.start.get("system_id")

    @cached_property
    def search_id(self) -> int:
        """A record whose first line was damaged goes by its path."""
        return self.flight.start.get("search_id", zlib.crc32(os.fsencode(self.log.resolve())))

    @cached_property
    def decisions(self) -> Decisions:
        return Decisions(self.results, self.search_id, self.system_id)

    def decide(self, kind: str, find: Find, **change: Any) -> None:
        decision = self.decision(kind, find)._replace(**change)
        score = find.score if "verdict" in change else decision.score
        self.decisions.add(Subject(kind, find.id, find.label == PERSON), decision.verdict, decision.note, score)
        self.flight.changed[kind, find.id] = None

    def decision(self, kind: str, find: Find) -> Decision:
        """A verdict may lapse, but never its note."""
        own, other = (
            self.decisions.of(Subject(kind, find.id, (find.label == PERSON) == same)) for same in (True, False)
        )
        if not own.made_s:
            return Decision(note=other.note)
        return own._replace(verdict=None) if self.is_seen_better(kind, find) else own

    def is_seen_better(self, kind: str, find: Find) -> bool:
        """Than when this person was rejected: the first sighting is often the worst."""
        decision = self.decisions.of(Subject(kind, find.id, True))
        return find.label == PERSON and decision.verdict == "rejected" and find.score > decision.score + BETTER_SCORE

    def adopt_decisions(self, copy: "Record") -> None:
        self.decisions.also_read(copy.results)
        self.flight.changed |= {subject[:2]: None for subject in self.decisions.refresh() if subject.of in KINDS}

    def picture(self, name: str) -> bytes | None:
        with suppress(OSError):
            if name in self.pictures:
                return self.unsaved.get(name) or (self.log.parent / name).read_bytes()
        return None

    def shortfall(self) -> str | None:
        """What the aircraft said it had found, and the link has not brought."""
        said, finds = self.flight.statuses[-1] if self.flight.statuses else {}, self.flight.finds
        people = said.get("people", 0) - sum(find.label == PERSON for find in finds.values())
        if (missing := said.get("finds", 0) - len(finds)) <= 0 and people <= 0:
            return None
        return f"{max(missing, people)} of {said['finds']} finds not received (people among them: {max(people, 0)})"

    def notes(self) -> list[str]:
        """Why this may not be all there is."""
        notes = []
        if self.system_id is not None:
            notes.append("This is what came over the link. The aircraft's own record may hold more.")
        elif not self.flight.is_completed:
            notes.append("The run did not reach its end. This is what it had recorded.")
        if shortfall := self.shortfall():
            notes.append(f"{shortfall}.")
        if damaged := self.flight.damaged_lines + self._has_torn_end:
            notes.append(f"Torn or damaged lines of the record that were passed over: {damaged}.")
        if not self.flight.is_whole:
            notes.append("The disk was full or failing, so some of the track, coverage and candidates is missing.")
        if self.flight.faults:
            notes.append(f"Files that could not be read whole: {len(self.flight.faults)}. summary.json names them.")
        return notes

    def read_on(self) -> bool:
        """Takes what was added since the last call, and says whether there was any. Raises OSError."""
        self._keep_up_with_move()
        began_bytes = self._read_bytes
        with self.log.open("rb") as file:
            file.seek(began_bytes)
            while line := file.readline(MAX_LINE_BYTES):
                damaged = self.flight.damaged_lines
                self.flight.take_line(line, self.log)
                is_last = not line.endswith(b"\n") and len(line) < MAX_LINE_BYTES
                self._has_torn_end = is_last and self.flight.damaged_lines > damaged
                if self._has_torn_end:  # the rest of it may yet come
                    self.flight.damaged_lines = damaged
                    break
                self._first_line = self._first_line or line
                self._read_bytes += len(line)
        self._list_pictures(is_due=self._read_bytes > began_bytes)
        return self._read_bytes > began_bytes

    def _keep_up_with_move(self) -> None:
        """A new run moves this record aside, and gives its pictures' names to other objects."""
        if self._first_line and not _begins_with(self.log, self._first_line):
            moved = (log for log in self.results.glob(f"earlier-*/{RECORD}/{LOG}"))
            if not (log := next((log for log in moved if _begins_with(log, self._first_line)), None)):
                self.pictures, self._listed_ns = {}, 0
                raise FileNotFoundError(0, "it is no longer there")
            self.log = log

    def _list_pictures(self, is_due: bool) -> None:
        changed_ns = self.log.parent.stat().st_mtime_ns
        if is_due or changed_ns != self._listed_ns:  # FAT keeps no times for folders
            with os.scandir(self.log.parent) as entries:
                listed = {one.name: one.stat().st_mtime_ns for one in entries if PICTURE.fullmatch(one.name)}
            for name, _ in listed.items() ^ self.pictures.items():
                if match := PICTURE.fullmatch(name):
                    self.flight.changed[match[1], int(match[2])] = None
            self.pictures, self._listed_ns = listed, changed_ns


def results_folder(log: Path) -> Path:
    return log.parent.parent if log.parent.name == RECORD else log.parent


def find_logs(results: Path) -> list[Path]:
    """A run's own record, or else those of the folders in it, as a ground station keeps them."""
    try:
        own = next((path for path in (results / RECORD / LOG, results / LOG, results) if path.is_file()), None)
        logs = [own] if own else sorted(results.glob(f"*/{RECORD}/{LOG}"))
    except OSError as error:
        raise unreadable(error, results) from None
    if not logs:
        raise UsageError(f"{results} holds no flight record ({RECORD}/{LOG}). Give the --out folder of a run.")
    return [log.resolve() for log in logs]


def open_record(log: Path) -> Record:
    record = Record(log)
    try:
        record.read_on()
    except OSError as error:
        raise unreadable(error, log) from None
    return record


def open_records(folders: Iterable[Path]) -> list[Record]:
    """Oldest first. A copy of a search is left out when a better record has all of its finds."""
    found: dict[Path, Record] = {}
    for folder in folders:
        records = [found.get(log) or open_record(log) for log in find_logs(folder)]
        if not (sound := [one for one in records if one.flight.start or one.flight.finds]):
            raise UsageError(f"{records[0].log} is empty, or is not a flight record. Give the --out folder of a run.")
        found |= {one.log: one for one in sound}
    kept: list[Record] = []
    for record in sorted(found.values(), key=lambda one: (one.system_id is not None, -len(one.flight.finds))):
        if better := next((other for other in kept if holds(other, record)), None):
            better.adopt_decisions(record)
        else:
            kept.append(record)
    kept.sort(key=lambda one: one.flight.first_start.get("clock_s", 0))
    for record in kept:
        give_name(record, kept)
    return kept


def give_name(record: Record, others: Sequence[Record]) -> None:
    own = record.flight.start.get("search") or record.results.name
    name = base = str(own) if record.system_id is None else f"Aircraft {record.system_id}"
    taken, count = {other.name for other in others if other is not record}, 1
    while name in taken:
        count += 1
        name = f"{base}, flight {count}"
    record.name = name


def holds(better: Record, other: Record) -> bool:
    """Whether showing both would only show the same finds twice."""
    is_same = better.search_id == other.search_id and better.system_id in (None, other.system_id)
    return is_same and other.flight.finds.keys() <= better.flight.finds.keys()


def _begins_with(log: Path, line: bytes) -> bool:
    with suppress(OSError), log.open("rb") as file:
        return file.read(len(line)) == line
    return False
