"""The terminal: notes, a progress bar, and Ctrl-C."""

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
        tqdm.write(text)
        sys.stdout.flush()

    def progress(self, frames: Iterator[Frame], count: int | None) -> Iterator[Frame]:
        with tqdm(total=count, unit=" frames", desc="Searching", disable=None, leave=False) as bar:
            for frame in frames:
                yield frame
                bar.update(frame.index + 1 - bar.n)

    @contextmanager
    def stopping_on_signals(self) -> Iterator[None]:
        """Ctrl-C and SIGTERM finish the frame in hand, so that the results are whole. A second one does not wait."""

        def ask_to_stop(number: int, frame: object) -> None:
            if self.stop.is_set():
                raise KeyboardInterrupt
            self.stop.set()

        before = {number: signal.signal(number, ask_to_stop) for number in (signal.SIGINT, signal.SIGTERM)}
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
