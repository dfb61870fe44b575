"""The manual: its links lead somewhere, and it lists every setting with its default."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import pytest
from pydantic import BaseModel

from skysift.settings import Settings

CHECKOUT = Path(__file__).parents[1]
DOCS = CHECKOUT / "docs"
PAGES = sorted([*CHECKOUT.glob("*.md"), *DOCS.rglob("*.md")])
SOURCE_FOLDERS = ("app", "tools", "tests", "models", "boards")
SOURCE_SUFFIXES = {".py", ".yaml", ".sh", ".js", ".html", ".service"}


def prose(page: Path) -> str:
    return re.sub(r"^ *```.*?^ *```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from headings, less the numbered ones of repeats, which shift too easily."""
    headings = re.findall(r"^#+ (.+)$", prose(page), flags=re.M)
    return {re.sub(r"[^\w\- ]", "", heading.strip().lower()).replace(" ", "-") for heading in headings}


def relative_links(page: Path) -> list[str]:
    return [link for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)) if not re.match(r"[a-z]+:", link)]


def resolves(link: str, origin: Path) -> bool:
    name, _, anchor = unquote(link).partition("#")
    target = origin.parent / name if name else origin
    return target.exists() and (not anchor or target.suffix != ".md" or anchor in anchors(target))


def defaults(settings: BaseModel, prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in settings:
        if isinstance(value, BaseModel):
            yield from defaults(value, f"{name}.")
        else:
            yield prefix + name, value


def listed_defaults() -> dict[str, str]:
    """By key, the last cell but one of its row."""
    rows = [line.split("|") for line in prose(DOCS / "configuration.md").splitlines() if line.startswith("| `")]
    return {cells[1].strip(" `"): cells[-3].strip() for cells in rows}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_anchors_resolve(page):
    assert [link for link in relative_links(page) if not resolves(link, page)] == []


def test_the_readme_lists_every_page():
    listed = {link.partition("#")[0] for link in relative_links(CHECKOUT / "README.md")}
    assert {f"docs/{page.name}" for page in DOCS.glob("*.md")} - listed == set()


def test_pages_named_in_the_source_exist():
    sources = [
        path for name in SOURCE_FOLDERS for path in (CHECKOUT / name).rglob("*") if path.suffix in SOURCE_SUFFIXES
    ]
    broken = [
        f"{path.relative_to(CHECKOUT)}: {link}"
        for path in sources
        for link in re.findall(r"\bdocs/[\w/-]+\.md(?:#[\w-]+)?", path.read_text(encoding="utf-8"))
        if not resolves(link, CHECKOUT / "README.md")
    ]
    assert broken == []


def test_the_configuration_page_lists_every_setting_and_no_other():
    assert set(listed_defaults()) == set(dict(defaults(Settings())))


def test_the_configuration_page_gives_the_defaults():
    listed = listed_defaults()
    for key, value in defaults(Settings()):
        if value in (None, {}) or listed[key] == "the board's":
            continue
        text = f"{value:,g}" if isinstance(value, float) else str(value).replace(os.sep, "/")
        assert listed[key].partition(";")[0].strip("`").lower() == text.lower(), key
