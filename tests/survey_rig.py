"""Rendered flights with true boxes in place of a detector, so that any wrong find or cell is the geometry's."""

from dataclasses import replace

import numpy as np

from skysift.assembly import build_surveyor
from skysift.detections import Objects
from skysift.frame import Frame, RgbPixels
from skysift.geo.earth import offset_ne_m
from skysift.geo.finds import Finds
from skysift.geo.ground import Plane
from skysift.poses import Poses
from skysift.record.entries import as_line, find_entry, from_line, read_find
from skysift.search.motion import MotionEstimator
from skysift.settings import Settings
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.recording import camera_settings, write_tlog
from skysift_tools.sim.render import Renderer
from skysift_tools.sim.tiles import TILE_PX

LABELS = ["person", "vehicle"]
SMALL = Camera((640, 360), hfov_deg=40.0, pitch_deg=-70.0, frames_per_s=3)


def surveyor_for(simulation, folder, height_map=None, **camera):
    write_tlog(folder / "flight.tlog", simulation)
    settings = Settings.model_validate({"camera": camera_settings(simulation.camera) | camera})
    poses = Poses(settings, folder / "flight.tlog")
    return build_surveyor(settings, poses.of, height_map)


class Snow:
    def paint(self, tile):
        return np.full((TILE_PX, TILE_PX, 3), 225, np.uint8)


def frames_of(simulation, is_blank=False):
    """Each frame, and its motion if that is known."""
    renderer, estimator = Renderer(simulation, Snow() if is_blank else None), MotionEstimator()
    for index, time_s in enumerate(simulation.frame_times_s.tolist()):
        frame = Frame(RgbPixels(renderer.picture(time_s)), index, time_s, "flight")
        motion = estimator.update(frame.pixels)
        yield frame, motion if motion.is_known else None


def true_objects(simulation, frame, shows, track_ids):
    """As with the tracker, whatever comes back into view has a new track."""
    boxes = [box for box in simulation.boxes_at(frame.time_s) if box.is_whole and shows(box.id, frame.time_s)]
    for true_id in track_ids.keys() - {box.id for box in boxes}:
        del track_ids[true_id]
    view, count, velocities_px_s = simulation.exposure(frame.time_s)[0], len(boxes), []
    for box in boxes:
        track_ids.setdefault(box.id, 100 * frame.index + box.id)
        places_ne_m = [simulation.world.actors[box.id - 1].place_at(frame.time_s + on_s) for on_s in (0, 0.1)]
        now_xy, soon_xy = view.pixels_xy(np.column_stack((places_ne_m, (0, 0))))
        velocities_px_s.append((soon_xy - now_xy) / 0.1)
    return Objects(
        np.array([box.box_xyxy for box in boxes]).reshape(-1, 4),
        np.full(count, 0.8),
        np.array([LABELS.index(box.label) for box in boxes], int),
        np.array([track_ids[box.id] for box in boxes], int),
        np.ones(count, bool),
        np.full(count, 2),
        np.full(count, 0.8),
        np.reshape(velocities_px_s, (-1, 2)),
    )


def finds_of(simulation, folder, shows=lambda true_id, time_s: True, is_blank=False, **camera):
    """The finds, and how many tracks they were made from."""
    surveyor, finds, track_ids, tracks = surveyor_for(simulation, folder, **camera), Finds(LABELS, 0.4), {}, set()
    for frame, motion in frames_of(simulation, is_blank):
        objects = true_objects(simulation, frame, shows, track_ids)
        finds.update(frame, objects, surveyor.site(frame, motion))
        tracks |= set(track_ids.values())
    finds.finish()
    return finds.all, len(tracks)


def finds_across_a_restart(simulation, folder, heights_m, shows=lambda true_id, time_s: True, is_blank=False):
    """An early frame is searched by one run and a late one by the next, each with its own idea of the height."""
    surveyor, frames, kept = surveyor_for(simulation, folder), list(frames_of(simulation, is_blank)), {}
    for (frame, _), height_m in zip((frames[1], frames[-2]), heights_m, strict=True):
        surveyor.start_over()
        site = replace(surveyor.site(frame, None), grounds=[Plane("rays", height_m, 0.15 * height_m)])
        (finds := Finds(LABELS, 0.4)).restore(kept.values())
        for find, _, _, appearance in finds.update(frame, true_objects(simulation, frame, shows, {}), site):
            kept[find.id] = read_find(from_line(as_line(find_entry("find", find, appearance))))
    return finds.all


def error_m(simulation, find, true_id):
    return float(np.hypot(*offset_ne_m(*simulation.lat_lon_deg(true_id), find.place.lat_deg, find.place.lon_deg)))
