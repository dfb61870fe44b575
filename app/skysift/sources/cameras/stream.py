"""Network cameras. One thread empties the socket and another decodes, so a slow decoder never leaves data waiting."""

import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import av

from skysift.cores import usable_cores
from skysift.errors import UsageError
from skysift.geo.settings import CameraSettings
from skysift.sources.cameras.backlog import Arrival, Backlog, StreamClock
from skysift.sources.cameras.decoded import ShotMaker
from skysift.sources.cameras.driver import POLL_S, SILENCE_S, Shot
from skysift.sources.cameras.names import safe_name
from skysift.sources.cameras.network import CURE, connect, refusal
from skysift.sources.video import BARE_FORMATS, MOST_DECODER_THREADS

KEY_FRAME_S = 12.0  # reopening would not bring one sooner, and FFmpeg's encoders send one in 250 frames


def stream_shots(url: str, settings: CameraSettings) -> Generator[Shot | None, None, None]:
    container = yield from connect(url, settings.rtsp_transport)
    try:
        video = container.streams.best("video")
        if not (isinstance(video, av.VideoStream) and video.codec_context):
            raise UsageError(f"The stream holds no video at {safe_name(url)}. Set the camera to H.264 or H.265.")
        decoder, maker = _decoder(video), ShotMaker(f"{video.name} stream", settings.lens)
        receiver = _Receiver(url, container, video)
    except BaseException:
        container.close()
        raise
    receiver.start()
    try:
        due_s = time.monotonic() + KEY_FRAME_S
        while (arrival := receiver.backlog.take(POLL_S)) or receiver.is_alive():
            if time.monotonic() > due_s:
                raise UsageError("The stream has no key frames. Set the camera to send one every second, with headers.")
            pictures = _decoded(decoder, arrival, maker) if arrival else []
            if not (arrival and pictures and (frames_per_s := receiver.clock.frames_per_s)):
                maker.skipped += len(pictures)
                yield None
                continue
            for picture in pictures:
                at_s = receiver.clock.at_s(receiver.seconds(picture.pts), arrival.at_s)
                yield maker.shot(picture, at_s, frames_per_s, bool(picture.key_frame))
            due_s = time.monotonic() + KEY_FRAME_S
        raise receiver.failure
    finally:
        receiver.is_wanted = False
        receiver.join(SILENCE_S + 1)  # by when its read has timed out


def _decoder(video: av.VideoStream) -> Any:
    """Not the stream's own, which the container's thread uses."""
    decoder: Any = av.CodecContext.create(video.codec_context.name, "r")
    if headers := video.codec_context.extradata:
        decoder.extradata = headers
    decoder.thread_type = "SLICE"  # threads over frames would each hold one back
    decoder.thread_count = min(usable_cores(), MOST_DECODER_THREADS)
    return decoder


def _decoded(decoder: Any, arrival: Arrival, maker: ShotMaker) -> list[av.VideoFrame]:
    """Pictures marred by lost packets are kept: the rest of each is worth searching."""
    maker.skipped += arrival.skipped
    if arrival.skipped:
        decoder.flush_buffers()
    with suppress(av.FFmpegError):
        return decoder.decode(arrival.packet)
    maker.skipped += 1
    return []


class _Receiver(threading.Thread):
    """It owns the container, which must not be closed under a read."""

    def __init__(self, url: str, container: av.container.InputContainer, video: av.VideoStream):
        super().__init__(name="stream", daemon=True)
        self.backlog, self.clock = Backlog(), StreamClock()
        self.failure = UsageError(f"The camera's stream stopped at {safe_name(url)}. {CURE}")
        self.is_wanted = True
        self._url, self._container, self._video_index = url, container, video.index
        self._tick_s = 0.0 if container.format.name in BARE_FORMATS else float(video.time_base or 0)

    def seconds(self, ticks: int | None) -> float | None:
        return ticks * self._tick_s if ticks is not None and self._tick_s else None

    def run(self) -> None:
        with self._container, suppress(IndexError):  # PyAV meeting a stream that was not there at first
            try:
                for packet in self._container.demux():
                    if not self.is_wanted:
                        return
                    if packet.size and packet.stream_index == self._video_index:
                        now_s = time.monotonic()
                        self.clock.note(self.seconds(packet.pts), now_s)
                        self.backlog.put(packet, now_s)
            except av.FFmpegError as error:
                self.failure = refusal(self._url, error)
