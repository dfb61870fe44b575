"""A run's summary, as stored and in plain words."""

from dataclasses import dataclass, field

from skysift.detections import PERSON, VEHICLE

PLURALS = {PERSON: "people", VEHICLE: "vehicles"}
NEEDS_POSE = "That takes geotags, DJI subtitles, a log given with --pose, or an autopilot on --link."
NEEDS_CAMERA = (
    "Give the camera's real tilt and lens with --set camera.pitch_deg=... --set camera.hfov_deg=..., "
    "and add --set camera.mount=course if its heading is unknown and it faced the way that it flew."
)
NOTABLE_SHARE = 0.03  # less is only the strip that was waiting when the video ended


@dataclass(frozen=True)
class Summary:
    source: str
    model: str
    backend: str
    policy: str
    completed: bool
    frames: int
    dropped: int
    passes: int
    finds: int
    finds_by_label: dict[str, int]
    finds_unsent: int
    detect_cpu_s: float
    wall_s: float
    looked_share: float
    frames_cut_short: int
    frames_overdue: int
    unexamined_share: float
    power_w: float
    power_source: str
    power_budget_w: float | None
    faults: list[str]
    finds_placed: int = 0
    candidates: int = 0
    examined_m2: int = 0
    unverified_m2: int = 0
    warnings: list[str] = field(default_factory=list)
    energy_wh: float = 0.0

    def in_words(self, has_an_end: bool = True) -> str:
        found = [_counted(count, label) for label, count in self.finds_by_label.items() if count or label == PERSON]
        budget = f", against a budget of {self.power_budget_w:g} W" if self.power_budget_w else ""
        lines = [
            f"Found {_listed(found) or 'nothing'} in {self.frames} frame{'s' * (self.frames != 1)}.",
            f"It took {self.wall_s:.1f} s. The detector looked at {self.looked_share:.0%} of the pixels, "
            f"using {1000 * self.detect_cpu_s / max(self.frames, 1):.1f} ms of CPU a frame.",
            f"Power: about {self.power_w:.1f} W, {self.power_source}{budget}.",
        ]
        if self.finds_placed:
            lines.insert(1, f"{self.finds_placed} of the {self.finds} finds have a position on the ground.")
        elif self.finds:
            is_posed = any("at the aircraft" in warning for warning in self.warnings)
            lines.insert(1, f"No find has a position on the ground. {NEEDS_CAMERA if is_posed else NEEDS_POSE}")
        if self.candidates:
            lines.append(f"Weaker sightings of people, kept for review in candidates.geojson: {self.candidates}.")
        if self.examined_m2 or self.unverified_m2:
            guessed = f", and {self.unverified_m2 / 1e4:.2f} ha more at a guessed height" * bool(self.unverified_m2)
            lines.append(f"Examined {self.examined_m2 / 1e4:.2f} ha finely enough to see a person{guessed}.")
        lines += [f"{warning}." for warning in self.warnings]
        if has_an_end and not self.completed:
            lines.insert(0, "Stopped early: the rest of the source was not searched.")
        if self.dropped:
            lines.append(f"{self.dropped} frames were dropped to keep up.")
        if self.frames_cut_short:
            lines.append(f"The budget cut {self.frames_cut_short} frames short.")
        if self.frames_cut_short or self.unexamined_share >= NOTABLE_SHARE:
            lines.append(f"{self.unexamined_share:.0%} of the ground that came into view was never examined.")
        if self.frames_overdue:
            lines.append(f"In {self.frames_overdue} frames some ground was overdue for another look.")
        if self.finds_unsent:
            lines.append(f"{self.finds_unsent} finds were not sent over the link. They are in the results.")
        return "\n".join(lines)


def _counted(count: int, label: str) -> str:
    if label not in PLURALS:
        return f"{count} of class '{label}'"
    return f"{count or 'no'} {label if count == 1 else PLURALS[label]}"


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(parts[:-1]), *parts[-1:])))
