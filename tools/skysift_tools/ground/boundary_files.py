"""Search boundaries from GeoJSON, KML, KMZ and GPX files."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import ElementTree

from skysift.errors import UsageError, unreadable
from skysift_tools.export.boundary import Area

MOST_BYTES = 20_000_000
MOST_POINTS = 200_000
MOST_NAME_CHARS = 80
SCHEMA_LOCATION = re.compile(rb'xsi:schemaLocation="[^"]*"')  # ArcGIS writes it without declaring xsi
CURE = "Save the area as GeoJSON, KML, KMZ or GPX, in WGS 84 degrees."

Shape = tuple[Any, list[Any], bool]  # a name, rings of longitude and latitude, and whether it was drawn as an area


def read_areas(content: bytes, name: str) -> list[Area]:
    """Lines count, closed, only in a file with no polygon: beside polygons they are roads and tracks."""
    if not content.strip():
        raise UsageError(f"{name} is empty. {CURE}")
    try:
        shapes = [shape for document in _documents(content, name) for shape in _shapes(document)]
        shapes = [shape for shape in shapes if shape[2]] or shapes
        areas = [
            Area(str(title or name).strip()[:MOST_NAME_CHARS], [_ring(one, name) for one in rings])
            for title, rings, _ in shapes
        ]
    except (
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RuntimeError,
        ParseError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise UsageError(f"Cannot read {name} as a boundary ({error}). {CURE}") from None
    areas = [Area(area.name, [ring for ring in area.rings if ring]) for area in areas if area.rings and area.rings[0]]
    if not areas:
        raise UsageError(f"{name} holds no area, and no line of three points or more. {CURE}")
    if sum(len(ring) for area in areas for ring in area.rings) > MOST_POINTS:
        raise UsageError(f"{name} has over {MOST_POINTS:,} points. Save only the search area, or simplify it.")
    return areas


def read_file(path: Path) -> list[Area]:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise too_large(path.name)
        return read_areas(path.read_bytes(), path.name)
    except OSError as error:
        raise unreadable(error, path) from None


def too_large(name: str) -> UsageError:
    return UsageError(f"{name} is over {MOST_BYTES // 10**6} MB. Save only the search area in it.")


def _documents(content: bytes, name: str) -> list[bytes]:
    if not content.startswith(b"PK"):
        return [content]
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = [one for one in archive.infolist() if re.search(r"(?i)(^|/)(?!\._)[^/]*\.kml$", one.filename)]
        if sum(one.file_size for one in members) > MOST_BYTES:
            raise too_large(name)
        return [archive.read(one) for one in members]


def _shapes(document: bytes) -> Iterator[Shape]:
    if document.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<"):
        return _xml_shapes(ElementTree.fromstring(SCHEMA_LOCATION.sub(b"", document.lstrip())))
    return _json_shapes(json.loads(document), None)


def _json_shapes(node: Any, title: Any) -> Iterator[Shape]:
    if isinstance(node, list):
        for child in node:
            yield from _json_shapes(child, title)
    elif node:
        properties = {key.lower(): value for key, value in (node.get("properties") or {}).items()}
        if properties.get("kind") in ("coverage", "track"):  # of our own export
            return
        title, kind = properties.get("title") or properties.get("name") or title, node.get("type", "")
        for key in ("features", "geometry", "geometries"):
            yield from _json_shapes(node.get(key), title)
        if kind.endswith(("Polygon", "LineString")):
            for part in node["coordinates"] if kind.startswith("Multi") else [node["coordinates"]]:
                yield (title, part, True) if kind.endswith("Polygon") else (title, [part], False)


def _xml_shapes(root: Element) -> Iterator[Shape]:
    for mark in root.iterfind(".//{*}Placemark"):
        for polygon in mark.iterfind(".//{*}Polygon"):
            sides = (polygon.findall(f"{{*}}{side}BoundaryIs//{{*}}coordinates") for side in ("outer", "inner"))
            yield mark.findtext("{*}name"), [_kml_points(ring) for side in sides for ring in side], True
        for line in (*mark.iterfind(".//{*}LineString/{*}coordinates"), *mark.iterfind("{*}LinearRing/{*}coordinates")):
            yield mark.findtext("{*}name"), [_kml_points(line)], False
        for track in mark.iterfind(".//{*}Track"):
            yield mark.findtext("{*}name"), [[(one.text or "").split() for one in track.iterfind("{*}coord")]], False
    for tag in ("trk", "rte"):
        for way in root.iterfind(f"{{*}}{tag}"):
            points = [(point.attrib["lon"], point.attrib["lat"]) for point in way.iterfind(f".//{{*}}{tag}pt")]
            yield way.findtext("{*}name"), [points], False


def _kml_points(coordinates: Element) -> list[list[str]]:
    points = [point.split(",") for point in re.sub(r"\s*,\s*", ",", coordinates.text or "").split()]
    if odd := next((point for point in points if len(point) > 3), None):
        raise ValueError(f"{','.join(odd)[:40]} is not longitude,latitude")
    return points


def _ring(points: list[Any], name: str) -> list[list[float]]:
    """Closed; or empty, if it encloses nothing."""
    ring = [[float(point[0]), float(point[1])] for point in points]
    if stray := next((point for point in ring if not (abs(point[0]) <= 180 and abs(point[1]) <= 90)), None):
        raise UsageError(f"{name} has the point {stray[0]}, {stray[1]}, which is no longitude and latitude. {CURE}")
    return ring + ring[:1] * (ring[0] != ring[-1]) if len(set(map(tuple, ring))) >= 3 else []
