"""GeoJSON, KML, GPX and CSV. Whatever is in a name stays text in each of them."""

import csv
import html
import io
import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np

from skysift.detections import PERSON
from skysift.geo.earth import moved_deg
from skysift.geo.grid import Cover
from skysift.record.results import FORMAT_VERSION, utc_text
from skysift_tools.export.outlines import coverage_polygons
from skysift_tools.export.search import Feature, Search
from skysift_tools.extras import ground_extra

NOT_CLEARED = "Examined is not cleared: nobody under trees or a roof is seen, and the model misses people."
COVER_NAMES = {Cover.EXAMINED: "Examined", Cover.UNVERIFIED: "Examined at a guessed height (unverified)"}
COVER_STYLES = {
    Cover.EXAMINED: {"fill": "#3cb43c", "fill-opacity": 0.4, "stroke-opacity": 0},
    Cover.UNVERIFIED: {"fill": "#ffaa00", "fill-opacity": 0.25, "stroke-opacity": 0},
}
CSV_FIELDS = (
    *("kind", "id", "label", "score", "latitude", "longitude", "position", "error_m", "height_source", "moving"),
    *("utc", "source", "frame", "time_s", "thumbnail", "context", "decision", "note", "flight"),
)
KML_COLOURS = {
    PERSON: "c846ff",
    "other": "ffdc00",
    "EXAMINED": "3cb43c",
    "UNVERIFIED": "00aaff",
    "track": "ffffff",
    "rejected": "888888",
    "boundary": "0000ff",
}  # BGR
CIRCLE_RAD = np.linspace(0, 2 * np.pi, 25)
NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
FORMULA = re.compile(r"^(?=\s*[=+\-@])|^(?=[\t\r])")
AFTER_SEPARATOR = re.compile(r"(?<=[;\t])(?=\s*[=+\-@])")  # where a spreadsheet set for semicolons starts a cell


def geojson(search: Search) -> bytes:
    features = [
        feature
        | {"properties": feature["properties"] | {"title": title(feature, search), "description": _about(feature)}}
        for feature in search.features
    ]
    covers = [_cover_feature(cover, "MultiPolygon", polygons) for cover, polygons in search.coverage.items()]
    return _collection([*features, *_track_features(search), *covers, *(area.as_feature() for area in search.areas)])


def caltopo(search: Search) -> bytes:
    """Track and coverage alone, as the plainest shapes: no holes, no multipolygons and no empty geometry."""
    covers = [
        _cover_feature(cover, "Polygon", polygon, COVER_STYLES[cover])
        for cover, polygons in coverage_polygons(search.blocks, with_holes=False).items()
        for polygon in polygons
    ]
    return _collection([*_track_features(search), *covers])


def kml(search: Search) -> bytes:
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _add(root, "Document", name=html.escape(search.name), description=NOT_CLEARED)
    for name, bgr in KML_COLOURS.items():
        style = ElementTree.SubElement(document, "Style", id=name)
        _add(style, "IconStyle", color=f"ff{bgr}")
        _add(style, "LineStyle", color=f"ff{bgr}")
        _add(style, "PolyStyle", color=f"50{bgr}")
    finds = _add(document, "Folder", name="Finds")
    for feature in search.features:
        properties = feature["properties"]
        # Google Earth reads a description as HTML, and a name too in its balloon.
        mark = _add(
            finds, "Placemark", name=html.escape(title(feature, search)), description=html.escape(_about(feature))
        )
        style_id = PERSON if properties["label"] == PERSON else "other"
        _add(mark, "styleUrl").text = "#rejected" if properties["decision"] == "rejected" else f"#{style_id}"
        if feature["geometry"]:
            shapes, (lon_deg, lat_deg) = _add(mark, "MultiGeometry"), feature["geometry"]["coordinates"]
            _add(shapes, "Point", coordinates=_coordinates([(lon_deg, lat_deg)]))
            if radius_m := properties["error_m"]:
                circle_deg = moved_deg(lat_deg, lon_deg, radius_m * np.cos(CIRCLE_RAD), radius_m * np.sin(CIRCLE_RAD))
                circle = np.column_stack(circle_deg[::-1]).tolist()
                _add(shapes, "LineString", tessellate=1, coordinates=_coordinates(circle))
    lines = [(one["properties"]["title"], "#track", one["geometry"]["coordinates"]) for one in _track_features(search)]
    for name, style_url, line in lines + [
        (area.name, "#boundary", ring) for area in search.areas for ring in area.rings
    ]:
        mark = _add(document, "Placemark", name=html.escape(name), styleUrl=style_url)
        _add(mark, "LineString", tessellate=1, coordinates=_coordinates(line))
    for cover, polygons in search.coverage.items():
        mark = _add(document, "Placemark", name=COVER_NAMES[cover], description=NOT_CLEARED, styleUrl=f"#{cover.name}")
        shapes = _add(mark, "MultiGeometry")
        for rings in polygons:
            polygon = _add(shapes, "Polygon")
            for index, ring in enumerate(rings):
                _add(
                    _add(polygon, "innerBoundaryIs" if index else "outerBoundaryIs"),
                    "LinearRing",
                    coordinates=_coordinates(ring),
                )
    return ElementTree.tostring(root, "utf-8", xml_declaration=True)


