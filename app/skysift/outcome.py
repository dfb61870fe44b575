"""What a run has come to: its summary, and the result files."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from skysift.assembly import Searcher
from skysift.detections import PERSON
from skysift.geo.coverage import areas_m2
from skysift.geo.find import Find
from skysift.geo.grid import Cover
from skysift.geo.surveyor import Surveyor
from skysift.health import Health
from skysift.link.messages import find_words
from skysift.power.monitor import Monitor
from skysift.record import folder
from skysift.record.progress import Progress
from skysift.record.results import write_finds, write_json
from skysift.record.summary import Summary
from skysift.sources.source import Source
from skysift.status import Controls

if TYPE_CHECKING:
    from skysift.geo.elevation import Elevation


@dataclass
class Outcome:
    source_name: str
    source: Source
    policy: str
    searcher: Searcher
    surveyor: Surveyor
    elevation: "Elevation | None"
    power: Monitor
    controls: Controls
    health: Health
    advice: list[str] = field(default_factory=list)

    def summary(self, finds: list[Find], candidates: int, finds_unsent: int, progress: Progress) -> Summary:
        engine = self.searcher.engine
        engine.finish()
        power = self.power.reading(to_now=True)
        spent, covered_m2 = progress.spent, areas_m2(self.surveyor.coverage.blocks)
        return Summary(
            source=self.source_name,
            model=self.searcher.model_name,
            backend=self.searcher.backend,
            policy=self.policy,
            completed=False,
            frames=engine.totals.frames,
            dropped=0,
            passes=round(spent["passes"]),
            finds=len(finds),
            finds_by_label=dict.fromkeys(self.searcher.label_map.labels, 0) | Counter(find.label for find in finds),
            finds_unsent=finds_unsent,
            detect_cpu_s=round(spent["detect_cpu_s"], 4),
            wall_s=round(spent["wall_s"], 3),
            looked_share=round(engine.totals.looked_share, 4),
            frames_cut_short=engine.totals.frames_cut_short,
            frames_overdue=engine.totals.frames_overdue,
            unexamined_share=round(engine.totals.unexamined_share, 4),
            power_w=round(power.mean_w, 2),
            power_source=str(power.energy_source),
            power_budget_w=self.controls.power_budget_w,
            faults=progress.faults(self.source.faults) + (self.elevation.faults if self.elevation else []),
            finds_placed=sum(find.is_placed for find in finds),
            candidates=candidates,
            examined_m2=round(covered_m2[Cover.EXAMINED]),
            unverified_m2=round(covered_m2[Cover.UNVERIFIED]),
            warnings=self.health.warnings + self.advice,
            energy_wh=round(power.energy_j / 3600, 4),
        )


def write_results(
    out: Path, finds: list[Find], candidates: Iterable[Find], summary: Summary, say: Callable[[str], None]
) -> None:
    try:
        write_finds(out / folder.FINDS, finds, "find", out / folder.RECORD)
    except OSError:
        listed = [find_words(find) for find in sorted(finds, key=lambda find: find.label != PERSON)]
        say("\n".join(["The finds cannot be saved, so here they are:", *(listed or ["None"])]))
        raise
    write_finds(out / folder.CANDIDATES, candidates, "candidate", out / folder.RECORD)
    write_json(out / folder.SUMMARY, asdict(summary))
