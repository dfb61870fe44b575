"""`sift` looks at a tenth of the pixels. These flights try to slip a 12-pixel person past it."""

import cv2
import numpy as np
import pytest

from patches import ground, make_engine, rows_at, still, video_frame, with_patches
from skysift.geo.finds import Finds

SIZE_WH = (960, 540)
LAND = cv2.addWeighted(ground(2000, 2000), 0.6, cv2.resize(ground(250, 250, 3), (2000, 2000)), 0.5, 0)
WATER = np.full_like(LAND, 60)
OTHER_LAND = np.ascontiguousarray(LAND[::-1, ::-1])
any_rate = pytest.mark.parametrize("rate_hz", [2, 10, 30])


def camera(x=1000, y=1000, turn_deg=0, zoom=1):
    """From the land's pixels to the picture's."""
    warp = cv2.getRotationMatrix2D((x, y), turn_deg, zoom)
    warp[:, 2] += SIZE_WH[0] / 2 - x, SIZE_WH[1] / 2 - y
    return warp


def view(land=LAND, size_wh=SIZE_WH, light=0, **pose):
    warp = camera(**pose)
    return cv2.add(cv2.warpAffine(land, warp, size_wh), (light, light, light, 0)), warp


FLIGHTS = {
    "hover": lambda t: view(),
    "forward": lambda t: view(y=1100 - 130 * t),
    "sideways": lambda t: view(x=900 + 130 * t),
    "fast yaw": lambda t: view(turn_deg=90 * t),
    "climb": lambda t: view(zoom=1.2 - 0.15 * t),
    "exposure jump": lambda t: view(light=60 * (t >= 0.5)),
    "water": lambda t: view(WATER),
    "blank frames": lambda t: view(WATER if 0.4 < t < 0.7 else LAND),
    "scene cut": lambda t: view(OTHER_LAND if t < 0.5 else LAND),
    "new frame size": lambda t: view(size_wh=(640, 480) if t < 0.5 else SIZE_WH),
}


def time_of_find_s(flight, rate_hz, place_xy, shown_from_s, seconds):
    engine, finds = make_engine("sift"), Finds(["person"], 0.45)
    for index in range(round(seconds * rate_hz) + 1):
        picture, warp = flight(index / rate_hz)
        x, y = np.rint(warp @ (*place_xy, 1)).astype(int)
        person = [(x, y, x + 5, y + 12)] * (index / rate_hz >= shown_from_s)
        frame = video_frame(with_patches(picture, person), index, rate_hz)
        if finds.update(frame, engine.step(frame).objects):
            return frame.time_s
    return np.inf


@any_rate
@pytest.mark.parametrize("name", FLIGHTS)
def test_someone_who_steps_out_is_a_find_within_half_a_second(name, rate_hz):
    # At 2 frames a second, the two sightings of a find take the whole half second.
    for shown_from_s in (1.0,) if rate_hz == 2 else (0.9, 1.0, 1.1):
        found_s = time_of_find_s(FLIGHTS[name], rate_hz, (1100, 950), shown_from_s, 1.7)
        assert shown_from_s <= found_s <= shown_from_s + 0.5 + 1e-6


@any_rate
@pytest.mark.parametrize(
    ("flight", "places_xy"),
    [
        (lambda t: view(y=1200 - 200 * t), [(525 + 105 * n, 900 - 17 * n) for n in range(10)]),
        (lambda t: view(x=1200 - 200 * t), [(690 - 17 * n, 735 + 57 * n) for n in range(10)]),
        (lambda t: view(turn_deg=70 * t), [(1000, 600), (950, 1420), (1100, 680)]),
        (lambda t: view(zoom=1.3 - 0.25 * t), [(1000, 740), (570, 1000), (1420, 1230)]),
    ],
    ids=["forward", "sideways", "fast yaw", "climb"],
)
def test_everyone_still_who_comes_into_view_is_found(flight, places_xy, rate_hz):
    def count_finds(policy):
        engine, finds = make_engine(policy), Finds(["person"], 0.45)
        for index in range(2 * rate_hz + 1):
            picture, warp = flight(index / rate_hz)
            corners = np.rint(np.column_stack((places_xy, np.ones(len(places_xy)))) @ warp.T).astype(int)
            frame = video_frame(with_patches(picture, [(x, y, x + 5, y + 12) for x, y in corners]), index, rate_hz)
            finds.update(frame, engine.step(frame).objects)
        return len(finds.by_track)

    # A turn of 35 degrees between frames loses the motion, and with it some second sightings, under any policy.
    assert count_finds("sift") == (count_finds("whole") if rate_hz == 2 else len(places_xy))


