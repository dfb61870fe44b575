"""The terminal: notes, a progress bar, and Ctrl-C."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from skysift.frame import Frame


class Console:
    def __init__(self) -> None:
        self.stop = threading.Event()

    def say(self, text: str) -> None:
        try:
            tqdm.write(text)
            sys.stdout.flush()
        except OSError:  # the terminal or pipe has gone, which must not cost the results
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

    def progress(self, frames: Iterator[Frame], count: int | None) -> Iterator[Frame]:
        with tqdm(total=count, unit=" frames", desc="Searching", disable=None, leave=False) as bar:
            for frame in frames:
                yield frame
                bar.update(frame.index + 1 - bar.n)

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
