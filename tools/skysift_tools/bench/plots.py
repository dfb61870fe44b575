"""Accuracy against cost, and against the budget. Each set has a panel."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from skysift_tools.bench.figures import Row, accuracy
from skysift_tools.bench.methods import EVERIES, SAHI, SIFT, TILES, WHOLE

PANEL_WH_IN = (5.2, 3.7)
DOTS_PER_IN = 130
# Text, colour, marker, and where the text goes in points. Tiles and SAHI tend to coincide, so theirs part ways.
HEADLINERS = {
    SIFT: ("sift", "#d1332e", "*", (0, 10)),
    WHOLE: ("whole", "#08306b", "o", (0, 8)),
    TILES: ("tiles", "#2a8a4a", "s", (0, 8)),
    SAHI: ("SAHI", "#d97b00", "D", (0, -15)),
}
GRID_COLOURS = dict(zip(EVERIES, ("#08306b", "#2f74b5", "#6baed6", "#b0d2e8"), strict=True))
OTHER_MARKERS = "^vPX<>"


def plot_accuracy(results: dict[str, Any], path: Path) -> None:
    _plot(results, path, "CPU ms a frame", _accuracy_panel, lambda row: not row["budget_ms"])


def plot_budgets(results: dict[str, Any], path: Path) -> None:
    if any(row["budget_ms"] for one in results["sets"] for row in one["methods"]):
        _plot(results, path, "Budget, ms a frame", _budget_panel, lambda row: row["policy"] == SIFT)


def _plot(
    results: dict[str, Any],
    path: Path,
    x_title: str,
    draw: Callable[[Axes, list[Row]], None],
    belongs: Callable[[Row], bool],
) -> None:
    sets = {
        one["name"]: rows
        for one in results["sets"]
        if (rows := [row for row in one["methods"] if belongs(row) and accuracy(row) is not None])
    }
    if not sets:
        return
    across = math.ceil(math.sqrt(len(sets)))
    down = math.ceil(len(sets) / across)
    figure = Figure((max(PANEL_WH_IN[0] * across, 7), PANEL_WH_IN[1] * down + 0.9), DOTS_PER_IN, layout="constrained")
    legend: dict[str, Any] = {}
    for number, (name, rows) in enumerate(sets.items(), 1):
        axes = figure.add_subplot(down, across, number, xscale="log")
        draw(axes, rows)
        dress_panel(axes, name)
        _dress_axes(axes, x_title, "AP50" if "ap50" in rows[0] else "Target recall, %")
        legend |= {text: handle for handle, text in zip(*axes.get_legend_handles_labels(), strict=True)}
    figure.suptitle(f"Model {results['model']['name']} on {results['model']['backend']}", parse_math=False)
    if legend:
        figure.legend(legend.values(), legend, loc="outside lower center", ncols=4, frameon=False, fontsize=9)
    figure.savefig(path)


def dress_panel(axes: Axes, title: str) -> None:
    axes.set_title(title, fontsize=11, parse_math=False)
    axes.grid(color="0.92")
    axes.spines[["top", "right"]].set_visible(False)


def _dress_axes(axes: Axes, x_title: str, y_title: str) -> None:
    axes.set(xlabel=x_title, ylabel=y_title)
    axes.margins(0.08, 0.13)
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(ticker.NullFormatter())


def _accuracy_panel(axes: Axes, rows: list[Row]) -> None:
    axes.xaxis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
    for every, colour in GRID_COLOURS.items():
        line = [row for row in rows if (row["policy"], row["every"]) == (WHOLE, every)]
        line.sort(key=lambda row: row["scale"])
        if line and [row["name"] for row in line] != [WHOLE]:
            text = "whole, by scale" if every == 1 else f"whole, every {every}"
            axes.plot(*_points(line, "cpu_ms"), ".-", color=colour, linewidth=1.2, label=text)
        for row in line:
            if every == 1 and row["scale"] != 1:
                _name(axes, row, "cpu_ms", f"{row['scale']:g}", (10, -8), color=colour, fontsize=7)
    others = [row for row in rows if row["policy"] not in HEADLINERS]
    for number, row in enumerate(others):
        marker = OTHER_MARKERS[number % len(OTHER_MARKERS)]
        axes.plot(*_points([row], "cpu_ms"), marker, color="0.5", markersize=5.5, label=row["name"])
    for row in rows:
        if row["name"] in HEADLINERS:
            text, colour, marker, offset_pt = HEADLINERS[row["name"]]
            axes.plot(*_points([row], "cpu_ms"), marker, color=colour, markersize=14 if marker == "*" else 6.5)
            _name(axes, row, "cpu_ms", text, offset_pt, color=colour, fontsize=9.5, fontweight="bold")


def _budget_panel(axes: Axes, rows: list[Row]) -> None:
    colour, budgeted = HEADLINERS[SIFT][1], [row for row in rows if row["budget_ms"]]
    axes.plot(*_points(budgeted, "budget_ms"), "o-", color=colour, label="sift, with the share of frames on time")
    axes.set_xticks([row["budget_ms"] for row in budgeted])
    for row in rows:
        if row["budget_ms"]:
            _name(axes, row, "budget_ms", f"{row['within_budget_share']:.0%}", (-6, 7), color="0.3", fontsize=8)
        else:
            axes.axhline(accuracy(row) or 0, color="0.5", linestyle="--", linewidth=1, label="sift with no budget")


def _points(rows: list[Row], x_key: str) -> tuple[list[float], list[float]]:
    return [row[x_key] for row in rows], [accuracy(row) or 0 for row in rows]


def _name(axes: Axes, row: Row, x_key: str, text: str, offset_pt: tuple[int, int], **style: Any) -> None:
    axes.annotate(text, (row[x_key], accuracy(row) or 0), offset_pt, textcoords="offset points", ha="center", **style)