def gpx(search: Search) -> bytes:
    root = Element("gpx", version="1.1", creator="skysift", xmlns="http://www.topografix.com/GPX/1/1")
    unplaced = "; ".join(
        f"{title(one, search)}{' Note: ' * bool(one['properties']['note'])}{one['properties']['note']}"
        for one in search.features
        if not one["geometry"]
    )
    _add(root, "metadata", name=search.name, desc=f"Not shown: {unplaced}" if unplaced else None)
    for feature in search.features:
        if feature["geometry"]:
            properties, (lon_deg, lat_deg) = feature["properties"], feature["geometry"]["coordinates"]
            point = _add(
                root,
                "wpt",
                time=properties["utc"],
                name=title(feature, search),
                desc=_about(feature),
                type=properties["label"],
            )
            point.attrib |= {"lat": f"{lat_deg:.7f}", "lon": f"{lon_deg:.7f}"}
    for name, lines in search.tracks:
        whole = _add(root, "trk", name=name)
        for track in lines:
            segment = _add(whole, "trkseg")
            for lat_deg, lon_deg, alt_amsl_m, utc_s in track:
                _add(segment, "trkpt", ele=alt_amsl_m, time=utc_text(utc_s)).attrib |= {
                    "lat": f"{lat_deg:.7f}",
                    "lon": f"{lon_deg:.7f}",
                }
    return ElementTree.tostring(root, "utf-8", xml_declaration=True)


def table(search: Search) -> bytes:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, CSV_FIELDS, extrasaction="ignore")
    writer.writeheader()
    for feature in search.features:
        lon_deg, lat_deg = feature["geometry"]["coordinates"] if feature["geometry"] else (None, None)
        row = feature["properties"] | {"latitude": lat_deg, "longitude": lon_deg}
        writer.writerow({key: _no_formula(value) if isinstance(value, str) else value for key, value in row.items()})
    return text.getvalue().encode("utf-8-sig", "replace")


def report(search: Search) -> bytes:
    with ground_extra("The report"):
        from skysift_tools.export import report
    return report.report(search)


WRITERS: dict[str, Callable[[Search], bytes]] = {
    "geojson": geojson,
    "kml": kml,
    "gpx": gpx,
    "csv": table,
    "caltopo": caltopo,
    "html": report,
}


def title(feature: Feature, search: Search) -> str:
    """The decision comes first, as a handheld GPS cuts names short."""
    properties = feature["properties"]
    doubt = {"aircraft": " (aircraft's position)", "unknown": " (position unknown)"}.get(properties["position"], "")
    verdict = f"{properties['decision'].upper()} " if properties["decision"] else ""
    what = f"{properties['kind'].title()} {properties['id']}: {properties['label']} {properties['score']:.0%}"
    return verdict + what + doubt + f" [{properties['flight']}]" * search.is_joined


def circumstances(feature: Feature) -> str:
    properties = feature["properties"]
    is_guessed = properties["height_source"] == "home"
    where = {
        "ground": f"Within {math.ceil(properties['error_m'] or 0)} m{', height guessed' * is_guessed}. ",
        "aircraft": "This is where the aircraft was, as the camera's aim or height was unknown. ",
    }.get(properties["position"], "")
    at = "" if properties["time_s"] is None else " at {}:{:02}".format(*divmod(int(properties["time_s"]), 60))
    return f"{where}{'It was moving. ' * properties['moving']}Seen in {properties['source'] or 'the video'}{at}."


def _about(feature: Feature) -> str:
    note = feature["properties"]["note"]
    return circumstances(feature) + (f" Note: {note}" if note else "")


def _track_features(search: Search) -> list[Feature]:
    return [
        {
            "type": "Feature",
            "geometry": {"type": "LineString", "coordinates": [[point.lon_deg, point.lat_deg] for point in line]},
            "properties": {"kind": "track", "title": name},
        }
        for name, lines in search.tracks
        for line in lines
        if len(line) > 1
    ]


def _cover_feature(cover: Cover, shape: str, coordinates: Any, style: Mapping[str, Any] | None = None) -> Feature:
    about = {"verified": cover is Cover.EXAMINED, "title": COVER_NAMES[cover], "description": NOT_CLEARED}
    properties = {"kind": "coverage", **about, **(style or {})}
    return {"type": "Feature", "geometry": {"type": shape, "coordinates": coordinates}, "properties": properties}


def _collection(features: list[Feature]) -> bytes:
    return json.dumps({"type": "FeatureCollection", "format_version": FORMAT_VERSION, "features": features}).encode()


def _add(parent: Element, tag: str, **texts: Any) -> Element:
    element = ElementTree.SubElement(parent, tag)
    for name, text in texts.items():
        if text is not None:
            ElementTree.SubElement(element, name).text = NOT_IN_XML.sub("?", str(text))
    return element


def _coordinates(points_deg: Iterable[Sequence[float]]) -> str:
    return " ".join(f"{lon_deg:.7f},{lat_deg:.7f}" for lon_deg, lat_deg in points_deg)


def _no_formula(text: str) -> str:
    return AFTER_SEPARATOR.sub("'", FORMULA.sub("'", text, count=1)).replace("\0", "?")
