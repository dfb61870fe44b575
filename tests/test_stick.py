"""Flight folders, their copies on a USB stick, and making room on the card."""

import errno
import os
import shutil
from contextlib import closing, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from conftest import wait_until
from link_rig import find
from skysift import boot
from skysift.record.entries import as_line, find_entry
from skysift.record.flight import read_flight
from skysift.service import stick
from skysift.service.flights import flight_folder, make_room
from skysift.service.stick import COPYING, Copier, Outcome

LOG = "skysift-record/record.jsonl"
PICTURE = "skysift-record/find-1.jpg"
STILL = "stills/still-000001.jpg"
STILL_BYTES = 100_000
DONE = Outcome.DONE.value


@pytest.fixture(autouse=True)
def quick(monkeypatch, tmp_path):
    monkeypatch.setattr(boot, "BOOT_ID", tmp_path / "boot_id")
    monkeypatch.setattr(stick, "POLL_S", 0.005)
    monkeypatch.setattr(stick, "UNMOUNT_WITHIN_S", 0.005)


def reboot():
    boot.BOOT_ID.write_text(os.urandom(8).hex())


def fly(card):
    reboot()
    folder = flight_folder(card, None)
    for name in ("skysift-record", "stills"):
        (folder / name).mkdir()
    start = {"kind": "start", "format_version": 1, "search": None, "source": "camera", "search_id": hash(folder) % 999}
    add_lines(folder, start, find_entry("find", find(1)))
    (folder / PICTURE).write_bytes(os.urandom(900))
    for number in (1, 2, 3):
        (folder / f"stills/still-{number:06}.jpg").write_bytes(os.urandom(STILL_BYTES))
    return folder


def add_lines(folder, *entries):
    with (folder / LOG).open("ab") as log:
        log.writelines(map(as_line, entries))


def contents(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def stamps(folder):
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in folder.rglob("*")}


class Aircraft:
    def __init__(self, tmp_path):
        self.card, self.stick = tmp_path / "card", tmp_path / "media" / "sda1"
        self.stick.mkdir(parents=True)
        self.said, self.is_on_ground, self.is_plugged, self.looks = [], True, True, 0

    def powered(self):
        def is_on_ground():
            self.looks += 1
            return self.is_on_ground

        def is_mount(path):
            return self.is_plugged and path == self.stick

        return closing(Copier(self.card, self.stick.parent, is_on_ground, self.said.append, is_mount))

    def heard(self):
        """All that is said up to the next outcome."""
        wait_until(lambda: self.said and self.said[-1] != COPYING)
        said, self.said[:] = self.said[:], []
        return said

    def idle(self):
        looks = self.looks
        wait_until(lambda: self.looks > looks + 4)

    def land(self):
        with self.powered():
            return self.heard()

    def copy_of(self, flight):
        (folder,) = self.stick.glob(f"skysift-*/{flight.name}")
        return folder


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


@pytest.fixture
def aircraft(tmp_path):
    return Aircraft(tmp_path)