def test_a_run_of_large_objects_does_not_coarsen_the_ground_after_it():
    large = [(x, y, x + 150, y + 90) for x in (600, 900, 1200) for y in (950, 1150, 1350)]
    land, engine = with_patches(LAND, [*large, (1000, 700, 1005, 712)]), make_engine("sift")
    for index in range(25):
        picture, warp = view(land, y=1200 - 14 * index)
        objects = engine.step(video_frame(picture, index)).objects
    assert len(rows_at(objects, (*warp @ (1000, 700, 1), *warp @ (1005, 712, 1)))) == 1


@pytest.mark.parametrize("place_xy", [(20, 10), (1600, 897), (3100, 1700)])
def test_a_lone_person_in_a_photograph_after_one_of_large_people(place_xy):
    field, engine, (x, y) = ground(3200, 1800), make_engine("sift"), place_xy
    engine.step(still(with_patches(field, [(x, 500, x + 40, 600) for x in (300, 1200, 2000)])))
    objects = engine.step(still(with_patches(field, [(x, y, x + 5, y + 12)]))).objects
    assert len(objects) == len(rows_at(objects, (x, y, x + 5, y + 12))) == 1


def test_restless_ground_gets_few_looks_and_hides_nobody_beside_it():
    engine, rng, person = make_engine("sift", revisit_s=60), np.random.default_rng(0), (700, 300, 705, 312)
    calm, looked_px = view()[0], []
    for index in range(40):
        picture = calm.copy()
        for x in range(40, 600, 70):
            for y in range(40, 500, 70):
                picture[y : y + 16, x : x + 16] = rng.integers(40, 140, (4, 4, 1)).repeat(4, 0).repeat(4, 1)
        result = engine.step(video_frame(with_patches(picture, [person] * (index > 34)), index))
        looked_px.append(sum(look.canvas_area_px for look in result.looks))
    assert len(rows_at(result.objects, person)) == 1
    assert np.mean(looked_px[20:]) < 0.07 * SIZE_WH[0] * SIZE_WH[1]  # a look at every patch would be 0.13


@pytest.mark.parametrize("changed_at", range(9, 20))
def test_the_first_frame_of_a_new_size_is_searched_whenever_it_comes(changed_at):
    engine, person = make_engine("sift"), (300, 200, 305, 212)
    for index in range(changed_at + 1):
        picture = view(size_wh=SIZE_WH if index < changed_at else (640, 480))[0]
        objects = engine.step(video_frame(with_patches(picture, [person] * (index >= 9)), index, 30)).objects
    assert len(rows_at(objects, person)) == 1


def test_one_bad_look_does_not_lose_a_person():
    def blind_second_look(canvas):
        if canvas.shape[0] < 100 and not blinded:
            blinded.append(canvas.fill(0))

    blinded, picture = [], with_patches(view()[0], [(300, 200, 305, 212)])
    engine, finds = (
        make_engine("sift", on_pass=lambda canvas: index and blind_second_look(canvas)),
        Finds(["person"], 0.4),
    )
    for index in range(15):
        frame = video_frame(picture, index)
        finds.update(frame, engine.step(frame).objects)
    assert blinded and len(finds.by_track) == 1
