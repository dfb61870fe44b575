"""Video files."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import av
import numpy as np

from skysift.cores import usable_cores
from skysift.errors import UsageError, unreadable
from skysift.frame import BT601, BT709, BT2020, Frame, Pixels, RgbPixels, Yuv420Pixels
from skysift.geo.pose import Pose
from skysift.sources.stills import check_size
from skysift.sources.subtitles import MAX_CUE_CHARACTERS, read_subtitles, track_from
from skysift.sources.tone import SteadyTone
from skysift.sources.track import Track

LUMA_WEIGHTS = {1: BT709, 9: BT2020, 10: BT2020}  # by FFmpeg's colour space number
FULL_RANGE = 2
UNSPECIFIED = 2
TEXT_CODECS = ("ansi", "bintext", "xbin", "idf")  # FFmpeg would play these text files as pictures of their text
# Cameras write tags that are not UTF-8. PyAV 19 takes them as they are, and dropped this argument.
LENIENT_TAGS: dict[str, Any] = {"metadata_errors": "replace"} if int(av.__version__.split(".")[0]) < 19 else {}
BARE_FORMATS = ("h264", "hevc")  # they have no time stamps, so FFmpeg makes some up
MOST_DECODER_THREADS = 4
SHORTFALL_S = 1.0
SUBTITLE_HEADER_BYTES = {"mov_text": 2, "subrip": 0, "srt": 0}  # by codec


class Video:
    def __init__(self, path: Path, busy_cores: int = 1):
        self.faults: list[str] = []
        self.passed_over: list[str] = []
        self._path = path
        self._read_to_s = 0.0
        self._is_damaged = False
        self._lost_frames = 0  # that no gap in time has been matched with yet
        cure = "Give a video file, a picture or a folder of pictures."
        try:
            self._container = open_container(path)
        except (PermissionError, FileNotFoundError) as error:
            raise unreadable(error, path) from None
        except av.FFmpegError as error:
            if _is_mp4(path):
                raise UsageError(
                    f"{path} has no readable index: its recording was cut off, as by a loss of power, or the copy is "
                    "incomplete. Copy it again, or repair it in the camera or with a tool such as untrunc."
                ) from None
            raise UsageError(
                f"{path} is not a video, or its recording was cut off ({error.strerror}). {cure}"
            ) from None
        if not (stream := main_stream(self._container)):
            raise UsageError(f"{path} is not a video: it holds no footage. {cure}")
        check_size(path, stream.codec_context.width, stream.codec_context.height)
        self._stream = stream
        self._start_s = float((stream.start_time or 0) * (stream.time_base or 0))
        self._subtitle_streams = [
            one.index
            for one in self._container.streams.subtitles
            if one.codec_context and one.name in SUBTITLE_HEADER_BYTES
        ]
        self._track: Track | None = None
        # More threads than spare cores would interrupt the search, which then overruns its budget.
        stream.codec_context.thread_count = min(max(usable_cores() - busy_cores, 1), MOST_DECODER_THREADS)
        stream.codec_context.thread_type = "AUTO"
        # For a bare H.264 or H.265 stream, FFmpeg gives an average of 25 whatever the stream itself says.
        is_bare = self._container.format.name in BARE_FORMATS
        rate = (is_bare and stream.codec_context.framerate) or stream.average_rate or stream.guessed_rate
        self.frame_period_s = float(1 / (rate or 30))
        self._duration_s = (self._container.duration or 0) / av.time_base
        if self._container.format.name == "avi":  # FFmpeg shortens the duration to fit a file that is cut off
            self._duration_s = max(self._duration_s, float(stream.frames * (stream.time_base or 0)))
        self.frame_count = stream.frames or round(self._duration_s / self.frame_period_s) or None
        self._pictures = self._decode()
        self._opening = list(islice(self._pictures, 2))
        if not self._opening:
            raise UsageError(f"{path} is not a readable video: no frame of it can be decoded. {cure}")
        self.video_wh: tuple[int, int] | None = pixels_of(self._opening[0], SteadyTone(), 0.0).size_wh
        self.is_radiometric = is_deep_grey(self._opening[0])

    def frames(self) -> Iterator[Frame]:
        is_still = len(self._opening) == 1  # as a video, it could never give the second sighting that a find needs
        index, time_s, stamp_s, tone = 0, 0.0, None, SteadyTone()
        while picture := self._opening.pop(0) if self._opening else next(self._pictures, None):
            if index:  # stamps may be missing, or restart where recordings were joined; time must still go forward
                step_s = picture.time - stamp_s if picture.time is not None and stamp_s is not None else 0
                time_s += step_s if step_s > 0 else self.frame_period_s
                skipped = min(self._lost_frames, max(round(step_s / self.frame_period_s) - 1, 0))
                index, self._lost_frames = index + skipped, self._lost_frames - skipped
            self._is_damaged |= picture.is_corrupt
            pixels = pixels_of(picture, tone, time_s)
            pose = self._pose(time_s, picture, pixels.size_wh)
            yield Frame(
                pixels, index, round(time_s, 6), self._path.name, is_still, pose, is_radiometric=self.is_radiometric
            )
            index, stamp_s = index + 1, picture.time
        self._note_damage()

    def close(self) -> None:
        self._pictures.close()

    def use_subtitles(self, path: Path, gps_order: str | None) -> None:
        """These were asked for by name, so they must give positions."""
        self._track = read_subtitles(path, gps_order)
        if not self._track:
            raise UsageError(
                f"{path} holds no positions: it is not a DJI flight's subtitles, or there was no GPS fix. "
                "Give the .SRT file recorded with this video, or leave --pose out."
            )

    def find_telemetry(self, beside: Path | None, gps_order: str | None) -> None:
        """From the subtitle file beside the video, or else its own track. A fault in either costs only the poses."""
        try:
            self._track = read_subtitles(beside, gps_order) if beside else None
            self._track = self._track or track_from(self._own_subtitles(), self._path, gps_order)
        except UsageError as error:
            self.faults.append(f"{error} Until then, finds in {self._path.name} have no position.")

    def _own_subtitles(self) -> Iterator[tuple[float, str]]:
        """Read ahead in a pass of their own, since a pose needs the cues after its frame too."""
        if not self._subtitle_streams:
            return
        with (
            suppress(av.FFmpegError, IndexError),
            open_container(self._path) as container,
        ):  # decoding reports the damage
            subtitles = container.streams[self._subtitle_streams[0]]
            for stream in container.streams:
                stream.discard = av.stream.Discard.default if stream is subtitles else av.stream.Discard.all
            header_bytes = SUBTITLE_HEADER_BYTES[str(subtitles.name)]
            for packet in container.demux(subtitles):
                text = bytes(packet)[header_bytes:MAX_CUE_CHARACTERS].decode(errors="replace")
                if text and packet.pts is not None and packet.time_base:
                    yield float(packet.pts * packet.time_base) - self._start_s, text

    def _pose(self, time_s: float, picture: av.VideoFrame, size_wh: tuple[int, int]) -> Pose | None:
        pose = self._track.pose_at(time_s, size_wh) if self._track else None
        if pose and _rotation_deg(picture):  # whether the angles describe it as stored or as shown is not known
            return replace(pose, ned_from_gimbal=None, ned_from_airframe=None)
        return pose

    def _decode(self) -> Generator[av.VideoFrame, None, None]:
        # A late start is not taken off, since Matroska counts it in the duration.
        start_s = min(self._container.start_time or 0, 0) / av.time_base
        with self._container:
            try:
                for packet in self._container.demux():
                    if packet.pts is not None and packet.time_base:
                        end_s = float((packet.pts + (packet.duration or 0)) * packet.time_base) - start_s
                        self._read_to_s = max(self._read_to_s, end_s)
                    if packet.stream is self._stream:
                        self._is_damaged |= packet.is_corrupt
                        try:
                            yield from self._stream.decode(packet)
                        except av.FFmpegError:
                            self._is_damaged = True
                            self._lost_frames += 1
            except (av.FFmpegError, IndexError):  # the latter is PyAV meeting a stream that the header did not list
                self._is_damaged = True
                with suppress(av.FFmpegError):
                    yield from self._stream.decode()  # what the decoder still holds

    def _note_damage(self) -> None:
        cure = "Copy it from the camera again."
        if 0 < self._read_to_s < self._duration_s - SHORTFALL_S - self.frame_period_s:
            self.faults.append(
                f"{self._path} is cut off: it ends at {self._read_to_s:.1f} s of {self._duration_s:.1f} s. {cure}"
            )
        elif self._is_damaged:
            self.faults.append(f"{self._path} is damaged or cut off: some frames could not be read whole. {cure}")


def open_container(path: Path) -> av.container.InputContainer:
    """The whitelist stops a playlist posing as a video from reaching the network."""
    return av.open(str(path.resolve()), container_options={"protocol_whitelist": "file"}, **LENIENT_TAGS)


def _is_mp4(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return file.read(8)[4:] == b"ftyp"
    return False


def main_stream(container: av.container.InputContainer) -> av.VideoStream | None:
    """The largest. FFmpeg's "best" is the one marked as the default, which may be a preview."""
    best = container.streams.best("video")
    footage = filter(_is_footage, container.streams.video)
    return max(footage, key=lambda one: (one.frames != 1, _area_px(one), one is best), default=None)


