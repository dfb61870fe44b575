"""One run from start to finish: its parts are opened and joined, and however it ends, its results are written."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, nullcontext, suppress
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from skysift.assembly import Searcher, build_surveyor
from skysift.console import Console
from skysift.errors import UsageError
from skysift.frame import Frame
from skysift.hang import exiting_when
from skysift.health import Health
from skysift.host import Host
from skysift.introduction import introduction
from skysift.keeping import open_keepers, output_names
from skysift.link.reporter import Reporter
from skysift.link.transport import Transport
from skysift.outcome import Outcome, write_results
from skysift.poses import Poses
from skysift.power.governor import Governor
from skysift.power.monitor import Monitor
from skysift.record import folder, resume
from skysift.record.flight import Flight
from skysift.record.flown import flown_entry
from skysift.record.journal import Journal
from skysift.record.outputs import Outputs
from skysift.record.photos import read_thumbnail_rgb
from skysift.record.progress import Progress
from skysift.record.recorder import Recorder
from skysift.record.results import write_json
from skysift.record.spill import Spill
from skysift.record.summary import Summary
from skysift.reporting import Reporting
from skysift.run import Events, Run
from skysift.settings import INCIDENTAL, Settings
from skysift.sources.cameras.camera import Camera
from skysift.sources.card import Card
from skysift.sources.feed import Feed
from skysift.sources.source import Source
from skysift.status import Controls, Fault
from skysift.thermal import with_model_advice
from skysift.uplink import reporter_opener, transport_for

FINDS_WORTH_A_NOTE = 10


class Job:
    def __init__(
        self,
        source_name: str,
        source: Source,
        searcher: Searcher,
        poses: Poses,
        settings: Settings,
        console: Console,
        host: Host,
    ):
        """Reads every file that the settings name, so that a bad one is refused before anything is written."""
        self._source = source
        self._searcher = searcher
        self._poses = poses
        self._settings = settings
        self._console = console
        self._host = host
        self._camera = source if isinstance(source, Camera) else None
        self._labels = searcher.label_map.labels
        self._identity = _identity(source_name, source, settings)
        self._open_reporter = reporter_opener(settings)
        elevation = None
        if settings.elevation:
            from skysift.geo.elevation import Elevation

            elevation = Elevation(Path(settings.elevation))
        video_wh = None if isinstance(source, Card) else source.video_wh
        self._surveyor = build_surveyor(settings, poses.of, elevation, video_wh)
        self._power = Monitor.of_board(settings.power)
        self._controls = Controls(searcher.alert_score, settings.power_budget_w)
        self._health = Health(self._controls, self._power, settings.hot_c)
        self._health.watched.append(self._standing_faults)
        self._reporter: Reporter | None = None
        parts = searcher, self._surveyor, elevation, self._power, self._controls, self._health
        self._outcome = Outcome(source_name, source, settings.policy, *parts)

    def into(self, out: Path) -> Summary:
        with ExitStack() as stack:
            transport = self._host.transport
            if not transport and (transport := transport_for(self._settings, bool(self._camera))):
                stack.callback(transport.close)
            for line in introduction(self._source, self._searcher, self._settings, self._poses.has_log):
                self._console.say(line)
            stack.enter_context(folder.claimed(out, Path(self._identity.source), output_names(self._settings)))
            stack.enter_context(self._power.metering())
            flight = self._open_flight(out)
            start = resume.start_entry(flight, self._identity) | flown_entry(self._settings, self._searcher.backend)
            flight.take(start)
            if transport:
                self._reporter = self._open_link(transport, out, start["search_id"])
            try:
                summary = self._search(out, flight, stack)
            finally:  # the results come first, as a radio can take minutes; but a full disk must not silence it
                self._close_link()
            if self._reporter:
                summary = replace(summary, finds_unsent=self._reporter.finds_waiting)
                write_json(out / folder.SUMMARY, asdict(summary))
        return summary

    def tell(self, words: str) -> None:
        if self._reporter:
            self._reporter.say(words)

    def _on_frame(self) -> None:
        self._host.on_frame()
        if self._reporter:
            self._reporter.check()

    def _standing_faults(self) -> dict[Fault, str]:
        trouble = (
            self._camera and self._health.may_be_ready and not self._console.stop.is_set() and self._camera.trouble
        )
        return self._host.faults | ({Fault.CAMERA_LOST: trouble} if trouble else {})

    def _open_flight(self, out: Path) -> Flight:
        if flight := resume.flight_to_continue(out, self._identity):
            done = resume.is_cut_short(flight, self._identity) and flight.progress["done"]
            self._console.say(f"Carrying on the search in {out}{f' after {done}' if done else ''}.")
            return flight
        if aside := folder.move_aside(out, output_names(self._settings)):
            self._console.say(f"The earlier results in {out} are now in {aside}.")
        return Flight()

    def _open_link(self, transport: Transport, out: Path, search_id: int) -> Reporter:
        return self._open_reporter(
            transport,
            self._health.status,
            self._controls,
            search_id=search_id,
            telemetry=self._poses.telemetry,
            wants_pose=self._identity.is_live and not self._poses.has_log,
            read_thumbnail=partial(read_thumbnail_rgb, out / folder.RECORD),
        )

    def _close_link(self) -> None:
        if self._reporter:
            was_stopped = self._console.stop.is_set()
            self._console.stop.clear()
            if (waiting := self._reporter.finds_waiting) > FINDS_WORTH_A_NOTE:
                self._console.say(f"Sending the last {waiting} finds. Ctrl-C skips that.")
            self._reporter.close(hurry=self._console.stop)
            if was_stopped:
                self._console.stop.set()

    def _search(self, out: Path, flight: Flight, stack: ExitStack) -> Summary:
        """The record stays open in `stack`, to note what the link sends as it closes."""
        settings, source, identity = self._settings, self._source, self._identity
        progress = Progress(self._searcher.engine, identity.fingerprint, flight if flight.start["is_resumed"] else None)
        recorder = Recorder(out / folder.RECORD, round(settings.record_mb * 1e6), identity.is_live)
        journal = Journal(stack.enter_context(closing(recorder)), flight, identity.is_live)
        journal.note_stage(flight.start)
        spill = stack.enter_context(closing(Spill(out, identity.is_live)))
        reporting = Reporting(
            self._labels, self._controls, self._surveyor, journal, self._health, self._reporter, flight, spill
        )
        stack.callback(reporting.note_told)
        feed, is_completed = Feed(self._frames(progress.done), settings.realtime), False

        def conclude(gone: list[str]) -> Summary:
            finds, unsent = reporting.finds.all, self._reporter.finds_waiting if self._reporter else 0
            summary = self._outcome.summary(finds, len(journal.candidates), unsent, progress)
            faults = gone + summary.faults + recorder.faults
            summary = replace(summary, completed=is_completed and not gone, dropped=feed.dropped, faults=faults)
            write_results(out, finds, journal.candidates.values(), summary, self._console.say)
            return summary

        def on_landing() -> None:
            """The power will be cut with no warning."""
            journal.write_blocks()
            with suppress(OSError):
                conclude([])

        try:
            with ExitStack() as files:
                keepers = open_keepers(out, settings, source, self._labels, self._poses.of, flight.start, files)
                outputs = Outputs(out, self._labels, recorder, keepers, progress.detections_bytes)
                files.callback(outputs.close)
                reporting.on_finish = outputs.note_break
                is_completed = self._run(feed, reporting, outputs, journal, progress, on_landing)
        finally:
            gone = [source.gone] if isinstance(source, Card) and source.gone else []
            reporting.finish()
            journal.note_stage({"kind": "end", "completed": is_completed and not gone})
            recorder.flush()
            summary = conclude(gone)
        return summary

    def _frames(self, done: str | None) -> Iterator[Frame]:
        if done and isinstance(self._source, Card):
            self._source.resume_after(done)
        return with_model_advice(self._source.frames(), self._settings, self._advise)

    def _advise(self, advice: str) -> None:
        self._console.say(advice)
        self._outcome.advice.append(advice.removesuffix("."))

    def _run(
        self,
        feed: Feed,
        reporting: Reporting,
        outputs: Outputs,
        journal: Journal,
        progress: Progress,
        on_landing: Callable[[], None],
    ) -> bool:
        def mark(done: str | None) -> None:
            if self._identity.fingerprint:
                progress.done = done
                journal.note_stage(progress.entry(outputs.detections_bytes, list(self._source.faults)))

        health, console, settings, is_live = self._health, self._console, self._settings, self._identity.is_live
        governor = Governor(
            self._power,
            self._controls,
            console.stop.wait,
            is_live=is_live,
            threads=settings.threads,
            hot_c=settings.hot_c,
        )
        parts = self._searcher, self._controls, self._poses, self._surveyor, reporting, outputs, health, governor
        run = Run(settings, *parts, console.stop, self._camera)
        mark(progress.done)
        for words in governor.faults.values():
            console.say(f"{words}.")
        health.watched.append(lambda: governor.faults)
        health.expect_frames(is_live)
        events = Events(mark, on_landing, self._on_frame)

        def on_hang() -> None:
            console.say("The detector hangs, so skysift exits. Start it again to carry on.")
            on_landing()

        try:
            with (
                closing(feed.frames()) as frames,
                closing(self._camera) if self._camera else nullcontext(),
                exiting_when(health.is_hung, on_hang),
            ):
                return run.search(console.progress(frames, self._source), self._source.frame_period_s, events)
        except Exception as error:
            if not isinstance(error, UsageError | OSError):
                health.watched.append(lambda: {Fault.STALLED: "Not searching: detector failed"})
            raise
        finally:
            health.expect_frames(False)


def _identity(source_name: str, source: Source, settings: Settings) -> resume.Identity:
    is_live = settings.realtime and source.video_wh is not None
    fingerprint = None
    if isinstance(source, Card) and not is_live:
        fingerprint = hashlib.sha256(
            (source.fingerprint + settings.model_dump_json(exclude=INCIDENTAL)).encode()
        ).hexdigest()[:32]
    return resume.Identity(source_name, settings.search, is_live, fingerprint)
