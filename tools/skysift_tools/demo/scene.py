"""A rendered flight over a generated landscape, with the true box of everything in it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import av
import cv2
import numpy as np

from skysift.detections import PERSON, VEHICLE
from skysift_tools.demo import figures, landscape
from skysift_tools.demo.landscape import FORESHORTENING, ROAD_HALF_PX, Route
from skysift_tools.demo.sprites import PX_PER_M, Sprite, draw

FRAMES_PER_S = 10
ADVANCE_SHARE = 0.02  # of the picture's height, each frame
MARGIN_SHARE = 0.04  # of its long side: spare ground for the camera to sway over
PERSON_SPACING_PX = 290
VEHICLE_SPACING_PX = 340
WALK_M_PER_S = 1.3
STRIDES = np.sin(np.linspace(0, 2 * np.pi, 10, endpoint=False) + 0.3)  # one for each frame
LENS_BLUR_PX = 0.5
NOISE_LEVELS = 1.5
TOPS_RGB = ((235, 235, 235), (205, 45, 45), (50, 95, 190), (240, 240, 232), (235, 120, 40), (45, 48, 60))
TROUSERS_RGB = ((32, 34, 42), (42, 54, 84))
PAINTS_RGB = ((236, 238, 240), (170, 32, 36), (188, 192, 198), (44, 74, 140), (228, 228, 222), (52, 55, 62))

Box = tuple[float, float, float, float]  # x1, y1, x2, y2 in the frame's pixels


@dataclass(frozen=True)
class TrueBox:
    id: int
    label: str
    box_xyxy: Box  # cut at the frame's edge
    is_whole: bool


@dataclass(frozen=True)
class TrueObject:
    id: int
    label: str
    boxes_xyxy: dict[int, Box] = field(default_factory=dict)  # by frame index, wherever any of it shows


@dataclass(frozen=True)
class _Actor:
    label: str
    place_xy: Callable[[int], np.ndarray]  # on the ground picture, by frame index
    sprite: Callable[[int], Sprite]


class Scene:
    """Objects keep their size in pixels: a larger frame or a longer flight covers more ground, with more on it."""

    def __init__(self, frame_count: int = 80, size_wh: tuple[int, int] = (1280, 720), seed: int = 0):
        self.frame_count = frame_count
        self.size_wh = size_wh
        self._rng = rng = np.random.default_rng(seed)
        self._seed = seed
        self._margin_px = margin_px = round(MARGIN_SHARE * max(size_wh))
        self._advance_px = ADVANCE_SHARE * size_wh[1]
        self._length_px = size_wh[1] + self._advance_px * (frame_count - 1)
        self._ground_wh = size_wh[0] + 2 * margin_px, round(self._length_px) + 2 * margin_px
        self._road = Route(margin_px + 0.62 * size_wh[0], 0.08 * size_wh[0], 2.1 * size_wh[0], rng.uniform(0, 6))
        self._track = Route(margin_px + 0.2 * size_wh[0], 0.06 * size_wh[0], 1.2 * size_wh[0], rng.uniform(0, 6))
        self._actors = [self._person(number, y) for number, y in enumerate(self._spread(PERSON_SPACING_PX))]
        self._actors += [self._vehicle(number, y) for number, y in enumerate(self._spread(VEHICLE_SPACING_PX))]
        clear_xy = np.array([actor.place_xy(index) for actor in self._actors for index in range(0, frame_count, 5)])
        self._ground_rgb = landscape.paint(self._ground_wh, self._road, self._track, clear_xy, seed)
        # Each frame takes a different window of one sheet of noise, which is far quicker than new noise.
        noise = NOISE_LEVELS * rng.standard_normal((size_wh[1] + 64, size_wh[0] + 64, 1), np.float32)
        self._noise = np.rint(noise).astype(np.int8).repeat(3, 2)

    def render(self, index: int) -> tuple[np.ndarray, list[TrueBox]]:
        """The frame as RGB, and what is in it. Frames can be asked for in any order."""
        if not 0 <= index < self.frame_count:
            raise IndexError(f"The flight has frames 0 to {self.frame_count - 1}, not {index}.")
        width, height = self.size_wh
        frame_from_ground = self._frame_from_ground(index)
        image_rgb = cv2.warpAffine(self._ground_rgb, frame_from_ground, self.size_wh)
        places_xy = [frame_from_ground @ (*actor.place_xy(index), 1) for actor in self._actors]
        truth = []
        for number in np.argsort([y for _, y in places_xy]).tolist():
            actor, at_xy = self._actors[number], places_xy[number]
            if abs(at_xy[1] - height / 2) > height / 2 + 4 * PX_PER_M:
                continue
            sprite = actor.sprite(index)
            sprite.paste(image_rgb, at_xy)
            whole_xyxy = sprite.box_xyxy + np.tile(at_xy, 2)
            x1, y1, x2, y2 = box = whole_xyxy.clip(0, (width, height, width, height)).tolist()
            if x2 > x1 and y2 > y1:
                truth.append(TrueBox(number + 1, actor.label, (x1, y1, x2, y2), box == whole_xyxy.tolist()))
        x, y = np.random.default_rng((self._seed, index)).integers(64, size=2)
        blurred_rgb = cv2.GaussianBlur(image_rgb, (3, 3), LENS_BLUR_PX)
        return cv2.add(blurred_rgb, self._noise[y : y + height, x : x + width], dtype=cv2.CV_8U), truth

    def _frame_from_ground(self, index: int) -> np.ndarray:
        time_s, middle_xy = index / FRAMES_PER_S, np.divide(self.size_wh, 2)
        sway_px = 0.3 * self._margin_px * np.sin(0.9 * time_s)
        over_xy = middle_xy + self._margin_px + (sway_px, self._advance_px * (self.frame_count - 1 - index))
        matrix = cv2.getRotationMatrix2D(over_xy.tolist(), 0.9 * np.sin(0.7 * time_s + 1), 1)
        matrix[:, 2] += middle_xy - over_xy
        return matrix

    def _spread(self, spacing_px: float) -> np.ndarray:
        """Rows of the ground picture, nearest first, each of which stays in view for a good many frames."""
        count = max(2, round(self._length_px / spacing_px))
        shares = (np.arange(count) + self._rng.uniform(0.3, 0.7, count)) / count
        spare_px = 0.15 * self.size_wh[1]
        return self._margin_px + spare_px + (1 - shares) * (self._length_px - 2 * spare_px)

    def _passing_index(self, y: float) -> float:
        """The frame in which this row of the ground is nearest the middle of the picture."""
        last = self.frame_count - 1
        return float(np.clip(last - (y - self._margin_px - self.size_wh[1] / 2) / self._advance_px, 0, last))

    def _person(self, number: int, y: float) -> _Actor:
        rng = self._rng
        top_rgb, trousers_rgb = TOPS_RGB[(number + self._seed) % len(TOPS_RGB)], TROUSERS_RGB[rng.integers(2)]
        # In turn: walking on the track, standing in the field beside it, walking in the field across the road.
        route, offset_px, walks = (
            (self._track, rng.choice((-14, 14)), True),
            (self._track, rng.uniform(0.06, 0.1) * self.size_wh[0], False),
            (self._road, ROAD_HALF_PX + rng.uniform(0.12, 0.17) * self.size_wh[0], True),
        )[number % 3]
        direction = int(rng.choice((-1, 1)))
        heading_rad = route.heading_rad(y) + np.pi * (direction < 0) + (0 if walks else rng.uniform(-0.6, 0.6))
        strides = STRIDES if walks else [0.25]
        poses = [draw(figures.person(top_rgb, trousers_rgb, stride), heading_rad) for stride in strides]
        place_xy = self._along(route, offset_px, y, direction * WALK_M_PER_S * walks)
        return _Actor(PERSON, place_xy, lambda index: poses[index % len(poses)])

    def _vehicle(self, number: int, y: float) -> _Actor:
        rng = self._rng
        parts = figures.car(PAINTS_RGB[(number + self._seed) % len(PAINTS_RGB)], is_estate=rng.random() < 0.5)
        # In turn: oncoming, parked on the right, driving away, parked on the left. A lane has one speed, so none crash.
        lane, speed_m_per_s = ((-0.47, -4.0), (1.45, 0.0), (0.47, 3.5), (-1.45, 0.0))[number % 4]
        place_xy = self._along(self._road, lane * ROAD_HALF_PX, y, speed_m_per_s)
        turn_rad = np.pi * (lane < 0) + (0 if speed_m_per_s else rng.uniform(-0.15, 0.15))
        by_degree: dict[int, Sprite] = {}

        def sprite(index: int) -> Sprite:
            degrees = round(np.degrees(self._road.heading_rad(place_xy(index)[1]) + turn_rad))
            if degrees not in by_degree:
                by_degree[degrees] = draw(parts, np.radians(degrees))
            return by_degree[degrees]

        return _Actor(VEHICLE, place_xy, sprite)

    def _along(self, route: Route, offset_px: float, y: float, speed_m_per_s: float) -> Callable[[int], np.ndarray]:
        """Follows the route, and is at row `y` as the camera passes it."""
        passing_index, step_px = self._passing_index(y), speed_m_per_s * PX_PER_M * FORESHORTENING / FRAMES_PER_S

        def place_xy(index: int) -> np.ndarray:
            now_y = y - step_px * (index - passing_index)
            return np.array([route.x_at(now_y) + offset_px, now_y])

        return place_xy


def write_flight(
    path: Path | str, frame_count: int = 80, size_wh: tuple[int, int] = (1280, 720), seed: int = 0
) -> list[TrueObject]:
    """Writes the flight as H.264, whose sides must be even. Returns everything that came into view."""
    scene = Scene(frame_count, size_wh, seed)
    objects: dict[int, TrueObject] = {}
    with av.open(str(Path(path).resolve()), "w") as video:
        # One thread, or the pictures would differ with the number of cores.
        stream = video.add_stream("libx264", FRAMES_PER_S, {"preset": "superfast", "crf": "20", "threads": "1"})
        stream.codec_context.width, stream.codec_context.height = size_wh
        stream.codec_context.pix_fmt = "yuv420p"
        for index in range(frame_count):
            image_rgb, truth = scene.render(index)
            video.mux(stream.encode(av.VideoFrame.from_ndarray(image_rgb, format="rgb24")))
            for true in truth:
                objects.setdefault(true.id, TrueObject(true.id, true.label)).boxes_xyxy[index] = true.box_xyxy
        video.mux(stream.encode())
    return [objects[number] for number in sorted(objects)]