def _area_px(stream: av.VideoStream) -> int:
    return stream.codec_context.width * stream.codec_context.height


def _is_footage(stream: av.VideoStream) -> bool:
    is_cover_art = stream.disposition & av.stream.Disposition.attached_pic
    return bool(stream.codec_context) and stream.name not in TEXT_CODECS and not is_cover_art


def _rotation_deg(picture: av.VideoFrame) -> int:
    """For a display matrix of zeros FFmpeg gives NaN, of which PyAV makes a huge number, or from 19.2 an error."""
    try:
        return picture.rotation if abs(picture.rotation) <= 180 else 0
    except ValueError:
        return 0


def is_deep_grey(picture: av.VideoFrame) -> bool:
    return picture.format.name.startswith("gray") and picture.format.components[0].bits > 8


def plane_array(plane: Any, dtype: str = "u1") -> np.ndarray:
    return np.frombuffer(plane, np.uint8).reshape(-1, plane.line_size).view(dtype)[: plane.height, : plane.width]


def readings_of(picture: av.VideoFrame) -> np.ndarray:
    """As stored, since FFmpeg's conversions rescale them."""
    layout = picture.format
    order, kind = ">" if layout.is_big_endian else "<", "f" if layout.name.startswith("grayf") else "u"
    return plane_array(picture.planes[0], f"{order}{kind}{4 if layout.components[0].bits > 16 else 2}")


