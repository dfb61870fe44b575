"""A simulated flight as the files that a real one leaves, with the truth and the settings to search it."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from ruamel.yaml import YAML

from skysift_tools.sim import footage
from skysift_tools.sim.autopilot import COMPANION, Autopilot
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.simulation import Simulation
from skysift_tools.sim.truth import truth_geojson

VIDEO, STILLS, TLOG, TRUTH = "flight.mp4", "stills", "flight.tlog", "truth.geojson"
CONFIG, CALIBRATION, ELEVATION = "skysift.yaml", "calibration.yaml", "elevation.tif"
OUTPUTS = (VIDEO, STILLS, TLOG, TRUTH, CONFIG, CALIBRATION, ELEVATION)
TICK_S = 0.05
LOG_RUNS_ON_S = 1.0
LOGGED_RATES_HZ = {
    "SYSTEM_TIME": 1,
    "HOME_POSITION": 0.5,
    "GPS_RAW_INT": 2,
    "GLOBAL_POSITION_INT": 10,
    "ATTITUDE": 20,
    "GIMBAL_DEVICE_ATTITUDE_STATUS": 20,
    "DISTANCE_SENSOR": 10,
    "TERRAIN_REPORT": 2,
    "ALTITUDE": 2,
}
ELEVATION_STEP_DEG = 1 / 3600 / 3  # about 10 m
ELEVATION_MARGIN_M = 600.0


def record(
    simulation: Simulation,
    out: Path,
    times_s: np.ndarray,
    pictures_rgb: Iterable[np.ndarray],
    as_stills: bool = False,
    with_elevation: bool = False,
) -> list[str]:
    """Writes into a folder that holds none of OUTPUTS. Returns the arguments for `skysift run` there."""
    camera = simulation.camera
    config: dict[str, Any] = {"camera": camera_settings(camera, as_stills)}
    if camera.distortion:
        write_calibration(out / CALIBRATION, camera)
    if with_elevation:
        config["elevation"] = ELEVATION
        write_elevation(out / ELEVATION, simulation)
    YAML().dump(config, out / CONFIG)
    write_tlog(out / TLOG, simulation)
    (out / TRUTH).write_text(json.dumps(truth_geojson(simulation, times_s)) + "\n")
    if as_stills:
        footage.write_stills(out / STILLS, pictures_rgb, times_s, simulation)
        return [STILLS, "--config", CONFIG]
    footage.write_video(out / VIDEO, pictures_rgb, camera.size_wh, camera.frames_per_s)
    return [VIDEO, "--pose", TLOG, "--config", CONFIG]


def camera_settings(camera: Camera, is_tagged: bool = False) -> dict[str, float | str]:
    """skysift's `camera` section. A gimbal, or a photograph's tags, give the angles themselves."""
    settings: dict[str, float | str] = (
        {"calibration": CALIBRATION} if camera.distortion else {"hfov_deg": camera.hfov_deg}
    )
    if not (camera.gimbal or is_tagged):
        settings |= {"pitch_deg": camera.pitch_deg, "yaw_deg": camera.yaw_deg, "roll_deg": camera.roll_deg}
    return settings if is_tagged else settings | {"delay_s": camera.delay_s}


def telemetry(simulation: Simulation) -> Iterator[tuple[float, bytes]]:
    """Each packet that a companion with every stream turned on would get, and the flight's time then."""
    autopilot = Autopilot(simulation, (COMPANION,))
    for name, rate_hz in LOGGED_RATES_HZ.items():
        autopilot.set_interval(COMPANION, name, 1 / rate_hz)
    for time_s in np.arange(0, simulation.flight.duration_s + LOG_RUNS_ON_S, TICK_S).tolist():
        for packet in autopilot.transmit(COMPANION, time_s):
            yield time_s, packet


def write_tlog(path: Path, simulation: Simulation) -> None:
    with path.open("wb") as file:
        for time_s, packet in telemetry(simulation):
            file.write(round((simulation.flight.start_unix_s + time_s) * 1e6).to_bytes(8, "big") + packet)


def write_calibration(path: Path, camera: Camera) -> None:
    (width, height), focal_px = camera.size_wh, camera.focal_px
    storage = cv2.FileStorage(".yaml", cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    storage.write("image_width", width)
    storage.write("image_height", height)
    # OpenCV counts from the middle of the first pixel.
    storage.write(
        "camera_matrix", np.array([(focal_px, 0, (width - 1) / 2), (0, focal_px, (height - 1) / 2), (0, 0, 1)])
    )
    storage.write("distortion_coefficients", np.array([camera.distortion or (0,) * 5], float))
    path.write_text(storage.releaseAndGetString())


def write_elevation(path: Path, simulation: Simulation) -> None:
    """A GeoTIFF of heights above sea level, under the flight and the launch point."""
    import rasterio

    home, places_ne_m = simulation.flight.home, np.vstack((simulation.flight.positions_ned_m[:, :2], (0, 0)))
    corners_ne_m = places_ne_m.min(0) - ELEVATION_MARGIN_M, places_ne_m.max(0) + ELEVATION_MARGIN_M
    (south_deg, west_deg), (north_deg, east_deg) = home.lat_lon_deg(corners_ne_m)
    step_deg = ELEVATION_STEP_DEG
    lons_deg, lats_deg = np.meshgrid(
        np.arange(west_deg + step_deg / 2, east_deg, step_deg),
        np.arange(north_deg - step_deg / 2, south_deg, -step_deg),
    )
    heights_m = home.alt_amsl_m + simulation.world.terrain.height_m(home.place_ne_m(lats_deg, lons_deg))
    transform = rasterio.Affine(step_deg, 0, west_deg, 0, -step_deg, north_deg)
    with rasterio.open(path, "w", "GTiff", *heights_m.shape[::-1], 1, "EPSG:4326", transform, "float32") as file:
        file.write(heights_m.astype(np.float32), 1)
