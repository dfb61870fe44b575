"""Opening the pictures that the settings ask a run to keep. Each is imported only then, for a small board's sake."""

from contextlib import ExitStack, closing
from pathlib import Path

from skysift.geo.surveyor import PoseSource
from skysift.record import folder
from skysift.record.entries import Entry
from skysift.record.outputs import VIDEO, Keepers
from skysift.record.recorder import RESERVE_BYTES
from skysift.settings import Settings
from skysift.sources.card import Card
from skysift.sources.source import Source


def output_names(settings: Settings) -> tuple[str, ...]:
    """A folder called stills may be the user's own."""
    return (*folder.OUTPUTS, VIDEO, *[folder.STILLS] * settings.stills)


def record_reserve_bytes(settings: Settings) -> int:
    """Of the disk: all that the record may use, and the room that it leaves for finds."""
    return round(settings.record_mb * 1e6) + RESERVE_BYTES


def open_keepers(
    out: Path, settings: Settings, source: Source, labels: list[str], poses: PoseSource, start: Entry, files: ExitStack
) -> Keepers:
    """They stay open in `files`. Stills leave the record its room, and video leaves both theirs."""
    keepers, reserve_bytes = Keepers(), record_reserve_bytes(settings)
    if settings.annotate:
        from skysift.record.annotate import Annotator

        is_one_video = not isinstance(source, Card) and not (out / folder.ANNOTATED_VIDEO).exists()
        keepers.annotator = files.enter_context(closing(Annotator(out, labels, source.frame_period_s, is_one_video)))
    if settings.stills:
        from skysift.record.stills import Stills

        most_bytes = round(settings.stills_mb * 1e6)
        keepers.stills = files.enter_context(closing(Stills(out / folder.STILLS, most_bytes, reserve_bytes)))
        reserve_bytes += most_bytes
    if settings.video and start["is_live"]:
        from skysift.record.video import Video

        video = Video(
            out / VIDEO, round(settings.video_mb * 1e6), reserve_bytes, settings.video_qp, poses, start["clock_s"]
        )
        keepers.video = files.enter_context(closing(video))
    return keepers
