"""Matching the model to the camera. A model trained on colour misses people in thermal footage, and the reverse."""

import re
from collections.abc import Callable, Iterator

import numpy as np

from skysift.frame import Frame
from skysift.settings import Settings
from skysift.sources.source import Footage

THERMAL_MODEL = "thermal"
DJI_THERMAL_NAME = re.compile(r"(^|/)DJI_[^/]*_T\.\w+$", re.IGNORECASE)
GLANCE_WH = (32, 32)
MOST_GREY_TINT = 3  # levels between channels, which compression leaves
COLOUR_SHARE = 0.05  # less may be a logo or a read-out
APART = "If colour and thermal files are mixed, search each kind in a folder of its own."


def with_model_for(footage: Footage, settings: Settings, say: Callable[[str], None]) -> Settings:
    if _is_model_chosen(settings) or not footage.is_radiometric:
        return settings
    say("The footage is radiometric (grey of over 8 bits), so the thermal model is used. --model chooses another.")
    return settings.model_copy(update={"model": THERMAL_MODEL})


def with_model_advice(frames: Iterator[Frame], settings: Settings, say: Callable[[str], None]) -> Iterator[Frame]:
    """The frames, with one note at the first file that seems not to suit the model."""
    source = None
    for frame in frames:
        advice = _advice(frame, settings) if frame.source != source else None
        source = frame.source
        if advice:
            say(f"{advice} {APART}")
        yield frame
        if advice:
            break
    yield from frames


def _is_model_chosen(settings: Settings) -> bool:
    return "model" in settings.model_fields_set


def _advice(frame: Frame, settings: Settings) -> str | None:
    if settings.model == THERMAL_MODEL:
        if _has_colour(frame):
            return f"{frame.source} is in colour, and the thermal model knows only white-hot grey."
    elif not _is_model_chosen(settings):
        if frame.is_radiometric or DJI_THERMAL_NAME.search(frame.source):
            return f"{frame.source} seems to be thermal, and this model will miss people in it: use --model thermal."
        if not _has_colour(frame):
            return f"{frame.source} has no colour. For a thermal camera, use --model thermal."
    return None


def _has_colour(frame: Frame) -> bool:
    glance_rgb = frame.pixels.crop_rgb((0, 0, *frame.pixels.size_wh), GLANCE_WH)
    return bool((np.ptp(glance_rgb, axis=2) > MOST_GREY_TINT).mean() > COLOUR_SHARE)
