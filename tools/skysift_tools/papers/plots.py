"""A picture for each kind of table that has a curve in it, with a row of panels for each set."""

from collections.abc import Callable, Sequence
from pathlib import Path

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from skysift_tools.bench.plots import DOTS_PER_IN, PANEL_WH_IN, dress_panel
from skysift_tools.papers.contenders import SCALEFLOW
from skysift_tools.papers.measures import PAPER_S
from skysift_tools.papers.scaleflow import UNCERTAINTIES
from skysift_tools.papers.tables import Row, Table

COLOURS = {"Plain": "0.25", SCALEFLOW: "#d1332e", "IND": "#2f74b5", "DataAug": "#2a8a4a", "PConv": "#d97b00"}

Tables = dict[str, list[Row]]  # one set's, by kind
Panel = Callable[[Axes, Tables], None]


def _lines(axes: Axes, rows: list[Row], by: Sequence[str], x: str, y: str) -> None:
    for key in dict.fromkeys(tuple(row[heading] for heading in by) for row in rows):
        line = [row for row in rows if tuple(row[heading] for heading in by) == key]
        name = ", ".join(key)
        axes.plot([row[x] for row in line], [row[y] for row in line], ".-", label=name, color=COLOURS.get(name))
    axes.set(xlabel=x, ylabel=y)


def _time(axes: Axes, tables: Tables) -> None:
    plain = [row | {"Pair": "Plain"} for row in tables["tradeoff"] if row["Model"] == "Plain"]
    _lines(axes, plain + [row for row in tables["cropped"] if row["Measure"] == PAPER_S], ["Pair"], "CPU ms", "AP50")


def _anytime(axes: Axes, tables: Tables) -> None:
    _lines(axes, tables["anytime"], ["Model"], "Budget ms", "AP50")


def _area_by_pair(axes: Axes, tables: Tables) -> None:
    _lines(axes, [row for row in tables["cropped"] if row["Measure"] == PAPER_S], ["Pair"], "Cropped %", "AP50")


def _area_by_measure(axes: Axes, tables: Tables) -> None:
    _lines(axes, [row for row in tables["cropped"] if row["Pair"] == SCALEFLOW], ["Measure"], "Cropped %", "AP50")


def _histogram(title: str) -> Panel:
    def draw(axes: Axes, tables: Tables) -> None:
        bins = [row for row in tables["histogram"] if row["Of"] == title]
        axes.stairs([row["Clusters"] for row in bins], [0, *(row["To"] for row in bins)], fill=True, color="0.7")
        (rule,) = (row for row in tables["thresholds"] if row["Pair"] == SCALEFLOW)
        peak = "the low peak" if rule["Peaks"] == 2 else "the only peak"
        axes.axvline(rule[title], color=COLOURS[SCALEFLOW], label=f"mean + 2 deviations of {peak}")
        axes.set(xlabel=title, ylabel="Clusters", yscale="log")

    return draw


def _speed_ups(axes: Axes, tables: Tables) -> None:
    _lines(axes, tables["speed-ups"], ["Network", "Runtime"], "Side px", "Speed-up")
    axes.set_ylim(0)


# Each file's panels, and the kind of table that is made last for it.
PLOTS: dict[str, tuple[Sequence[Panel], str]] = {
    "time.png": ((_time, _anytime), "anytime"),
    "cropped.png": ((_area_by_pair, _area_by_measure), "cropped"),
    "histogram.png": (tuple(map(_histogram, UNCERTAINTIES)), "histogram"),
    "int8.png": ((_speed_ups,), "speed-ups"),
}


def plot(tables: Sequence[Table], out: Path) -> None:
    for file, (panels, kind) in PLOTS.items():
        if not (reels := [table.reel for table in tables if table.kind == kind]):
            continue
        figure = Figure((PANEL_WH_IN[0] * len(panels), PANEL_WH_IN[1] * len(reels)), DOTS_PER_IN, layout="constrained")
        for reel, row in zip(reels, figure.subplots(len(reels), len(panels), squeeze=False), strict=True):
            for draw, axes in zip(panels, row, strict=True):
                draw(axes, {table.kind: table.rows for table in tables if table.reel == reel})
                dress_panel(axes, reel)
                axes.set_axisbelow(True)
                axes.legend(frameon=False, fontsize=9)
        figure.savefig(out / file)
