"""`skysift export`, read back as other programs would."""

import csv
import io
import json
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from link_rig import HERE, find
from skysift.geo.find import Place
from skysift.geo.grid import BLOCK_CELLS, Block, Cover, cell_deg, cell_xy
from skysift.record.entries import as_line, block_entry, find_entry
from skysift.record.folder import EXPORT, LOG, RECORD
from skysift_tools.export.boundary import Area
from skysift_tools.export.formats import WRITERS
from skysift_tools.export.search import open_search
from skysift_tools.export.sketch import SHARE_SHEET_BLOCKS, examined_shares

BLOCK_XY = [int(cell) // BLOCK_CELLS for cell in cell_xy(HERE.lat_deg, HERE.lon_deg)]
CELLS = np.full((16, 16), Cover.EXAMINED, np.uint8)
CELLS[4:8, 4:8], CELLS[15] = Cover.NONE, Cover.UNVERIFIED


def write_record(out, *finds):
    entries = [
        {"kind": "start", "format_version": 1, "search": None, "source": "a.mp4"},
        *(find_entry("find", one) for one in finds),
        find_entry("candidate", find(1, score=0.3)),
        *(
            {
                "kind": "track",
                "lat_deg": 47.39 + step / 1000,
                "lon_deg": 8.54,
                "alt_amsl_m": 500,
                "utc_s": 1.8e9 + step,
                "is_first": not step,
            }
            for step in range(3)
        ),
        *(block_entry(Block(BLOCK_XY[0] + step, BLOCK_XY[1], CELLS)) for step in range(2)),
    ]
    (out / RECORD).mkdir(parents=True, exist_ok=True)
    (out / RECORD / LOG).write_bytes(b"".join(map(as_line, entries)) + b'{"kind":"fi')


@pytest.fixture
def exported(skysift, tmp_path):
    write_record(
        tmp_path / "out", find(1, "vehicle"), find(2, utc_s=1.8e9), find(3, place=Place(47.5, 8.5)), find(4, place=None)
    )
    outcome = skysift("export", "out")
    assert (
        outcome.status == 0
        and "1 of them have no position" in outcome.stdout
        and "did not reach its end" in outcome.stdout
    )
    return tmp_path / "out" / EXPORT


def test_geojson_has_finds_track_and_coverage_with_its_gaps(exported):
    *finds, track, examined, unverified = json.loads((exported / "search.geojson").read_text())["features"]
    assert [(one["properties"]["id"], one["properties"]["position"]) for one in finds] == [
        (2, "ground"),
        (3, "aircraft"),
        (4, "unknown"),
        (1, "ground"),
    ]
    assert finds[0]["geometry"]["coordinates"] == [HERE.lon_deg, HERE.lat_deg] and finds[2]["geometry"] is None
    assert len(track["geometry"]["coordinates"]) == 3
    assert (examined["properties"]["verified"], unverified["properties"]["verified"]) == (True, False)
    (rings,) = examined["geometry"]["coordinates"]
    cells = [np.column_stack(cell_xy(*np.array(ring).T[::-1])) - np.multiply(BLOCK_XY, BLOCK_CELLS) for ring in rings]
    # Cells count southwards, so a ring that is anticlockwise on the map has a negative area here.
    areas = [np.sum(ring[:-1, 0] * ring[1:, 1] - ring[1:, 0] * ring[:-1, 1]) / 2 for ring in cells]
    assert areas == pytest.approx([-32 * 15, 16, 16], abs=0.2) and cells[0].min(0) == pytest.approx((0, 0), abs=0.01)


def test_kml_gpx_and_csv_put_the_finds_in_the_same_place(exported):
    marks = ElementTree.parse(exported / "search.kml").findall(".//{*}Folder/{*}Placemark")
    assert marks[0].findtext(".//{*}Point/{*}coordinates") == "8.5455940,47.3977420" and len(marks) == 4
    assert "aircraft" in marks[1].findtext("{*}name") and marks[1].find(".//{*}LineString") is None
    gpx = ElementTree.parse(exported / "search.gpx")
    assert (
        gpx.find("{*}wpt").attrib == {"lat": "47.3977420", "lon": "8.5455940"} and len(gpx.findall(".//{*}trkpt")) == 3
    )
    assert gpx.findtext("{*}wpt/{*}time") == "2027-01-15T08:00:00Z" and "Find 4" in gpx.findtext("{*}metadata/{*}desc")
    rows = list(csv.DictReader((exported / "search.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["id"], row["latitude"], row["error_m"]) for row in rows[:3]] == [
        ("2", "47.397742", "3.2"),
        ("3", "47.5", ""),
        ("4", "", ""),
    ]


def test_candidates_come_on_request_and_an_earlier_export_is_kept(exported, skysift):
    assert skysift("export", "out", "--candidates", "--format", "csv").status == 0
    assert "candidate,1,person,0.3" in (exported / "search.csv").read_text()
    assert "candidate" not in (exported / "earlier-1/search.csv").read_text()


@given(st.sampled_from(["", "=", "+", "-", "@", " =", "\t", "a;=", "<img src=x>", "]]>", "\udcff"]), st.text())
def test_any_name_stays_text(tmp_path, start, rest):
    write_record(tmp_path, find(1, start + rest, source=start + rest, place=Place(-33.9, -70.6, 3.0, "rays")))
    files = {name: write(open_search(tmp_path)) for name, write in WRITERS.items()}
    assert json.loads(files["geojson"])["features"][0]["properties"]["source"] == start + rest
    assert not any("<" in (one.text or "") for one in ElementTree.fromstring(files["kml"]).iter())
    assert len(ElementTree.fromstring(files["gpx"]).findall("{*}wpt")) == 1
    (row,) = csv.DictReader(io.StringIO(files["csv"].decode("utf-8-sig"), newline=""))
    assert row["latitude"] == "-33.9"
    assert not any(
        cell.strip().startswith(tuple("=+-@")) for key in ("label", "source") for cell in row[key].split(";")
    )


def test_a_folder_with_no_record_is_refused(skysift, tmp_path):
    skysift("export", tmp_path).assert_refused("no flight record")
    (tmp_path / "notes.txt").write_text("words")
    skysift("export", "notes.txt").assert_refused("not a flight record")


def test_an_area_over_several_sheets_counts_each_cell_once():
    (x, y), count = BLOCK_XY, 2 * SHARE_SHEET_BLOCKS + 5
    blocks = [Block(x + step, y, CELLS) for step in range(-3, count + 3)]
    corners = (x, y), (x, y + 2), (x + count, y + 2), (x + count, y), (x, y)
    ring = [cell_deg(BLOCK_CELLS * east, BLOCK_CELLS * south)[::-1] for east, south in corners]
    assert examined_shares(Area("A", [ring]), blocks) == pytest.approx((224 / 512, 16 / 512))
