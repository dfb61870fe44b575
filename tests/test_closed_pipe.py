"""A reader that leaves early, as `| head` does, costs no results and is not blamed on the disk."""

import os
from contextlib import redirect_stdout

import pytest

from flash_rig import carry, make_card
from ground_rig import write_record
from link_rig import find
from skysift.record.folder import EXPORT
from skysift_tools.flash.prepare import PENDING


@pytest.fixture
def unread(skysift):
    def call(*arguments):
        read_end, write_end = os.pipe()
        os.close(read_end)
        with os.fdopen(write_end, "w") as pipe, redirect_stdout(pipe):
            return skysift(*arguments)

    return call


def test_the_card_is_still_flashed(unread, tmp_path, monkeypatch):
    carry(monkeypatch)
    assert unread("flash", "--board", "pi5", boot := make_card(tmp_path / "boot")) == (0, "", "")
    assert (boot / PENDING).is_file()


def test_an_export_still_takes_the_place_of_the_one_it_moved_aside(skysift, unread, tmp_path):
    skysift("export", out := write_record(tmp_path / "out", [find(1)]))
    assert unread("export", out) == (0, "", "")
    assert (out / EXPORT / "search.csv").read_bytes() == (out / EXPORT / "earlier-1/search.csv").read_bytes()
