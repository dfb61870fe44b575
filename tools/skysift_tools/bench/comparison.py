"""`sift` against its rivals."""

from statistics import fmean, geometric_mean
from typing import Any

from skysift_tools.bench.figures import DIGITS, Row, accuracy
from skysift_tools.bench.methods import SAHI, SIFT, TILES, WHOLE

SIMPLE = "simple"
RIVALS = (TILES, WHOLE, SAHI, SIMPLE)

Comparison = dict[str, dict[str, Any]]  # by rival


def compare(rows: list[Row]) -> Comparison:
    by_name = {row["name"]: row for row in rows}
    if not (sift := by_name.get(SIFT)) or not sift["cpu_ms"]:  # a coarse clock can miss a short run altogether
        return {}
    comparison = {name: _against(sift, by_name[name]) for name in RIVALS if name in by_name}
    simple = [row for row in rows if row["policy"] == WHOLE]
    if simple and (needed := accuracy(sift)) is not None:
        as_accurate = [row for row in simple if (accuracy(row) or 0) >= needed]
        if as_accurate:
            rival = min(as_accurate, key=lambda row: row["cpu_ms"])
        else:
            rival = max(simple, key=lambda row: (accuracy(row), -row["cpu_ms"]))
        comparison[SIMPLE] = _against(sift, rival) | {"is_as_accurate": bool(as_accurate)}
    return comparison


def overall(comparisons: list[Comparison]) -> Comparison:
    """For each rival, over the sets that it ran on."""
    means: Comparison = {}
    for rival in RIVALS:
        if entries := [one[rival] for one in comparisons if one.get(rival, {}).get("cost_ratio")]:
            ratio = geometric_mean(entry["cost_ratio"] for entry in entries)
            means[rival] = {"sets": len(entries), "cost_ratio": round(ratio, DIGITS)}
            if gains := [entry["accuracy_gain"] for entry in entries if "accuracy_gain" in entry]:
                means[rival]["accuracy_gain"] = round(fmean(gains), DIGITS)
    return means


def _against(sift: Row, rival: Row) -> dict[str, Any]:
    entry = {"method": rival["name"], "cost_ratio": round(rival["cpu_ms"] / sift["cpu_ms"], DIGITS)}
    ours, theirs = accuracy(sift), accuracy(rival)
    if ours is not None and theirs is not None:
        entry["accuracy_gain"] = round(ours - theirs, DIGITS)
    return entry