def pixels_of(picture: av.VideoFrame, tone: SteadyTone, time_s: float) -> Pixels:
    """Upright, and in YUV where that is possible."""
    quarter_turns = round(_rotation_deg(picture) / 90) % 4

    def upright(image: np.ndarray) -> np.ndarray:
        return np.ascontiguousarray(np.rot90(image, quarter_turns)) if quarter_turns else image

    if is_deep_grey(picture):
        return RgbPixels.from_grey(tone.mapped(upright(readings_of(picture)), time_s))
    picture.color_trc = picture.color_primaries = UNSPECIFIED  # PyAV 17 refuses to convert footage tagged as log
    if not picture.format.name.startswith(("yuv", "yuyv", "uyvy", "nv12")) or picture.width % 2 or picture.height % 2:
        return RgbPixels(upright(picture.to_ndarray(format="rgb24")))
    if picture.format.name not in ("yuv420p", "yuvj420p", "yuvj422p"):
        picture = picture.reformat(format="yuv420p")
    y, u, v = (plane_array(plane) for plane in picture.planes)
    if len(u) == len(y):  # a webcam's JPEG: leaving rows out is free, where converting touches every pixel
        u, v = u[::2], v[::2]
    y, u, v = upright(y), upright(u), upright(v)
    return Yuv420Pixels(y, u, v, LUMA_WEIGHTS.get(picture.colorspace, BT601), picture.color_range == FULL_RANGE)
