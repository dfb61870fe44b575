"""What a replay changed: in words, as JSON, and as one page with its pictures inside."""

import base64
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from skysift.detections import PERSON
from skysift.geo.find import Find
from skysift.record.photos import picture_names
from skysift.record.results import find_feature
from skysift_tools.pages import TEMPLATES
from skysift_tools.replay.matching import KINDS, MOVED_M, Change
from skysift_tools.replay.results import Results

MOST_PICTURED = 300  # changes; about 10 MB
MOST_LISTED = 10
BASES = {"video": "its video", "source": "its source", "stills": "its stills"}
CONTROL_CAUSES = {
    "video": "compression, frames left out or a budget",
    "source": "another computer, version or budget",
    "stills": "searching stills in place of video",
}
WORDS = dict(zip(KINDS, ("lost", "outside the recording", "gained", "moved", "the same"), strict=True))


class Control(NamedTuple):
    """A replay with the flight's own settings."""

    from_flight: list[Change]
    to_replay: list[Change]


@dataclass
class Report:
    flown: Results
    replayed: Results
    basis: str
    settings: dict[str, tuple[Any, Any]]  # those that differ: as flown, and as replayed
    changes: list[Change]
    control: Control | None
    costs: dict[str, dict[str, Any]]
    notes: list[str]

    def content(self) -> dict[str, Any]:
        control_lost = {one.find.id for one in self.control.from_flight if not one.after} if self.control else set()
        return {
            "flight": str(self.flown.folder),
            "from": self.basis,
            "settings": {key: {"flown": old, "replayed": new} for key, (old, new) in self.settings.items()},
            "counts": _counts(self.changes),
            "control_counts": self.control and _counts(self.control.from_flight),
            "settings_counts": self.control and _counts(self.control.to_replay),
            "costs": self.costs,
            "notes": self.notes,
            "changes": [
                {
                    "kind": one.kind,
                    "label": one.find.label,
                    "flown": one.before and find_feature(one.before),
                    "replayed": one.after and find_feature(one.after),
                    "moved_m": one.moved_m and round(one.moved_m, 1),
                    "is_lost_in_control": one.kind == "lost" and one.find.id in control_lost,
                    "remark": one.remark,
                }
                for one in self.changes
            ],
        }

    def in_words(self) -> str:
        lines = [self._headline(), *_tallies(self.changes), *self._control_lines()]
        people = [one for one in self.changes if one.find.label == PERSON and one.kind != "same"]
        lines += [f"  {_title(one)}. {one.remark}".rstrip() for one in people[:MOST_LISTED]]
        lines += [f"  And {len(people) - MOST_LISTED} more people."] if people[MOST_LISTED:] else []
        lines += [
            f"Cost of the {name}: {cost['frames']} frames, {cost['passes']} passes, {cost['cpu_ms_a_frame']} ms of CPU "
            f"a frame{' on its own computer' * (name == 'flight')}."
            for name, cost in self.costs.items()
        ]
        return "\n".join(lines + self.notes)

    def page(self) -> bytes:
        content = self.content()
        rows: list[dict[str, Any]] = []
        for change, row in zip(self.changes, content["changes"], strict=True):
            if change.kind != "same":
                sides = ("Flight", self.flown, change.before), ("Replay", self.replayed, change.after)
                views = [_view(name, results, find, len(rows) < MOST_PICTURED) for name, results, find in sides]
                rows.append(row | {"title": _title(change), "views": views})
        page = TEMPLATES.get_template("replay/changes.html").render(
            content,
            rows=rows,
            headline=self._headline(),
            control_lines=self._control_lines(),
            words=WORDS,
            moved_m=MOVED_M,
            most_pictured=MOST_PICTURED,
        )
        return page.encode(errors="replace")

    def _headline(self) -> str:
        changed = ", ".join(f"{key} {_value(new)} (was {_value(old)})" for key, (old, new) in self.settings.items())
        return f"Replayed from {BASES[self.basis]}, with {changed or 'its own settings'}."

    def _control_lines(self) -> list[str]:
        cause = CONTROL_CAUSES[self.basis]
        if self.control:
            control = "The control, a second replay with the flight's own settings,"
            if _are_same(self.control.from_flight):
                return [f"{control} matches the flight. So changes come from the new settings."]
            by_recording, by_settings = (" ".join(_tallies(changes)) for changes in self.control)
            return [
                f"{control} differs from the flight too. So changes have two causes.",
                f"From {cause} alone (flight to control): {by_recording}",
                f"From the new settings alone (control to replay): {by_settings}",
            ]
        return [] if _are_same(self.changes) else [f"Changes can also come from {cause}."]


def cost_of(summaries: list[dict[str, Any]]) -> dict[str, Any]:
    frames, passes, cpu_s = (sum(one[key] for one in summaries) for key in ("frames", "passes", "detect_cpu_s"))
    looked_share = sum(one["looked_share"] * one["frames"] for one in summaries) / (frames or 1)
    return {
        "frames": frames,
        "passes": passes,
        "cpu_ms_a_frame": round(1000 * cpu_s / (frames or 1), 1),
        "looked_share": round(looked_share, 3),
    }


def _are_same(changes: list[Change]) -> bool:
    return all(one.kind == "same" for one in changes)


def _value(setting: Any) -> str:
    return "not set" if setting is None else str(setting)


def _counts(changes: list[Change]) -> dict[str, dict[str, int]]:
    counts = Counter((one.find.label == PERSON, one.kind) for one in changes)
    return {name: {kind: counts[name == "people", kind] for kind in KINDS} for name in ("people", "others")}


def _tallies(changes: list[Change]) -> list[str]:
    return [
        f"{name.capitalize()}: "
        + ", ".join(f"{count} {WORDS[kind]}" for kind, count in counts.items() if count or kind != "unrecorded")
        + "."
        for name, counts in _counts(changes).items()
    ]


def _title(change: Change) -> str:
    sides = ("flight", change.before), ("replay", change.after)
    numbers = ", ".join(f"{find.id} in the {name}" for name, find in sides if find)
    # To a search team, "Lost: person" would say something else.
    how = WORDS[change.kind] + (f" {change.moved_m:.1f} m" if change.moved_m else "")
    return f"Find {how}: {change.find.label} (number {numbers})"


def _view(name: str, results: Results, find: Find | None, is_pictured: bool) -> dict[str, Any]:
    pictures = []
    for file in picture_names("find", find.id) if find and is_pictured else ():
        with suppress(OSError):
            pictures.append(base64.b64encode((results.record / file).read_bytes()).decode())
    return {"name": name, "find": find, "pictures": pictures}
