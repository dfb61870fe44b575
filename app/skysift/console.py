"""The terminal: notes, a progress bar, and Ctrl-C."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tqdm import tqdm

if TYPE_CHECKING:  # a command that only talks should not wait for the decoders to load
    from skysift.frame import Frame
    from skysift.sources.card import Card
    from skysift.sources.source import Source


class Console:
    def __init__(self) -> None:
        self.stop = threading.Event()

    def say(self, text: str) -> None:
        try:
            tqdm.write(text)
            sys.stdout.flush()
        except OSError:  # the terminal or pipe has gone, which must not cost the results
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def progress(self, frames: Iterator["Frame"], source: "Source") -> Iterator["Frame"]:
        """The frames, with a bar that shows the time remaining."""
        from skysift.sources.card import Card

        return _card_progress(frames, source) if isinstance(source, Card) else _frame_progress(frames, source)

    @contextmanager
    def stopping_on_signals(self) -> Iterator[None]:
        """A signal lets the frame in hand finish, so that the results are whole. A second Ctrl-C does not wait."""

        def ask_to_stop(number: int, frame: object) -> None:
            if self.stop.is_set() and number == signal.SIGINT:
                raise KeyboardInterrupt
            self.stop.set()

        numbers = [signal.SIGINT, signal.SIGTERM]
        if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup ignores it
            numbers.append(signal.SIGHUP)
        before = {number: signal.signal(number, ask_to_stop) for number in numbers}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)


def _frame_progress(frames: Iterator["Frame"], source: "Source") -> Iterator["Frame"]:
    with tqdm(total=source.frame_count, unit=" frames", desc="Searching", disable=None, leave=False) as bar:
        for frame in frames:
            yield frame
            bar.update(frame.index + 1 - bar.n)


def _card_progress(frames: Iterator["Frame"], card: "Card") -> Iterator["Frame"]:
    from skysift.sources.remaining import Remaining

    remaining = Remaining(card.work, card.work_skipped)
    layout = "Searching: {percentage:3.0f}%|{bar}| {elapsed}{postfix}"
    with tqdm(total=1, initial=remaining.share_done, bar_format=layout, miniters=0, disable=None, leave=False) as bar:
        last_s = time.monotonic()
        for frame in frames:
            yield frame
            now_s = time.monotonic()
            remaining.advance(card.work_through(frame), now_s - last_s, frame.is_still)
            last_s, left_s = now_s, remaining.left_s
            left = "?" if left_s is None else tqdm.format_interval(left_s)
            bar.set_postfix_str(f"{left} left, {frame.source}", refresh=False)
            bar.n = min(remaining.share_done, 1)
            bar.update(0)
