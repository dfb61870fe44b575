"""Reads frames on a thread of their own, so that decoding overlaps detection."""

import threading
import time
from collections.abc import Generator, Iterator

from skysift.frame import Frame


class Feed:
    """Gives every frame, or in real time only the newest. Photographs are never dropped."""

    def __init__(self, frames: Iterator[Frame], realtime: bool):
        self.dropped = 0
        self._frames = frames
        self._realtime = realtime
        self._changed = threading.Condition()
        self._waiting: Frame | None = None
        self._ended = False
        self._error: Exception | None = None

    def frames(self) -> Generator[Frame, None, None]:
        reader = threading.Thread(target=self._read, name="source", daemon=True)
        reader.start()
        try:
            while frame := self._take():
                yield frame
        finally:
            self._end()
            reader.join()
        if self._error:
            raise self._error

    def _take(self) -> Frame | None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._ended)
            frame, self._waiting = self._waiting, None
            self._changed.notify_all()
            return frame

    def _read(self) -> None:
        began_s = None
        try:
            for frame in self._frames:
                began_s = began_s or time.monotonic()
                with self._changed:
                    live = self._realtime and not frame.is_still
                    if live:
                        self._changed.wait_for(lambda: self._ended, began_s + frame.time_s - time.monotonic())
                    self.dropped += self._waiting is not None and not self._ended
                    self._waiting = frame
                    self._changed.notify_all()
                    # Reading no further ahead than this keeps one spare 4K frame in memory, not two.
                    if not live:
                        self._changed.wait_for(lambda: self._waiting is None or self._ended)
                    if self._ended:
                        return
        except Exception as error:
            self._error = error
        finally:
            self._end()

    def _end(self) -> None:
        with self._changed:
            self._ended = True
            self._changed.notify_all()
