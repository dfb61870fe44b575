"""The results as Markdown, aligned so that it reads in a terminal too."""

from collections.abc import Sequence
from typing import Any

from skysift_tools.bench.comparison import RIVALS, SIMPLE, Comparison
from skysift_tools.bench.figures import BUDGET_TOLERANCE, Row

# Each column is a heading, a key of the row, and a format.
Columns = Sequence[tuple[str, str, str]]
ACCURACY: Columns = (("AP50", "ap50", ".1f"), ("Recall", "target_recall", ".1f"), ("Boxes", "boxes_per_frame", ".1f"))
COSTS: Columns = (
    *ACCURACY,
    ("CPU ms", "cpu_ms", ".1f"),
    ("p99", "cpu_p99_ms", ".1f"),
    ("Wall ms", "wall_ms", ".1f"),
    ("p99", "wall_p99_ms", ".1f"),
    ("Passes", "passes_per_frame", ".2f"),
    ("Looked", "looked_share", ".0%"),
    ("Peak MB", "peak_memory_mb", ".0f"),
)
FINDS: Columns = (
    ("Objects", "objects", "g"),
    ("Found", "found", ".4g"),
    ("Repeated", "repeated_finds", ".4g"),
    ("False", "false_finds", ".4g"),
    ("Detected", "detected", ".4g"),
    ("Delay s", "first_detection_median_s", ".2f"),
    ("p90", "first_detection_p90_s", ".2f"),
    ("Id switches", "id_switches", ".4g"),
)
BUDGETS: Columns = (
    *ACCURACY,
    ("Wall ms", "wall_ms", ".1f"),
    ("p99", "wall_p99_ms", ".1f"),
    (f"Within {BUDGET_TOLERANCE}x", "within_budget_share", ".1%"),
    ("Unexamined", "unexamined_share", ".1%"),
)


def report(results: dict[str, Any]) -> str:
    parts = ["# Benchmark", _conditions(results)]
    if not results["completed"]:
        parts.append("Stopped early: some runs are missing.")
    parts += results["faults"]
    for one in results["sets"]:
        if rows := one["methods"]:
            parts += [f"## {one['name']}", *_set_tables(rows)]
    if results["overall"]:
        parts += ["## sift against its rivals", *_comparison_table(results)]
    return "\n\n".join(parts) + "\n"


def headline(row: Row) -> str:
    return ", ".join(f"{title} {row[key]:{style}}" for title, key, style in COSTS[: len(ACCURACY) + 1] if key in row)


def _conditions(results: dict[str, Any]) -> str:
    model, machine, options = results["model"], results["machine"], results["options"]
    return (
        f"Model {model['name']} on {model['backend']}, threads: {results['settings']['threads']}. "
        f"{machine['cpu']}, cores: {machine['cores']}.\n"
        f"Repeats: {options['repeats']}, shifts: {options['shifts']}, shrink: {options['shrink']:g}. "
        f"Finds are at min_score {model['min_score']:g} and alert_score {model['alert_score']:g}."
    )


def _set_tables(rows: list[Row]) -> list[str]:
    stages = [{"name": row["name"], **row["stage_cpu_ms"]} for row in rows]
    stage_names = dict.fromkeys(stage for row in rows for stage in row["stage_cpu_ms"])
    sections = (
        (f"For each frame, over {rows[0]['frames']}", rows, COSTS),
        ("CPU ms a frame, by stage", stages, [(stage, stage, ".2f") for stage in stage_names]),
        ("Finds and tracks", [row for row in rows if "found" in row], FINDS),
        ("Under a budget", [row for row in rows if row["budget_ms"]], BUDGETS),
    )
    return [f"{title}:\n\n{_method_table(chosen, columns)}" for title, chosen, columns in sections if chosen]


def _method_table(rows: list[Row], columns: Columns) -> str:
    columns = [column for column in columns if any(column[1] in row for row in rows)]
    cells = [
        [row["name"], *(format(row[key], style) if key in row else "" for _, key, style in columns)] for row in rows
    ]
    return markdown_table(["Method", *(title for title, _, _ in columns)], cells)


def _comparison_table(results: dict[str, Any]) -> list[str]:
    rivals = [rival for rival in RIVALS if rival in results["overall"]]
    named: list[tuple[str, Comparison]] = [(one["name"], one["comparison"]) for one in results["sets"]]
    named.append(("Mean", results["overall"]))
    cells = [[name, *(_verdict(one.get(rival, {}), rival) for rival in rivals)] for name, one in named if one]
    headings = ["Set", *("cheapest simple rival as accurate" if rival == SIMPLE else rival for rival in rivals)]
    key = "The rival's CPU time over sift's, then sift's accuracy less the rival's. The mean of ratios is geometric."
    if any(one.get(SIMPLE, {}).get("is_as_accurate") is False for _, one in named):
        key += "\nA star marks the most accurate simple rival, where none is as accurate as sift."
    return [key, markdown_table(headings, cells)]


def _verdict(entry: dict[str, Any], rival: str) -> str:
    if not entry:
        return ""
    text = f"{entry['cost_ratio']:.2f}x" + (f", {entry['accuracy_gain']:+.1f}" if "accuracy_gain" in entry else "")
    if rival == SIMPLE and "method" in entry:
        return f"{entry['method']}{'' if entry['is_as_accurate'] else '*'}: {text}"
    return text


def markdown_table(headings: list[str], cells: list[list[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(headings, *cells, strict=True)]
    rule = ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])]
    lines = [[row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in (headings, rule, *cells)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
