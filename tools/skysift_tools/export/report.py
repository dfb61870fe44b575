"""The report for a search manager: one HTML file, with its map and pictures inside and no script."""

import base64
import time
from collections import Counter
from pathlib import Path
from typing import Any

from skysift.detections import PERSON
from skysift.geo.coverage import areas_m2
from skysift.geo.grid import Cover
from skysift.record.results import utc_text
from skysift_tools.export import formats
from skysift_tools.export.coordinates import written
from skysift_tools.export.record import Record
from skysift_tools.export.search import Feature, Search
from skysift_tools.export.sketch import examined_shares, sketch
from skysift_tools.pages import TEMPLATES

MOST_WIDE_PICTURES = 100  # about 4 MB, so that the file can still be sent by mail
MOST_THUMBNAILS = 1000


def report(search: Search) -> bytes:
    records = {record.name: record for record in search.records}
    features = sorted(search.features, key=_rank)
    finds = [_described(one, records[one["properties"]["flight"]], place, search) for place, one in enumerate(features)]
    standing = [find for find in finds if find["decision"] != "rejected"]
    covered_m2, flights = areas_m2(search.blocks), [_flight(record) for record in search.records]
    page = TEMPLATES.get_template("export/report.html").render(
        name=search.name,
        written_utc=utc_text(time.time()),
        not_cleared=formats.NOT_CLEARED,
        doubts=search.doubts,
        people=[find for find in standing if find["label"] == PERSON],
        others=[find for find in standing if find["label"] != PERSON],
        rejected=[find for find in finds if find["decision"] == "rejected"],
        verdicts=Counter(find["decision"] for find in finds if find["label"] == PERSON),
        unread_candidates=sum(flight["unread"] for flight in flights),
        examined_ha=covered_m2[Cover.EXAMINED] / 1e4,
        unverified_ha=covered_m2[Cover.UNVERIFIED] / 1e4,
        shares=[(area.name, *examined_shares(area, search.blocks)) for area in search.areas],
        flights=flights,
        map=sketch(search, finds),
    )
    return page.encode(errors="replace")


def _rank(feature: Feature) -> tuple[bool, bool, bool]:
    verdict = feature["properties"]["decision"]
    return verdict == "rejected", feature["properties"]["label"] != PERSON, verdict != "confirmed"


def _described(feature: Feature, record: Record, place: int, search: Search) -> dict[str, Any]:
    def inline(path: str | None, most: int) -> str | None:
        jpeg = record.picture(Path(path).name) if path and place < most else None
        return f"data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}" if jpeg else None

    properties, point = feature["properties"], feature["geometry"] and feature["geometry"]["coordinates"]
    mark = "C" * (properties["kind"] == "candidate") + str(properties["id"])
    return properties | {
        "mark": f"{search.records.index(record) + 1}-{mark}" if search.is_joined else mark,
        "title": formats.title(feature, search),
        "about": formats.circumstances(feature),
        "point": point,
        "written": written(*point[::-1]) if point else {},
        "thumbnail": inline(properties["thumbnail"], MOST_THUMBNAILS),
        "context": inline(properties["context"], MOST_WIDE_PICTURES) if properties["label"] == PERSON else None,
    }


def _flight(record: Record) -> dict[str, Any]:
    flight = record.flight
    statuses, candidates = list(flight.statuses), list(flight.candidates.values())
    times_s = [point.utc_s for line in list(flight.tracks) for point in (line[0], line[-1]) if point.utc_s]
    times_s += [find.utc_s for find in list(flight.finds.values()) if find.utc_s]
    watts = [status["power_w"] for status in statuses if status.get("power_w") is not None]
    return {
        "name": record.name,
        "span_utc": [utc_text(min(times_s)), utc_text(max(times_s))] if times_s else None,
        "finds": len(flight.finds),
        "unread": sum(not record.decision("candidate", one).verdict for one in candidates),
        "mean_w": sum(watts) / len(watts) if watts else None,
        "power_source": statuses[-1].get("power_source", "estimated") if statuses else None,
        "faults": list(dict.fromkeys(words.split(":")[0] for one in statuses for words in one.get("faults", ()))),
    }