@contextmanager
def on_syncing(folder, action):
    """Calls `action` with each file under that folder as it is about to be synced."""
    fsync = os.fsync

    def watched(descriptor):
        path = Path(f"/proc/self/fd/{descriptor}").readlink()
        if path.is_relative_to(folder) and path.name == ".skysift-partial":
            action(path)
        fsync(descriptor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", watched)
        yield


def hold_to(monkeypatch, folder, total_bytes):
    """As if that folder were a disk of that size."""

    def usage(path):
        return SimpleNamespace(total=total_bytes, free=total_bytes - sum(map(len, contents(folder).values())))

    monkeypatch.setattr(shutil, "disk_usage", usage)


def test_a_flight_lasts_for_a_boot_or_a_named_search_and_no_number_is_used_twice(tmp_path):
    card, names = tmp_path / "flights", []
    for is_reboot, search in ((1, None), (0, None), (1, None), (1, "lake"), (1, "lake"), (1, "hill"), (1, "lake")):
        if is_reboot:
            reboot()
        names.append(flight_folder(card, search).name)
    assert names == [f"flight-000{number}" for number in (1, 1, 2, 3, 3, 4, 5)]
    for folder in card.glob("flight-*"):
        shutil.rmtree(folder)
    assert flight_folder(card, "lake") == card / "flight-0006"
    (card / ".latest.json").write_bytes(b"\0\xff")
    assert flight_folder(card, "lake") == card / "flight-0007"


def test_records_and_finds_go_before_stills_newest_first_and_the_copy_exports(aircraft, skysift, tmp_path):
    first, second, order = fly(aircraft.card), fly(aircraft.card), []
    with on_syncing(aircraft.stick, lambda path: order.append((path.parent.name, path.parent.parent.name[-1]))):
        assert aircraft.land() == [COPYING, DONE]
    assert list(dict.fromkeys(order)) == [(kind, age) for kind in ("skysift-record", "stills") for age in "21"]
    assert order == sorted(order, key=lambda step: step[0])
    assert all(contents(aircraft.copy_of(flight)) == contents(flight) for flight in (first, second))
    assert skysift("export", aircraft.copy_of(first).parent, "--format", "csv", "--out", tmp_path / "both").status == 0
    assert len((tmp_path / "both/search.csv").read_text().splitlines()) == 3


def test_nothing_is_written_in_the_air_or_to_a_folder_that_is_no_mount(aircraft):
    fly(aircraft.card)
    with closing(Copier(aircraft.card, aircraft.stick.parent, lambda: True, aircraft.said.append)):
        aircraft.is_on_ground = False
        with aircraft.powered():
            aircraft.idle()
    assert not aircraft.said and not names_in(aircraft.stick)


def test_a_stick_called_safe_is_left_alone_until_the_next_landing_which_copies_only_what_changed(aircraft):
    flight = fly(aircraft.card)
    with aircraft.powered():
        aircraft.heard()
        before = stamps(aircraft.stick)
        add_lines(flight, {"kind": "status"}, find_entry("find", find(2)))
        (flight / PICTURE).write_bytes(os.urandom(900))
        aircraft.idle()
        assert not aircraft.said and stamps(aircraft.stick) == before
        whole = contents(flight)
        with (flight / LOG).open("ab") as log:
            log.write(b'{"kind":"tra')
        aircraft.is_on_ground = False
        aircraft.idle()
        aircraft.is_on_ground = True
        assert aircraft.heard() == [COPYING, DONE]
    copy = aircraft.copy_of(flight)
    assert contents(copy) == whole and set(read_flight(copy / LOG).finds) == {1, 2}
    assert stamps(copy / "stills").items() <= before.items()
    for path in stamps(copy):
        os.utime(path, (0, 0))  # FAT's times are coarse, and in no known zone
    assert aircraft.land() == [DONE]


@pytest.mark.parametrize("cause", ["is_on_ground", "is_plugged"])
def test_a_take_off_or_a_pull_stops_it_within_a_chunk_and_it_carries_on_afterwards(aircraft, cause):
    flight, sizes = fly(aircraft.card), []
    (flight / STILL).write_bytes(os.urandom(3 << 20))

    def interrupt(path):
        if path.parent.name == "stills":
            sizes.append(path.stat().st_size)
            setattr(aircraft, cause, len(sizes) > 1)

    with on_syncing(aircraft.stick, interrupt), aircraft.powered():
        wait_until(lambda: sizes)
        aircraft.idle()
        assert sizes == [1 << 20] and not names_in(aircraft.copy_of(flight) / "stills")
        assert aircraft.said == [COPYING, Outcome.PULLED.value][: 1 + (cause == "is_plugged")]
        aircraft.said.clear()
        setattr(aircraft, cause, True)
        assert aircraft.heard() == [COPYING, DONE]
    assert contents(aircraft.copy_of(flight)) == contents(flight)


def test_what_a_user_added_or_edited_survives_and_what_was_torn_is_mended(aircraft):
    flight = fly(aircraft.card)
    aircraft.land()
    copy, theirs = (
        aircraft.copy_of(flight),
        {"skysift-decisions.jsonl": b"mine", STILL: b"marked", PICTURE: b"drawn on"},
    )
    for name, content in theirs.items():
        (copy / name).write_bytes(content)
    os.truncate(copy / LOG, 10)
    os.truncate(copy / "stills/still-000002.jpg", 0)
    (flight / PICTURE).write_bytes(b"a better picture")
    assert aircraft.land()[-1] == DONE
    theirs["skysift-record/find-1-kept-1.jpg"] = theirs.pop(PICTURE)
    assert contents(copy) == contents(flight) | theirs


def test_a_new_still_with_an_old_name_does_not_replace_the_only_copy_of_the_old(aircraft):
    flight = fly(aircraft.card)
    old = (flight / STILL).read_bytes()
    aircraft.land()
    (flight / STILL).write_bytes(b"new")
    aircraft.land()
    assert {old, b"new"} <= set(contents(aircraft.copy_of(flight)).values())


@pytest.mark.parametrize("twin", ["another card", "the same card, restored from a backup"])
def test_two_flights_of_one_number_are_kept_apart(aircraft, tmp_path, twin):
    fly(aircraft.card)
    if twin != "another card":
        shutil.copytree(aircraft.card, tmp_path / "twin")
    else:
        fly(tmp_path / "twin")
    flown = []
    for card in (aircraft.card, tmp_path / "twin"):
        aircraft.card = card
        flown.append(contents(fly(aircraft.card)))
        assert aircraft.land() == [COPYING, DONE] and aircraft.land() == [DONE]
    copies = [contents(folder) for folder in aircraft.stick.glob("skysift-*/flight-0002*")]
    assert copies in (flown, flown[::-1])


@pytest.mark.parametrize(("total_bytes", "outcome"), [(250_000, Outcome.FULL), (1000, Outcome.FULL_OF_FINDS)])
def test_a_full_stick_says_whether_the_finds_are_on_it(aircraft, monkeypatch, total_bytes, outcome):
    flight = fly(aircraft.card)
    hold_to(monkeypatch, aircraft.stick, total_bytes)
    assert aircraft.land() == [COPYING, outcome.value]
    copied = contents(aircraft.copy_of(flight))
    assert LOG in copied and copied.items() < contents(flight).items()


@pytest.mark.parametrize(
    ("number", "outcome"),
    [
        (errno.EROFS, Outcome.READ_ONLY),
        (errno.EIO, Outcome.FAILED),
        (errno.ENOSPC, Outcome.FULL),
        (errno.EFBIG, Outcome.SOME_LEFT_OUT),
        (None, Outcome.FAILED),
    ],
)
def test_a_stick_that_refuses_or_garbles_stills_is_told_once_and_they_stay_on_the_card(aircraft, number, outcome):
    def spoil(path):
        if path.parent.name == "stills":
            if number:
                raise OSError(number, os.strerror(number))
            path.write_bytes(bytes(STILL_BYTES))

    flight = fly(aircraft.card)
    with on_syncing(aircraft.stick, spoil), aircraft.powered():
        assert aircraft.heard() == [COPYING, outcome.value]
        aircraft.idle()
    assert not aircraft.said and not names_in(aircraft.copy_of(flight) / "stills")
    assert not make_room(aircraft.card, 2**60) and len(names_in(flight / "stills")) == 3


def test_room_is_made_only_from_copied_stills_oldest_first(aircraft, monkeypatch):
    first, second = fly(aircraft.card), fly(aircraft.card)
    aircraft.land()
    fly(aircraft.card)
    (first / STILL).write_bytes(b"not the one that was copied")
    before = contents(aircraft.card)

    def gone():
        return [name[10] + name[-5] for name in sorted(before.keys() - contents(aircraft.card).keys())]

    hold_to(monkeypatch, aircraft.card, sum(map(len, before.values())) + 10)
    assert make_room(aircraft.card, 10) and not gone()
    assert make_room(aircraft.card, 3 * STILL_BYTES) and gone() == ["12", "13", "21"]
    assert not make_room(aircraft.card, 9 * STILL_BYTES) and gone() == ["12", "13", "21", "22", "23"]
    assert len(names_in(aircraft.copy_of(second) / "stills")) == 3


def test_a_flight_that_may_go_on_keeps_its_last_still_to_number_from(aircraft):
    flight = fly(aircraft.card)
    aircraft.land()
    make_room(aircraft.card, 2**60)
    assert names_in(flight / "stills") == ["still-000003.jpg"]


def test_every_text_fits_a_status_message():
    assert all(text.isascii() and len(text) <= 50 for text in (COPYING, *(outcome.value for outcome in Outcome)))
