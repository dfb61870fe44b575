"""Rendered pictures as a video, or as photographs tagged the way DJI's are."""

import math
from collections.abc import Iterable
from datetime import datetime, timezone
from pathlib import Path

import av
import numpy as np
from PIL import ExifTags, Image

from skysift_tools.sim import rotation
from skysift_tools.sim.instruments import Instruments
from skysift_tools.sim.simulation import Simulation

FILM_DIAGONAL_MM = math.hypot(36, 24)
XMP = (
    '<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">'
    '<rdf:Description rdf:about="" xmlns:drone-dji="http://www.dji.com/drone-dji/1.0/" {}/></rdf:RDF></x:xmpmeta>'
)


def write_video(path: Path, pictures_rgb: Iterable[np.ndarray], size_wh: tuple[int, int], frames_per_s: int) -> None:
    """H.264, whose sides must be even."""
    with av.open(str(path.resolve()), "w") as video:
        # One thread, or the pictures would differ with the number of cores.
        stream = video.add_stream("libx264", frames_per_s, {"preset": "superfast", "crf": "20", "threads": "1"})
        stream.codec_context.width, stream.codec_context.height = size_wh
        stream.codec_context.pix_fmt = "yuv420p"
        for picture_rgb in pictures_rgb:
            # A copy of each picture would fragment the heap, by hundreds of MB in a long flight.
            video.mux(stream.encode(av.VideoFrame.from_numpy_buffer(np.ascontiguousarray(picture_rgb), "rgb24")))
        video.mux(stream.encode())


def write_stills(folder: Path, pictures_rgb: Iterable[np.ndarray], times_s: np.ndarray, simulation: Simulation) -> None:
    """The tags hold what the autopilot believed at the exposure."""
    folder.mkdir()
    instruments, digits = Instruments(simulation), max(4, len(str(len(times_s))))
    for number, (picture_rgb, time_s) in enumerate(zip(pictures_rgb, times_s - simulation.camera.delay_s, strict=True)):
        tags = _dji_tags(simulation, instruments, time_s)
        xmp = XMP.format(" ".join(f'drone-dji:{name}="{value:+.8f}"' for name, value in tags.items())).encode()
        path = folder / f"DJI_{number + 1:0{digits}}.JPG"
        Image.fromarray(picture_rgb).save(path, quality=92, exif=_exif(simulation, tags, time_s), xmp=xmp)


def _dji_tags(simulation: Simulation, instruments: Instruments, time_s: float) -> dict[str, float]:
    camera, home = simulation.camera, simulation.flight.home
    position_ned_m, flight_rad = instruments.position_ned_m(time_s), instruments.attitude_rad(time_s)
    gimbal_rad = (
        instruments.gimbal_rad(time_s) if camera.gimbal else rotation.angles_rad(camera.ned_from_camera(flight_rad))
    )
    lat_deg, lon_deg = home.lat_lon_deg(position_ned_m[:2])
    return {
        "GpsLatitude": lat_deg,
        "GpsLongitude": lon_deg,
        "AbsoluteAltitude": home.alt_amsl_m - position_ned_m[2],
        "RelativeAltitude": -position_ned_m[2],
        "CalibratedFocalLength": camera.focal_px,
    } | {
        f"{part}{axis}Degree": math.degrees(rotation.wrapped_rad(angle_rad))
        for part, angles_rad in (("Gimbal", gimbal_rad), ("Flight", flight_rad))
        for axis, angle_rad in zip(("Roll", "Pitch", "Yaw"), angles_rad, strict=True)
    }


def _exif(simulation: Simulation, tags: dict[str, float], time_s: float) -> Image.Exif:
    camera, gps, exif = simulation.camera, ExifTags.GPS, Image.Exif()
    taken = datetime.fromtimestamp(simulation.flight.start_unix_s + time_s, timezone.utc)
    exif[ExifTags.Base.Make], exif[ExifTags.Base.Model] = "skysift", "sim"
    exif[ExifTags.IFD.Exif] = {
        ExifTags.Base.DateTimeOriginal: f"{taken:%Y:%m:%d %H:%M:%S}",
        ExifTags.Base.OffsetTimeOriginal: "+00:00",
        ExifTags.Base.FocalLengthIn35mmFilm: round(camera.focal_px * FILM_DIAGONAL_MM / math.hypot(*camera.size_wh)),
        ExifTags.Base.ExifImageWidth: camera.size_wh[0],
        ExifTags.Base.ExifImageHeight: camera.size_wh[1],
    }
    exif[ExifTags.IFD.GPSInfo] = {
        gps.GPSLatitudeRef: "N" if tags["GpsLatitude"] >= 0 else "S",
        gps.GPSLatitude: _degrees_minutes_seconds(tags["GpsLatitude"]),
        gps.GPSLongitudeRef: "E" if tags["GpsLongitude"] >= 0 else "W",
        gps.GPSLongitude: _degrees_minutes_seconds(tags["GpsLongitude"]),
        gps.GPSAltitudeRef: int(tags["AbsoluteAltitude"] < 0),
        gps.GPSAltitude: round(abs(float(tags["AbsoluteAltitude"])), 3),
    }
    return exif


def _degrees_minutes_seconds(degrees: float) -> tuple[float, float, float]:
    minutes, seconds = divmod(abs(float(degrees)) * 3600, 60)
    return *divmod(minutes, 60), round(seconds, 4)
