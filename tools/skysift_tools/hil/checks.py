"""Pass or fail: what the rig saw, against a scenario's limits."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any, Literal, NamedTuple

import numpy as np
from pymavlink.dialects.v20 import common as mavlink

from skysift.detections import PERSON
from skysift.link.transport import REOPEN_S
from skysift_tools.hil.log import Log, Spell
from skysift_tools.hil.scenario import Limits
from skysift_tools.hil.tally import FIND_TEXT, Tally

# Written out here, and not taken from skysift, so that a change there shows.
REPORTS = ("HEARTBEAT", "STATUSTEXT", "NAMED_VALUE_FLOAT", "TUNNEL", "PARAM_VALUE")
COMPONENT_ID, GROUND_STATION_ID = 191, 255
WINDOW_S = 5.0
POWER_SHARE = 0.15
ALL_CLEAR_S = 15.0
MOST_LOST_SHARE = 0.2
MOST_NAMED = 8
LOSSY = ("serial-noise", "radio-saturated")  # only a person's text is repeated, so these may take a vehicle's

Verdict = Literal["passed", "failed", "skipped"]


class Check(NamedTuple):
    name: str
    verdict: Verdict
    words: str


def judge(log: Log, tally: Tally, limits: Limits) -> list[Check]:
    if log.began_s == math.inf:
        last_words = " ".join(log.output.strip().splitlines()[-1:])
        return [Check("start", "failed", f"skysift sent no heartbeat within {limits.start_s:g} s. {last_words}")]
    return [
        *_finds(log, tally, limits),
        *_places(tally, limits),
        *(check for spell in log.spells for check in _told(log, spell)),
        _alarms(log, limits),
        harmless(log),
        *_link(log, limits),
        _exits(log, limits),
        _power(log),
        _on_time(log),
    ]


def link_use(log: Log) -> tuple[np.ndarray, np.ndarray]:
    """When each packet left, and the bytes a second over the 5 s up to it."""
    times_s = np.array([one.at_s for one in log.sent])
    totals = np.cumsum([0, *(len(one.message.get_msgbuf()) for one in log.sent)])
    return times_s, (totals[1:] - totals[times_s.searchsorted(times_s - WINDOW_S, "right")]) / WINDOW_S


def harmless(log: Log) -> Check:
    others = Counter(message.get_type() for _, message in log.sent if not _is_harmless(message))
    words = f"{len(log.sent)} packets; not a report or a telemetry request from component 191"
    return _few("harmless", words, (f"{count} {kind}" for kind, count in others.items()))


def _is_harmless(message: Any) -> bool:
    kind = message.get_type()
    if kind == "BAD_DATA" or message.get_srcComponent() != COMPONENT_ID or message.get_srcSystem() == GROUND_STATION_ID:
        return False
    if kind == "COMMAND_LONG":
        return bool(message.command == mavlink.MAV_CMD_SET_MESSAGE_INTERVAL and message.param2 >= 0)
    return kind in REPORTS or (kind == "TIMESYNC" and message.tc1 == 0)


def _check(name: str, is_good: bool, words: str) -> Check:
    return Check(name, "passed" if is_good else "failed", words)


def _few(name: str, words: str, culprits: Iterable[object], most: int = 0) -> Check:
    named = [str(one) for one in culprits]
    listed = ", ".join(named[:MOST_NAMED]) + f" and {len(named) - MOST_NAMED} more" * (len(named) > MOST_NAMED)
    return _check(name, len(named) <= most, f"{words}: {listed or 'none'}" + f" (limit {most})" * bool(most))


def _finds(log: Log, tally: Tally, limits: Limits) -> Iterator[Check]:
    targets, head = tally.targets, f"{len(tally.targets)} in view"
    if not targets:
        yield Check("in view", "failed", "No object came into view, so nothing was tested.")
    is_lossy = any(spell.fault.kind in LOSSY for spell in log.spells)
    untold = (one.name for one in targets if one.latency_s is None and (one.label == PERSON or not is_lossy))
    yield _few("pilot", f"{head}; never told", untold, limits.missed)
    lacking = [one.name for one in targets if not one.finds]
    lacking += [f"find {one.id}" for one in tally.reports if not one.is_recorded]
    yield _few("ground tool", f"{head}; not received", lacking, limits.missed)
    if log.kept_ids is None:
        yield Check("record", "skipped", "It is on the board.")
    else:
        lost_ids = {one.id for one in tally.reports} - log.kept_ids
        yield _few("record", f"{len(log.kept_ids)} finds kept; lost", sorted(lost_ids))
    strays = (one.id for one in tally.reports if not one.target)
    yield _few("false finds", "Finds of nothing", strays, limits.false_finds)
    seconds = [f"{one.name} as find {again.id}" for one in targets for again in one.finds[1:]]
    seconds += [f"find {number} as two objects" for number in sorted(tally.reused_ids)]
    seconds += ["a second search"] * (len({search_id for search_id, _ in log.ground_finds}) - 1)
    yield _few("one id each", "Told again", seconds, limits.second_ids)
    if latencies_s := [one.latency_s for one in targets if one.label == PERSON and one.latency_s is not None]:
        words = f"Slowest alert for a person {max(latencies_s):.1f} s (limit {limits.latency_s:g})"
        yield _check("latency", max(latencies_s) <= limits.latency_s, words)


def _places(tally: Tally, limits: Limits) -> Iterator[Check]:
    unplaced = (f"find {report.id}" for report in tally.reports if not report.place_ne_m)
    yield _few("placed", "With no position", unplaced, limits.unplaced)
    errors_m, wrong = [], []
    for report in tally.reports:
        if report.place_ne_m and tally.targets:
            errors_m.append(min(math.dist(one.place_ne_m, report.place_ne_m) for one in tally.targets))
            if errors_m[-1] > min(limits.error_m, radius_m := report.radius_m):
                wrong.append(f"find {report.id} by {errors_m[-1]:.1f} m with a radius of {radius_m:.1f} m")
    if errors_m:
        yield _few("position", f"Worst error {max(errors_m):.1f} m; over {limits.error_m:g} m or its radius", wrong)


def _told(log: Log, spell: Spell) -> Iterator[Check]:
    fault = spell.fault
    due = [(words, max(spell.from_s, log.began_s), fault.within_s) for words in fault.hears]
    for words, from_s, most_s in due + [(words, spell.until_s, ALL_CLEAR_S) for words in fault.then_hears]:
        after_s = next((at_s - from_s for at_s, one in log.texts if at_s >= from_s and words in one.text), math.inf)
        when = "never heard" if after_s == math.inf else f"heard after {after_s:.1f} s"
        yield _check(f"{fault.kind} at {fault.at_s:g} s: {words}", after_s <= most_s, f"{when} (limit {most_s:g})")


def _alarms(log: Log, limits: Limits) -> Check:
    """A pilot who is warned for nothing stops listening."""
    excuses = [(-math.inf, words) for words in limits.may_hear]
    excuses += [(spell.from_s, words) for spell in log.spells for words in spell.fault.hears]
    needless = (
        f"'{one.text}' at {at_s - log.began_s:.1f} s"
        for at_s, one in log.texts
        if one.severity <= mavlink.MAV_SEVERITY_WARNING
        and not FIND_TEXT.match(one.text)
        and not any(at_s >= from_s and words in one.text for from_s, words in excuses)
    )
    return _few("no false alarm", "Warnings that no fault explains", needless)


def _link(log: Log, limits: Limits) -> Iterator[Check]:
    most_bytes_per_s = link_use(log)[1].max()
    words = f"Busiest 5 s: {most_bytes_per_s:.0f} B/s (limit {limits.link_bytes_per_s:g})"
    yield _check("link", most_bytes_per_s <= limits.link_bytes_per_s, words)
    beats = [one for one in log.sent if one.message.get_type() == "HEARTBEAT"]
    unplugged = [(one.from_s, one.until_s + REOPEN_S) for one in log.spells if one.fault.kind == "serial-unplug"]
    gap_s = 0.0
    for life in log.lives:
        until_s = min(life.ended_s, log.ended_s)
        for one_s, next_s in pairwise([*(at_s for at_s, _ in beats if life.heard_s <= at_s < until_s), until_s]):
            out_s = sum(max(min(next_s, back_s) - max(one_s, from_s), 0) for from_s, back_s in unplugged)
            gap_s = max(gap_s, next_s - one_s - out_s)
    words = f"Longest gap {gap_s:.1f} s (limit {limits.heartbeat_gap_s:g})"
    yield _check("heartbeat", gap_s <= limits.heartbeat_gap_s, words)
    system_id = beats[-1].message.get_srcSystem()
    yield _check("system id", system_id == log.system_id, f"It ended as {system_id}; the autopilot is {log.system_id}")


def _exits(log: Log, limits: Limits) -> Check:
    wrong = []
    for number, life in enumerate(log.lives, 1):
        if life.status is None:
            wrong.append(f"run {number} did not stop within {limits.stop_s:g} s")
        elif life.status != life.due_status:
            wrong.append(f"run {number} ended with status {life.status}")
        if min(life.heard_s, life.ended_s, log.ended_s) - life.launched_s > limits.start_s:
            wrong.append(f"run {number} was not heard within {limits.start_s:g} s")
    kills = sum((life.due_status or 0) < 0 for life in log.lives)
    if kills < (due := sum(one.fault.times for one in log.spells if one.fault.kind == "sigkill")):
        wrong.append(f"only {kills} of {due} kills were made")
    return _few("exits", f"{len(log.lives)} started, {kills} killed; wrong", wrong)


def _on_time(log: Log) -> Check:
    share = log.frames_lost / (log.frames_lost + len(log.frame_times_s))
    words = f"It was too slow for {share:.0%} of its frames (limit {MOST_LOST_SHARE:.0%})"
    return _check("rig on time", share <= MOST_LOST_SHARE, words)


def _power(log: Log) -> Check:
    if not log.meter_w:
        return _check("power", bool(log.watts), f"{len(log.watts)} figures were told")
    mean_w = float(np.nanmean([watts for _, watts in log.meter_w]))
    measured_w = [one.value for _, one in log.watts if one.name == "PWR_W"]
    wrong = (f"{watts:.1f} W" for watts in measured_w if abs(watts / mean_w - 1) > POWER_SHARE)
    if not measured_w:
        return Check("power", "failed", "No measured figure was told.")
    return _few("power", f"{len(measured_w)} measured figures; far from the meter's {mean_w:.1f} W", wrong)
