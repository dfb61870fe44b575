"""What reached the ground, set against what was really there."""

import math
import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from skysift.detections import PERSON, VEHICLE
from skysift_tools.hil.log import Log
from skysift_tools.sim.autopilot import BOOT_S
from skysift_tools.sim.marking import MATCH_M
from skysift_tools.sim.simulation import Simulation

FIND_TEXT = re.compile(r"Finds? (\d+)(?:-(\d+))?: ")
PLACE_TEXT = re.compile(r"% (-?\d+\.\d+),(-?\d+\.\d+) \+-(\d+)(k?)m")
# While one of these holds, no design could raise an alert.
OUTAGES = ("camera-hang", "camera-unplug", "camera-freeze", "autopilot-absent", "serial-unplug", "runtime-hangs")


@dataclass
class Target:
    """An object that was whole in a frame."""

    number: int
    label: str
    place_ne_m: tuple[float, float]
    seen_s: float
    finds: list["Report"] = field(default_factory=list)
    latency_s: float | None = None

    @property
    def name(self) -> str:
        return f"{self.label} {self.number}"


@dataclass
class Report:
    """A find as the ground tool has it, or failing that as the pilot last heard it."""

    id: int
    label: str
    place_ne_m: tuple[float, float] | None = None
    radius_m: float = 0.0
    told_s: float = math.inf  # when the pilot first heard of it
    is_recorded: bool = False
    target: Target | None = None


@dataclass
class Tally:
    targets: list[Target]
    reports: list[Report]
    reused_ids: set[int]  # told for two different objects


class _Text(NamedTuple):
    run: int
    place_ne_m: tuple[float, ...]
    radius_m: float
    nearest: Target


def told_ids(words: str) -> range:
    ids = FIND_TEXT.match(words)
    return range(int(ids[1]), int(ids[2] or ids[1]) + 1) if ids else range(0)


def tally(log: Log, simulation: Simulation) -> Tally:
    targets, home = _targets(log, simulation), simulation.flight.home
    heard: dict[int, Report] = {}
    told_of: dict[int, list[_Text]] = {}
    for at_s, message in log.texts:
        for number in told_ids(message.text):
            label = PERSON if PERSON in message.text else VEHICLE
            report = heard.setdefault(number, Report(number, label, told_s=at_s))
            if where := PLACE_TEXT.search(message.text):
                report.place_ne_m = tuple(home.place_ne_m(float(where[1]), float(where[2])).tolist())
                report.radius_m = float(where[3]) * (1000 if where[4] else 1)
                if near := _nearest(targets, report.place_ne_m):
                    run = sum(life.launched_s <= at_s for life in log.lives)
                    told_of.setdefault(number, []).append(_Text(run, report.place_ne_m, report.radius_m, near))
    reports = []
    for record in log.ground_finds.values():
        told_s = heard[record.id].told_s if record.id in heard else math.inf
        reports.append(report := Report(record.id, record.label, told_s=told_s, is_recorded=True))
        if (place := record.place) and place.error_m:
            report.place_ne_m = tuple(home.place_ne_m(place.lat_deg, place.lon_deg).tolist())
            report.radius_m = place.error_m
    reports += [heard[number] for number in sorted(heard.keys() - {report.id for report in reports})]
    for report in sorted(reports, key=lambda one: (not one.place_ne_m, one.told_s)):
        _credit(report, [target for target in targets if target.label == report.label])
    for target in targets:
        if (first_s := min((one.told_s for one in target.finds), default=math.inf)) < math.inf:
            target.latency_s = _open_s(log, target.seen_s, first_s)
    reused_ids = {number for number, texts in told_of.items() if not all(_agrees(one, texts[-1]) for one in texts)}
    return Tally(targets, reports, reused_ids)


def outages_s(log: Log) -> list[tuple[float, float]]:
    spans = [(one.from_s, one.until_s) for one in log.spells if one.fault.kind in OUTAGES]
    spans += [(one.from_s, one.from_s + BOOT_S) for one in log.spells if one.fault.kind == "autopilot-reboot"]
    # One that is killed while it starts is never heard, and the next span carries on from there.
    return spans + [(old.doomed_s, min(new.heard_s, new.doomed_s, new.ended_s)) for old, new in pairwise(log.lives)]


def _agrees(text: _Text, last: _Text) -> bool:
    """A first, vague position may lie nearer to a neighbour. Across a restart, that could hide a number used twice."""
    holds_it = math.dist(text.place_ne_m, last.nearest.place_ne_m) <= text.radius_m
    return text.nearest is last.nearest or (holds_it and text.run == last.run)


def _targets(log: Log, simulation: Simulation) -> list[Target]:
    seen_s: dict[int, float] = {}
    for time_s in log.frame_times_s:
        if log.began_s <= time_s <= log.ended_s:
            for box in simulation.boxes_at(time_s):
                if box.is_whole:
                    seen_s.setdefault(box.id, time_s)
    actors = simulation.world.actors
    return [Target(key, actors[key - 1].label, actors[key - 1].place_ne_m, seen_s[key]) for key in sorted(seen_s)]


def _nearest(targets: list[Target], place_ne_m: tuple[float, ...]) -> Target | None:
    near = min(targets, key=lambda target: math.dist(target.place_ne_m, place_ne_m), default=None)
    return near if near and math.dist(near.place_ne_m, place_ne_m) <= MATCH_M else None


def _credit(report: Report, alike: list[Target]) -> None:
    """With no position, it is of the first object that had come into view and has no find, or else a second id."""
    if report.place_ne_m:
        report.target = _nearest(alike, report.place_ne_m)
    else:
        earlier = [target for target in alike if target.seen_s <= report.told_s]
        report.target = min(earlier, key=lambda one: (bool(one.finds), one.seen_s), default=None)
    if report.target:
        report.target.finds.append(report)


def _open_s(log: Log, from_s: float, until_s: float) -> float:
    """The time between the two, less outages."""
    times_s = np.linspace(from_s, max(until_s, from_s), 1000)
    is_open = np.ones(len(times_s), bool)
    for out_s, back_s in outages_s(log):
        is_open &= (times_s < out_s) | (times_s > back_s)
    return float(np.ptp(times_s) * is_open.mean())
