"""What an experiment gives: rows of figures, with what a reader needs to understand them."""

from dataclasses import dataclass
from typing import Any

from skysift_tools.bench.report import markdown_table

Row = dict[str, Any]  # by heading


@dataclass(frozen=True)
class Table:
    kind: str
    reel: str  # empty if no footage is needed
    title: str
    note: str
    rows: list[Row]

    def markdown(self) -> str:
        headings = list(dict.fromkeys(heading for row in self.rows for heading in row))
        cells = [[_text(row.get(heading, "")) for heading in headings] for row in self.rows]
        return f"## {self.title}{self.reel and ': '}{self.reel}\n\n{self.note}\n\n{markdown_table(headings, cells)}"


def _text(value: Any) -> str:
    if isinstance(value, float):
        return (
            f"{value:.1f}" if abs(value) >= 10 or not value else f"{value:#.2g}" if abs(value) < 1 else f"{value:.2f}"
        )
    return str(value)
