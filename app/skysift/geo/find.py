"""One object, as it is reported and stored."""

import math
from dataclasses import dataclass
from typing import Literal

from skysift.geo.earth import offset_ne_m

HeightSource = Literal["elevation", "rangefinder", "terrain", "rays", "home"]
SightingKey = tuple[str, int, tuple[float, ...]]


@dataclass(frozen=True)
class Place:
    """With no `error_m`, this is only where the aircraft was: the camera's angles or height were unknown."""

    lat_deg: float
    lon_deg: float
    error_m: float | None = None  # the radius that holds the object 19 times in 20
    height_source: HeightSource | None = None

    @property
    def is_aircraft(self) -> bool:
        return self.error_m is None

    def offset_ne_m(self, other: "Place") -> tuple[float, float]:
        return offset_ne_m(self.lat_deg, self.lon_deg, other.lat_deg, other.lon_deg)

    def apart_m(self, other: "Place") -> float:
        return math.hypot(*self.offset_ne_m(other))


@dataclass(frozen=True)
class Find:
    """An object at its best sighting."""

    id: int
    track_id: int
    label: str
    score: float
    source: str
    frame_index: int
    time_s: float | None  # None in a photograph
    box_xyxy: list[float]
    place: Place | None = None
    utc_s: float | None = None  # when it was last placed
    is_moving: bool = False
    revision: int = 0  # a higher one replaces a lower

    @property
    def is_placed(self) -> bool:
        """On the ground, and not only at the aircraft."""
        return bool(self.place and self.place.error_m)

    @property
    def sighting_key(self) -> SightingKey:
        return self.source, self.frame_index, tuple(self.box_xyxy)
