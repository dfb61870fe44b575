"""Shrunk and shifted copies of a frame, and the way back to the source's pixels."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from skysift.frame import Frame, Pixels, RgbPixels, Yuv420Pixels

# Even, as chroma is half size. Neighbours in the list differ along both axes.
SHIFTS_XY = [(2 * (step % 4), 2 * ((3 * step + step // 4) % 4)) for step in range(16)]
LEAST_SIDE_PX = 8  # more than any shift


@dataclass(frozen=True)
class View:
    shrink: float = 1.0
    shift_xy: tuple[int, int] = (0, 0)

    def of(self, frame: Frame) -> Frame:
        if self == View():
            return frame
        pixels: Pixels = frame.pixels
        size_wh = self._shrunk_wh(pixels.size_wh)
        if isinstance(pixels, Yuv420Pixels):
            u, v = (self._plane(plane, size_wh, 2) for plane in (pixels.u, pixels.v))
            return replace(frame, pixels=replace(pixels, y=self._plane(pixels.y, size_wh, 1), u=u, v=v))
        image_rgb = pixels.crop_rgb((0, 0, *pixels.size_wh), pixels.size_wh)
        return replace(frame, pixels=RgbPixels(self._plane(image_rgb, size_wh, 1)))

    def size_wh(self, source_wh: tuple[int, int]) -> tuple[int, int]:
        width, height = self._shrunk_wh(source_wh)
        return width - self.shift_xy[0], height - self.shift_xy[1]

    def to_source(self, boxes_xyxy: np.ndarray, source_wh: tuple[int, int]) -> np.ndarray:
        """IoU does not change with scale, so this scores as shrinking the labels would."""
        zoom_xy = np.divide(source_wh, self._shrunk_wh(source_wh))
        return (boxes_xyxy + np.tile(self.shift_xy, 2)) * np.tile(zoom_xy, 2)

    def _shrunk_wh(self, size_wh: tuple[int, int]) -> tuple[int, int]:
        if self.shrink == 1 and min(size_wh) >= LEAST_SIDE_PX:
            return size_wh
        width, height = (max(2 * round(side * self.shrink / 2), LEAST_SIDE_PX) for side in size_wh)
        return width, height

    def _plane(self, plane: np.ndarray, size_wh: tuple[int, int], subsampling: int) -> np.ndarray:
        width, height, x, y = (value // subsampling for value in (*size_wh, *self.shift_xy))
        return np.ascontiguousarray(cv2.resize(plane, (width, height), interpolation=cv2.INTER_AREA)[y:, x:])
