"""A scenario file: the flight, the objects, timed faults and pass limits."""

import math
from pathlib import Path
from typing import Annotated, Any, Literal, get_args

from pydantic import Field, field_validator

from skysift.errors import UsageError
from skysift.schema import Schema, read_yaml, validate
from skysift.settings import load_settings

SHIPPED = Path(__file__).parent / "scenarios"
MOST_OBJECTS = 500

CameraFault = Literal["camera-hang", "camera-unplug", "camera-freeze", "camera-resize"]
LinkFault = Literal["autopilot-absent", "serial-unplug", "serial-noise", "radio-saturated"]
AutopilotFault = Literal["autopilot-reboot", "gps-loss", "gps-clock-jump"]
SensorFault = Literal["overheating", "under-voltage", "meter-silent"]
DiskFault = Literal["disk-full", "disk-slow", "disk-read-only"]
InsideFault = Literal["clock-jump", "runtime-raises", "runtime-hangs", "runtime-blind"]
SignalFault = Literal["sigterm", "sigkill"]
Kind = Literal[CameraFault, LinkFault, AutopilotFault, SensorFault, DiskFault, InsideFault, SignalFault]
OF_AUTOPILOT, OF_DISK, OF_INSIDE = get_args(AutopilotFault), get_args(DiskFault), get_args(InsideFault)
OF_SYSTEM = (*get_args(SensorFault), *OF_DISK, *OF_INSIDE, *get_args(SignalFault))
CRASHES = ("runtime-raises", "runtime-hangs")
MOMENTARY = ("autopilot-reboot", *CRASHES, *get_args(SignalFault))

EvenSide = Annotated[int, Field(ge=64, le=4096, multiple_of=2)]
Words = Annotated[str, Field(min_length=1)]


class FlightPlan(Schema):
    height_m: float = Field(default=28.0, ge=10, le=500)
    speed_m_per_s: float = Field(default=3.0, ge=0.2, le=40)
    lane_s: float = Field(default=24.0, ge=1, le=3600)
    lanes: int = Field(default=1, ge=1, le=20)


class CameraPlan(Schema):
    size_wh: tuple[EvenSide, EvenSide] = (640, 360)
    frames_per_s: int = Field(default=5, ge=2, le=60)
    hfov_deg: float = Field(default=50.0, ge=5, le=120)
    pitch_deg: float = Field(default=-50.0, ge=-90, le=-20)


class AutopilotPlan(Schema):
    stack: Literal["ardupilot", "px4"] = "ardupilot"
    system_id: int = Field(default=1, ge=1, le=253)
    rangefinder_max_m: float | None = Field(default=None, gt=0, le=600)


class Thing(Schema):
    label: Literal["person", "vehicle"] = "person"
    at_s: float = Field(ge=0)  # when it is level with the middle of the picture
    right_m: float = Field(default=0.0, ge=-1000, le=1000)
    times: int = Field(default=1, ge=1, le=MOST_OBJECTS)  # more follow, to the left and right in turn
    every_s: float = Field(default=5.0, gt=0)


class Fault(Schema):
    kind: Kind
    at_s: float = Field(ge=0)
    for_s: float | None = Field(default=None, gt=0)  # or to the end
    hears: tuple[Words, ...] = ()
    within_s: float = Field(default=5.0, gt=0)
    then_hears: tuple[Words, ...] = ()
    size_wh: tuple[EvenSide, EvenSide] = (960, 540)
    by_s: float = Field(default=3600.0, ge=-1e9, le=1e9)
    damaged_share: float = Field(default=0.005, gt=0, le=1)
    delay_s: float = Field(default=2.0, gt=0, le=60)
    temperature_c: float = Field(default=85.0, ge=0, le=150)
    times: int = Field(default=1, ge=1, le=10_000)

    @property
    def until_s(self) -> float:
        return self.at_s + (self.for_s or math.inf)


class Limits(Schema):
    missed: int = Field(default=0, ge=0)
    false_finds: int = Field(default=0, ge=0)
    second_ids: int = Field(default=0, ge=0)
    unplaced: int = Field(default=0, ge=0)
    error_m: float = Field(default=5.0, gt=0)
    latency_s: float = Field(default=4.0, gt=0)
    link_bytes_per_s: float = Field(default=200.0, gt=0)
    heartbeat_gap_s: float = Field(default=2.0, gt=0)
    start_s: float = Field(default=30.0, gt=0)
    stop_s: float = Field(default=15.0, gt=0)
    may_hear: tuple[Words, ...] = ()


class Scenario(Schema):
    about: str = ""
    seed: int = Field(default=0, ge=0)
    flight: FlightPlan = FlightPlan()
    camera: CameraPlan = CameraPlan()
    autopilot: AutopilotPlan = AutopilotPlan()
    objects: tuple[Thing, ...] = Field(min_length=1)
    settings: dict[str, Any] = Field(default_factory=dict)
    restart_s: float = Field(default=2.0, ge=0, le=60)  # as the service's unit has it
    faults: tuple[Fault, ...] = ()
    limits: Limits = Limits()
    must_fail: Literal["pilot", "position", "link"] | None = None

    @field_validator("objects")
    @classmethod
    def _are_few(cls, objects: tuple[Thing, ...]) -> tuple[Thing, ...]:
        if sum(one.times for one in objects) > MOST_OBJECTS:
            raise ValueError(f"Give at most {MOST_OBJECTS} in all")
        return objects

    @field_validator("settings")
    @classmethod
    def _are_flat(cls, settings: dict[str, Any]) -> dict[str, Any]:
        if not all(isinstance(value, str | int | float | None) for value in settings.values()):
            raise ValueError("Write each as for --set, such as 'camera.pitch_deg: -60'")
        return settings

    @property
    def assignments(self) -> list[str]:
        return [f"{key}={'null' if value is None else value}" for key, value in self.settings.items()]


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


def load_scenario(name: str) -> Scenario:
    path = SHIPPED / f"{name}.yaml" if name in shipped_names() else Path(name)
    if not path.is_file():
        raise UsageError(f"There is no scenario {name}. Give a YAML file, or one of: {', '.join(shipped_names())}.")
    scenario = validate(Scenario, read_yaml(path), path)
    try:
        load_settings("desktop", assignments=scenario.assignments)
    except UsageError as error:
        raise UsageError(f"{path}: settings{str(error).removeprefix('--set')}") from None
    for fault in scenario.faults:
        if fault.for_s and fault.kind in MOMENTARY:
            raise UsageError(f"{path}: {fault.kind} has no duration. Remove its for_s.")
        if fault.then_hears and not fault.for_s:
            raise UsageError(f"{path}: {fault.kind} never ends, so then_hears cannot follow it. Give for_s, or hears.")
    return scenario
