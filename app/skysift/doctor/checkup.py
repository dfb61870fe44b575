"""The checks, run side by side so that they take seconds, and so that each is made under the others' load."""

import math
import time
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

import click

from skysift.assembly import build_searcher
from skysift.doctor.advice import advice_lines, envelope_findings, unknown_lines
from skysift.doctor.autopilot import clock_findings, link_findings, pose_findings, stack_of
from skysift.doctor.camera import Watch
from skysift.doctor.disk import disk_findings
from skysift.doctor.envelope import Envelope
from skysift.doctor.findings import Report, Verdict, not_checked, warning
from skysift.doctor.hearing import Hearing, listening
from skysift.doctor.installation import Installation, become_its_user, find_installation
from skysift.doctor.optics import Optics
from skysift.doctor.parameters import is_serial
from skysift.doctor.power import PowerTrial
from skysift.doctor.speed import Speed, frames_a_picture, speed_findings, stand_in_frame, time_search
from skysift.doctor.subject import Subject, read_subject
from skysift.errors import unreadable
from skysift.geo.limits import Reach
from skysift.search.policies import POLICIES
from skysift.sources.cameras.names import is_camera

TOPICS = ("config", "service", "camera", "model", "link", "pose", "clock", "power", "heat", "disk", "flight")
IDLE_S = 2.5
HELD = "The service holds it."
SERIAL_CURE = "On a board, restart once after installing, and run: sudo skysift doctor"


def check_up(source: str | None, out: Path | None, options: dict[str, Any]) -> bool:
    """Prints the report, and returns whether nothing failed."""
    try:
        installed = find_installation()
        if installed and not (source or out or any(options.values())):  # a user's own files may be closed to it
            become_its_user()
        subject = read_subject(source, out, installed, **options)
    except OSError as error:
        raise unreadable(error) from None
    click.echo("Checking. It takes up to about 15 s.\n")
    checkup = Checkup(subject, installed)
    checkup.measure()
    advice = checkup.judge()
    click.echo("\n".join([*checkup.report.lines(), "", *advice]))
    return not checkup.report.count(Verdict.FAILURE)


class Checkup:
    def __init__(self, subject: Subject, installed: Installation | None):
        self.report = Report(TOPICS)
        self.report.add("config", subject.finding)
        if installed:
            self.report.add("service", installed.finding)
        self._subject = subject
        self._settings = subject.settings
        self._is_held = bool(installed and installed.is_running)
        self._power = PowerTrial(subject.settings)
        self._hearing: Hearing | None = None
        self._watch: Watch | None = None
        self._speed: Speed | None = None
        self._budgeted_frames = 0.0  # that a picture takes within budget_ms

    def measure(self) -> None:
        with ExitStack() as parts:
            self._open_camera(parts)
            self._open_link(parts)
            parts.enter_context(self._power.monitor.metering())
            with self._power.measuring(is_searching=False):
                time.sleep(IDLE_S)
            with self.report.guarding("model"):
                self._try_model()

    def judge(self) -> list[str]:
        """Returns the advice on how to fly."""
        report, hearing, settings = self.report, self._hearing, self._settings
        if self._watch:
            report.take("camera", self._watch.findings())
        if hearing:
            report.take("link", link_findings(hearing))
        if hearing and hearing.autopilot:
            report.take("pose", pose_findings(hearing, settings))
            report.take("clock", clock_findings(hearing))
        else:
            for topic in ("pose", "clock"):
                report.add(topic, not_checked("It needs the autopilot."))
        report.take("power", self._power.findings(self._speed))
        report.take("heat", self._power.heat_findings())
        size_wh = (self._watch.frame if self._watch else stand_in_frame(settings.camera.size_wh)).pixels.size_wh
        report.take("disk", disk_findings(self._subject.out, settings, size_wh))
        if not self._watch:
            return unknown_lines(["a picture from the camera"])
        with report.guarding("camera"):
            return self._advise(self._watch)
        return unknown_lines(["a calibration that fits the camera"])

    def _open_camera(self, parts: ExitStack) -> None:
        if self._is_held and is_camera(self._subject.source):
            self.report.add("camera", not_checked(HELD))
            return
        with self.report.guarding("camera"):
            self._watch = parts.enter_context(closing(Watch(self._subject.source, self._settings)))
            self._settings = self._watch.settings

    def _open_link(self, parts: ExitStack) -> None:
        if self._is_held:
            self.report.add("link", not_checked(HELD))
        elif url := self._settings.link or self._settings.serial_port:
            with self.report.guarding("link", *[SERIAL_CURE] * is_serial(url)):
                self._hearing = parts.enter_context(listening(url, self._settings))
        else:
            self.report.add("link", warning("There is none, so no pilot is told.", "Give --link, or set link."))

    def _try_model(self) -> None:
        settings, seen = self._settings, self._watch.frame if self._watch else None
        frame = seen or stand_in_frame(settings.camera.size_wh)
        searcher = build_searcher(settings, self._subject.preferred_backend)
        searcher.engine.prepare(frame.pixels.size_wh)
        with self._power.measuring(is_searching=True):
            self._speed = time_search(searcher, frame, self._power.note)
        if (budget_s := (settings.budget_ms or math.inf) / 1000) < 2 * self._speed.picture_s:
            self._budgeted_frames = frames_a_picture(searcher, self._speed, budget_s, settings.every)
        self.report.take("model", speed_findings(searcher, settings, self._speed, seen))

    def _advise(self, watch: Watch) -> list[str]:
        hearing, tagged = self._hearing, watch.frame.pose
        gimbal = hearing.gimbal if hearing else None
        focal_long_sides = (hearing and hearing.focal_long_sides) or (tagged and tagged.focal_long_sides) or None
        optics = Optics(self._settings, watch.frame.pixels.size_wh, gimbal, focal_long_sides)
        self.report.take("camera", optics.lens_findings())
        self.report.take("pose", optics.aim_findings(stack_of(hearing)))
        if optics.missing or not self._speed:
            return unknown_lines(optics.missing + ([] if self._speed else ["a model that runs"]))
        envelope, budget = self._envelope(watch, optics, self._speed)
        rows = envelope.advised().rows()
        self.report.take("flight", envelope_findings(rows))
        return [*advice_lines(envelope, rows, optics, budget)] if rows else unknown_lines(["a view of the ground"])

    def _envelope(self, watch: Watch, optics: Optics, speed: Speed) -> tuple[Envelope, str | None]:
        """With the name of the budget that slows the search, if one does."""
        settings = self._settings
        period_s = watch.period_s * settings.every
        pictures_s = {
            None: speed.picture_s,
            "power_budget_w": speed.picture_s / self._power.searching_share(speed),
            "budget_ms": self._budgeted_frames * watch.period_s,
        }
        budget = max(pictures_s, key=pictures_s.__getitem__)
        follows_camera = POLICIES[settings.policy].follows_camera
        scale = min(settings.scale, speed.scale)
        reach = Reach(settings.camera.coarsest_m_per_px, watch.exposure_s, scale, follows_camera)
        picture_s = pictures_s[budget]
        return Envelope(optics.lane_views, optics.turn_views, reach, period_s, picture_s, settings.errors.gps_m), budget
