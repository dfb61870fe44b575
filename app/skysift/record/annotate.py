"""Pictures and video that show boxes, track ids and where the detector looked."""

import itertools
import os
from collections.abc import Mapping
from fractions import Fraction
from pathlib import Path, PurePosixPath

import av
import cv2
import numpy as np
from PIL import Image

from skysift.detections import PERSON, VEHICLE
from skysift.frame import Frame
from skysift.geo.find import Find
from skysift.record.folder import ANNOTATED_PICTURES, ANNOTATED_VIDEO
from skysift.record.reused import refilled
from skysift.search.engine import Result
from skysift.search.looks import Look

VIDEO_LONG_SIDE_PX = 1920
JPEG_LONG_SIDE_PX = 65_000  # the format's limit
MAX_STEM_BYTES = 240  # file systems allow 255 in a name
TIME_BASE = Fraction(1, 90_000)
LABEL_RGB = {PERSON: (255, 70, 200), VEHICLE: (0, 220, 255)}
OTHER_RGB = (255, 170, 0)
LOOK_RGB = (255, 235, 60)
UNSEEN_BRIGHTNESS = 0.72
FONT = cv2.FONT_HERSHEY_SIMPLEX


class Annotator:
    def __init__(self, folder: Path, labels: list[str], frame_period_s: float, is_one_video: bool):
        self._is_one_video = is_one_video
        self._folder = folder
        self._labels = labels
        self._rate = Fraction(1 / frame_period_s).limit_denominator(1001)
        self._video: av.container.OutputContainer | None = None
        self._picture: av.VideoFrame | None = None
        self._source: str | None = None

    def add(self, frame: Frame, result: Result, finds: Mapping[int, Find]) -> None:
        if frame.source != self._source:
            self.close()
            self._source = frame.source
        if frame.is_still:
            image_rgb = self._draw(frame, result, finds, _even_size(frame, JPEG_LONG_SIDE_PX))
            Image.fromarray(image_rgb).save(_unused_path(self._folder, frame.source, ".jpg"), "JPEG", quality=90)
            return
        if self._video is None:
            path = (
                self._folder / ANNOTATED_VIDEO
                if self._is_one_video
                else _unused_path(self._folder, frame.source, ".mp4")
            )
            self._video = av.open(str(path.resolve()), "w", "mp4")
            stream = self._video.add_stream("libx264", self._rate, {"preset": "superfast", "crf": "22"})
            stream.codec_context.width, stream.codec_context.height = _even_size(frame, VIDEO_LONG_SIDE_PX)
            stream.codec_context.time_base = TIME_BASE
        (stream,) = self._video.streams.video
        image_rgb = self._draw(frame, result, finds, (stream.codec_context.width, stream.codec_context.height))
        picture = self._picture = refilled(self._picture, _planes(image_rgb))
        picture.pts, picture.time_base = round(frame.time_s / TIME_BASE), TIME_BASE
        self._video.mux(stream.encode(picture))

    def close(self) -> None:
        if self._video:
            self._video.mux(self._video.streams.video[0].encode())
            self._video.close()
            self._video = self._picture = None

    def _draw(self, frame: Frame, result: Result, finds: Mapping[int, Find], size_wh: tuple[int, int]) -> np.ndarray:
        clear_rgb = frame.pixels.crop_rgb((0, 0, *frame.pixels.size_wh), size_wh)
        image_rgb = cv2.convertScaleAbs(clear_rgb, alpha=UNSEEN_BRIGHTNESS)
        zoom = np.tile(np.divide(size_wh, frame.pixels.size_wh), 2)
        looks = [np.rint(zoom * look.rect).astype(int).tolist() for look in result.looks]
        for x1, y1, x2, y2 in looks:
            image_rgb[y1:y2, x1:x2] = clear_rgb[y1:y2, x1:x2]
        for x1, y1, x2, y2 in looks:
            cv2.rectangle(image_rgb, (x1, y1), (x2 - 1, y2 - 1), LOOK_RGB)
        objects = result.objects
        for row in np.argsort(objects.scores):
            # Drawn just outside the box, or the line would hide a tiny person.
            x1, y1, x2, y2 = np.rint(zoom * objects.boxes_xyxy[row] + (-2, -2, 2, 2)).astype(int).tolist()
            colour = LABEL_RGB.get(self._labels[objects.label_ids[row]], OTHER_RGB)
            find = finds.get(int(objects.track_ids[row]))
            cv2.rectangle(image_rgb, (x1, y1), (x2, y2), colour, 2 if find else 1)
            text = f"t{objects.track_ids[row]}" + (f" #{find.id}" if find else "")
            _write(image_rgb, text, (x1, y1 - 4 if y1 > 14 else y2 + 12), 0.4, colour)
        key = "bright: looked at   pink: person   blue: vehicle   t: track   #: find"
        caption = f"frame {frame.index}   {key}"
        cv2.rectangle(
            image_rgb,
            (0, size_wh[1] - 22),
            (cv2.getTextSize(caption, FONT, 0.45, 1)[0][0] + 12, size_wh[1]),
            (0, 0, 0),
            -1,
        )
        _write(image_rgb, caption, (6, size_wh[1] - 7), 0.45, (255, 255, 255))
        return image_rgb


def _planes(image_rgb: np.ndarray) -> list[np.ndarray]:
    """OpenCV takes the colour of one pixel in four, which would lose thin lines without the blur."""
    height, width = image_rgb.shape[:2]
    sharp, blurred = (
        cv2.cvtColor(one, cv2.COLOR_RGB2YUV_I420) for one in (image_rgb, cv2.blur(image_rgb, (2, 2), anchor=(0, 0)))
    )
    return [sharp[:height], *blurred[height:].reshape(2, height // 2, width // 2)]


def _even_size(frame: Frame, long_side_px: int) -> tuple[int, int]:
    return Look(0, 0, *frame.pixels.size_wh, min(1, long_side_px / max(frame.pixels.size_wh))).canvas_wh


def _unused_path(out: Path, source: str, kind: str) -> Path:
    """a.png becomes a.png.jpg, in the same folders. A name that is taken, as that one may be, gets a number."""
    folder, name = out / ANNOTATED_PICTURES / PurePosixPath(source).parent, PurePosixPath(source).name
    folder.mkdir(parents=True, exist_ok=True)
    stem, suffix = (name[:-4], name[-4:]) if name.lower().endswith(kind) else (name, kind)
    stem = os.fsencode(stem)[:MAX_STEM_BYTES].decode(errors="ignore")
    paths = (folder / f"{stem}{f'-{number}' * (number > 1)}{suffix}" for number in itertools.count(1))
    return next(path for path in paths if not path.exists())


def _write(image_rgb: np.ndarray, text: str, at_xy: tuple[int, int], size: float, colour: tuple[int, ...]) -> None:
    for offset_px, ink in ((1, (0, 0, 0)), (0, colour)):
        cv2.putText(image_rgb, text, (at_xy[0] + offset_px, at_xy[1] + offset_px), FONT, size, ink, 1, cv2.LINE_AA)
