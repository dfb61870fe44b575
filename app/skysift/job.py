"""One run from start to finish: its parts are opened and joined, and however it ends, its results are written."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from skysift.assembly import Searcher, build_surveyor
from skysift.console import Console
from skysift.detections import PERSON
from skysift.frame import Frame
from skysift.geo.coverage import areas_m2
from skysift.geo.find import Find
from skysift.geo.grid import Cover
from skysift.health import Health
from skysift.link.messages import find_words
from skysift.link.reporter import Reporter
from skysift.link.signing import read_key
from skysift.link.transport import Transport, open_transport
from skysift.poses import Poses
from skysift.power.estimate import PowerEstimate, PowerModel
from skysift.record import folder, resume
from skysift.record.flight import Flight
from skysift.record.journal import Journal
from skysift.record.outputs import Outputs
from skysift.record.photos import read_thumbnail_rgb
from skysift.record.progress import Progress
from skysift.record.recorder import Recorder
from skysift.record.results import write_finds, write_json
from skysift.record.summary import Summary
from skysift.reporting import Reporting
from skysift.run import Run
from skysift.settings import INCIDENTAL, Settings
from skysift.sources.card import Card
from skysift.sources.feed import Feed
from skysift.sources.source import Source
from skysift.status import Controls
from skysift.thermal import with_model_advice

if TYPE_CHECKING:
    from skysift.record.annotate import Annotator

NAMES_SHOWN = 8
FINDS_WORTH_A_NOTE = 10


class Job:
    def __init__(
        self, source_name: str, source: Source, searcher: Searcher, poses: Poses, settings: Settings, console: Console
    ):
        """Reads every file that the settings name, so that a bad one is refused before anything is written."""
        self._source = source
        self._searcher = searcher
        self._poses = poses
        self._settings = settings
        self._console = console
        self._labels = searcher.label_map.labels
        self._identity = _identity(source_name, source, settings)
        self._signing_key = read_key(Path(settings.link_key_file)) if settings.link_key_file else None
        self._elevation = None
        if settings.elevation:
            from skysift.geo.elevation import Elevation

            self._elevation = Elevation(Path(settings.elevation))
        video_wh = None if isinstance(source, Card) else source.video_wh
        self._surveyor = build_surveyor(settings, poses.of, self._elevation, video_wh)
        self._power = PowerModel(settings.power.idle_w, settings.power.load_w)
        self._controls = Controls(searcher.alert_score, settings.power_budget_w)
        self._health = Health(self._controls, PowerEstimate(self._power), settings.hot_c)
        self._reporter: Reporter | None = None
        self._advice: list[str] = []

    def into(self, out: Path) -> Summary:
        with ExitStack() as stack:
            link = self._settings.link
            transport = stack.enter_context(closing(open_transport(link))) if link else None
            self._introduce()
            stack.enter_context(folder.claimed(out, Path(self._identity.source)))
            flight = self._open_flight(out)
            start = resume.start_entry(flight, self._identity)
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

    def _introduce(self) -> None:
        searcher, say = self._searcher, self._console.say
        say(f"Model {searcher.model_name} on {searcher.backend}, policy {self._settings.policy}.")
        say(f"Looking for: {', '.join(self._labels)}.")
        if left_out := searcher.label_map.left_out:
            say(f"Classes left out: {', '.join(left_out)}. Keep one with --set classes.NAME=keep.")
        if others := self._source.passed_over:
            more = f" and {len(others) - NAMES_SHOWN} more" if others[NAMES_SHOWN:] else ""
            say(f"Not searched, being other kinds of file or in --out: {', '.join(others[:NAMES_SHOWN])}{more}.")
        if self._poses.has_log and self._settings.pose_offset_s is None:
            say("The video is taken to start with the log. If it starts later, give --set pose_offset_s=SECONDS.")

    def _open_flight(self, out: Path) -> Flight:
        if flight := resume.flight_to_continue(out, self._identity):
            done = resume.is_cut_short(flight, self._identity) and flight.progress["done"]
            self._console.say(f"Carrying on the search in {out}{f' after {done}' if done else ''}.")
            return flight
        if aside := folder.move_aside(out):
            self._console.say(f"The earlier results in {out} are now in {aside}.")
        return Flight()

    def _open_link(self, transport: Transport, out: Path, search_id: int) -> Reporter:
        return Reporter(
            transport,
            self._health.status,
            self._controls,
            search_id=search_id,
            telemetry=self._poses.telemetry,
            wants_pose=self._identity.is_live and not self._poses.has_log,
            read_thumbnail=partial(read_thumbnail_rgb, out / folder.RECORD),
            system_id=self._settings.system_id,
            bytes_per_s=self._settings.link_bytes_per_s,
            signing_key=self._signing_key,
        )

    def _close_link(self) -> None:
        if self._reporter:
            self._console.stop.clear()
            if (waiting := self._reporter.finds_waiting) > FINDS_WORTH_A_NOTE:
                self._console.say(f"Sending the last {waiting} finds. Ctrl-C skips that.")
            self._reporter.close(hurry=self._console.stop)

    def _search(self, out: Path, flight: Flight, stack: ExitStack) -> Summary:
        """The record stays open in `stack`, to note what the link sends as it closes."""
        settings, source, identity = self._settings, self._source, self._identity
        progress = Progress(self._searcher.engine, identity.fingerprint, flight if flight.start["is_resumed"] else None)
        recorder = Recorder(out / folder.RECORD, round(settings.record_mb * 1e6), identity.is_live)
        journal = Journal(stack.enter_context(closing(recorder)), flight, identity.is_live)
        journal.note_stage(flight.start)
        reporting = Reporting(
            self._labels, self._controls, self._surveyor, journal, self._health, self._reporter, flight
        )
        stack.callback(reporting.note_told)
        feed, estimate, is_completed = (
            Feed(self._frames(progress.done), settings.realtime),
            PowerEstimate(self._power),
            False,
        )
        try:
            with ExitStack() as files:
                outputs = Outputs(
                    out, self._labels, recorder, self._open_annotator(out, files), progress.detections_bytes
                )
                files.callback(outputs.close)
                is_completed = self._run(feed, reporting, outputs, journal, progress)
        finally:
            gone = [source.gone] if isinstance(source, Card) and source.gone else []
            reporting.finish()
            journal.note_stage({"kind": "end", "completed": is_completed and not gone})
            recorder.flush()
            summary = self._summary(reporting, journal, progress, estimate.read_w())
            faults = gone + summary.faults + recorder.faults
            summary = replace(summary, completed=is_completed and not gone, dropped=feed.dropped, faults=faults)
            self._write_results(out, reporting.finds.all, journal.candidates.values(), summary)
        return summary

    def _frames(self, done: str | None) -> Iterator[Frame]:
        if done and isinstance(self._source, Card):
            self._source.resume_after(done)
        return with_model_advice(self._source.frames(), self._settings, self._advise)

    def _advise(self, advice: str) -> None:
        self._console.say(advice)
        self._advice.append(advice.removesuffix("."))

    def _run(self, feed: Feed, reporting: Reporting, outputs: Outputs, journal: Journal, progress: Progress) -> bool:
        def mark(done: str | None) -> None:
            if self._identity.fingerprint:
                progress.done = done
                journal.note_stage(progress.entry(outputs.detections_bytes, list(self._source.faults)))

        health, console = self._health, self._console
        run = Run(
            self._settings,
            self._searcher,
            self._controls,
            self._poses,
            self._surveyor,
            reporting,
            outputs,
            health,
            console.stop,
        )
        mark(progress.done)
        if run.power_warning:
            console.say(f"{run.power_warning}.")
        health.expect_frames(self._identity.is_live)
        try:
            with closing(feed.frames()) as frames:
                return run.search(console.progress(frames, self._source), self._source.frame_period_s, mark)
        finally:
            health.expect_frames(False)

    def _write_results(self, out: Path, finds: list[Find], candidates: Iterable[Find], summary: Summary) -> None:
        try:
            write_finds(out / folder.FINDS, finds, "find", out / folder.RECORD)
        except OSError:
            listed = [find_words(find) for find in sorted(finds, key=lambda find: find.label != PERSON)]
            self._console.say("\n".join(["The finds cannot be saved, so here they are:", *(listed or ["None"])]))
            raise
        write_finds(out / folder.CANDIDATES, candidates, "candidate", out / folder.RECORD)
        write_json(out / folder.SUMMARY, asdict(summary))

    def _open_annotator(self, out: Path, files: ExitStack) -> "Annotator | None":
        if not self._settings.annotate:
            return None
        from skysift.record.annotate import Annotator

        is_one_video = not isinstance(self._source, Card) and not (out / folder.ANNOTATED_VIDEO).exists()
        return files.enter_context(closing(Annotator(out, self._labels, self._source.frame_period_s, is_one_video)))

    def _summary(self, reporting: Reporting, journal: Journal, progress: Progress, power_w: float) -> Summary:
        engine = self._searcher.engine
        engine.finish()
        finds, spent, covered_m2 = reporting.finds.all, progress.spent, areas_m2(self._surveyor.coverage.blocks)
        return Summary(
            source=self._identity.source,
            model=self._searcher.model_name,
            backend=self._searcher.backend,
            policy=self._settings.policy,
            completed=False,
            frames=engine.totals.frames,
            dropped=0,
            passes=round(spent["passes"]),
            finds=len(finds),
            finds_by_label=dict.fromkeys(self._labels, 0) | Counter(find.label for find in finds),
            finds_unsent=self._reporter.finds_waiting if self._reporter else 0,
            detect_cpu_s=round(spent["detect_cpu_s"], 4),
            wall_s=round(spent["wall_s"], 3),
            looked_share=round(engine.totals.looked_share, 4),
            frames_cut_short=engine.totals.frames_cut_short,
            frames_overdue=engine.totals.frames_overdue,
            unexamined_share=round(engine.totals.unexamined_share, 4),
            power_w=round(power_w, 2),
            power_source="estimated",
            power_budget_w=self._controls.power_budget_w,
            faults=progress.faults(self._source.faults) + (self._elevation.faults if self._elevation else []),
            finds_placed=sum(bool(find.place and find.place.error_m) for find in finds),
            candidates=len(journal.candidates),
            examined_m2=round(covered_m2[Cover.EXAMINED]),
            unverified_m2=round(covered_m2[Cover.UNVERIFIED]),
            warnings=self._health.warnings + self._advice,
        )


def _identity(source_name: str, source: Source, settings: Settings) -> resume.Identity:
    is_live = settings.realtime and source.video_wh is not None
    fingerprint = None
    if isinstance(source, Card) and not is_live:
        fingerprint = hashlib.sha256(
            (source.fingerprint + settings.model_dump_json(exclude=INCIDENTAL)).encode()
        ).hexdigest()[:32]
    return resume.Identity(source_name, settings.search, is_live, fingerprint)
