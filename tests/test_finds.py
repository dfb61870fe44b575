"""Which tracks become finds, and which are an earlier find again."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from link_rig import find
from skysift.detections import Objects
from skysift.frame import Frame, RgbPixels
from skysift.geo.appearance import CELLS, Appearance
from skysift.geo.candidates import MOST_WAITING, Candidates
from skysift.geo.earth import moved_deg
from skysift.geo.find import Place
from skysift.geo.finds import NOWHERE, Finds
from skysift.geo.merge import Gazetteer, Known
from skysift_tools.sim.actors import Actor
from skysift_tools.sim.sensors import Avionics, Errors
from skysift_tools.sim.simulation import surveyed
from skysift_tools.sim.survey import Survey
from skysift_tools.sim.terrain import Slope, Valley
from survey_rig import SMALL, error_m, finds_across_a_restart, finds_of

PIXELS = RgbPixels(np.zeros((100, 100, 3), np.uint8))
THERE_AND_BACK = Survey(lanes=2, lane_length_m=50, side_overlap=0.6)  # both lanes see the middle
TURN_S = 8.0


def scene(index, *rows, is_still=False):
    """Each row is a track's id, score, sightings and whether it was seen."""
    track_ids, scores, sightings, seen = map(np.array, zip(*rows, strict=True))
    xyxy = np.tile((10.0, 10, 20, 30), (len(rows), 1)) + index
    objects = Objects(xyxy, scores, np.zeros(len(rows), int), track_ids, seen, sightings, scores, 0 * xyxy[:, :2])
    return Frame(PIXELS, index, index / 10, "a", is_still), objects


def show(finds, *arguments, **options):
    """Returns the new finds' tracks."""
    last_id = finds.last_id
    return [change.find.track_id for change in finds.update(*scene(*arguments, **options)) if change.find.id > last_id]


def there_and_back(*actors, **options):
    return surveyed(THERE_AND_BACK, SMALL, avionics=Avionics(errors=Errors.drawn(3)), actors=list(actors), **options)


def one_each_way(true_id, time_s):
    return (true_id == 1) == (time_s < TURN_S)


def test_in_video_a_find_needs_two_sightings_and_is_announced_once():
    finds = Finds(["person"], 0.5)
    assert [show(finds, index, (7, 0.6 + index / 10, index + 1, True)) for index in range(4)] == [[], [7], [], []]


def test_in_a_photograph_one_sighting_is_a_find():
    finds = Finds(["person"], 0.5)
    assert show(finds, 0, (1, 0.5, 1, True), (2, 0.49, 1, True), is_still=True) == [1]
    assert finds.by_track[1].time_s is None


def test_a_weak_track_is_announced_when_it_grows_strong_but_not_from_memory():
    finds = Finds(["person"], 0.5)
    assert show(finds, 0, (1, 0.3, 5, True), (2, 0.9, 5, False)) == []
    assert show(finds, 1, (1, 0.6, 6, True), (2, 0.9, 6, True)) == [1, 2]


def test_a_find_keeps_its_number_and_its_best_sighting_and_picture():
    finds = Finds(["person"], 0.5)
    show(finds, 0, (9, 0.6, 2, True), (4, 0.6, 2, True))
    (better,) = finds.update(*scene(1, (9, 0.8, 3, True)))
    assert better.is_news and better.find.revision == 1 and better.pictures.thumbnail_rgb.shape == (96, 96, 3)
    show(finds, 2, (9, 0.7, 4, True), (5, 0.6, 2, True))
    assert {track: find.id for track, find in finds.by_track.items()} == {9: 1, 4: 2, 5: 3}
    best = finds.by_track[9]
    assert (best.score, best.frame_index, best.time_s, best.box_xyxy) == (0.8, 1, 0.1, [11, 11, 21, 31])


def test_weak_people_are_candidates_at_their_best_unless_they_become_finds():
    candidates = Candidates(["person"])
    assert candidates.update(*scene(0, (1, 0.25, 1, True), (2, 0.3, 1, True), (3, 0.1, 1, True)), NOWHERE, 0.4, ()) == (
        [],
        [],
    )
    candidates.update(*scene(1, (1, 0.35, 2, True), (2, 0.6, 2, True)), NOWHERE, 0.4, {2})
    assert [(one.find.id, one.find.track_id, one.find.score) for one in candidates.finish()] == [(1, 1, 0.35)]
    assert candidates.update(*scene(2, (1, 0.7, 3, True)), NOWHERE, 0.4, {1}) == ([], [1])


def test_a_crowd_of_candidates_is_handed_out_and_none_is_lost():
    candidates = Candidates(["person"])
    kept, _ = candidates.update(*scene(0, *[(number, 0.3, 1, True) for number in range(200)]), NOWHERE, 0.4, ())
    assert len(kept) == 200 - MOST_WAITING and len(kept + candidates.finish()) == 200


@pytest.mark.parametrize("terrain", [Slope(0), Slope(0.15)], ids=["flat", "slope"])
def test_a_later_pass_finds_nothing_new_and_two_alike_3_m_apart_stay_two(tmp_path, terrain):
    simulation = there_and_back(
        Actor("person", (0, -2)), Actor("person", (0, 1)), Actor("vehicle", (10, 0)), terrain=terrain
    )
    finds, track_count = finds_of(simulation, tmp_path)
    assert (len(finds), track_count) == (3, 6)
    assert all(error_m(simulation, find, find.track_id % 100) < find.place.error_m < 7 for find in finds)


@pytest.mark.parametrize("is_blank", [False, True], ids=["fields", "snow"])
@pytest.mark.parametrize(("place_ne_m", "look"), [((3, 0), 1), ((0, 3), 1), ((0, 0.8), 2)])
def test_someone_else_seen_only_on_the_later_pass_is_not_hidden(tmp_path, place_ne_m, look, is_blank):
    """Dressed alike and 3 m off, or right beside in other clothes."""
    simulation = there_and_back(Actor("person", (0, 0), look=1), Actor("person", place_ne_m, look=look))
    finds, track_count = finds_of(simulation, tmp_path, one_each_way, is_blank)
    assert len(finds) == track_count == 2


@pytest.mark.parametrize("is_blank", [False, True], ids=["fields", "snow"])
@pytest.mark.parametrize("heights_m", [(35, 28), (28, 22), (23, 33)])
@pytest.mark.parametrize(("later_ne_m", "count"), [((22, 0), 1), ((25, 0), 2), ((19, 0), 2), ((22, 3), 2)])
def test_a_wrong_height_neither_repeats_nor_hides_anyone_after_a_restart(
    tmp_path, later_ne_m, count, heights_m, is_blank
):
    """Whoever is seen afterwards is dressed alike, and is on the same spot or 3 m off."""
    camera, survey = replace(SMALL, pitch_deg=-50.0, frames_per_s=1), Survey(28, 1, lanes=1, lane_length_m=4)
    actors = [Actor("person", (22, 0), look=1), *[Actor("person", later_ne_m, look=1)] * (count - 1)]
    simulation = surveyed(survey, camera, actors=actors)

    def shows(true_id, time_s):
        return true_id == (1 if time_s < 2 else count)

    assert len(finds_across_a_restart(simulation, tmp_path, heights_m, shows, is_blank)) == count


@pytest.mark.parametrize(("speed_m_per_s", "lost_s", "found_s"), [(1.3, 4, 5), (0.4, 9, 14)])
def test_someone_who_lies_in_snow_where_a_walker_was_first_seen_is_not_hidden(tmp_path, speed_m_per_s, lost_s, found_s):
    walker = Actor("person", (17, -1), heading_deg=90, speed_m_per_s=speed_m_per_s, look=1)
    actors = [walker, Actor("person", (17, -0.2), look=1)]
    simulation = surveyed(Survey(50, 1, lanes=1, lane_length_m=16), SMALL, actors=actors)
    finds, _ = finds_of(simulation, tmp_path, lambda true_id, s: s < lost_s if true_id == 1 else s > found_s, True)
    assert len(finds) == 2


def test_a_passer_by_does_not_carry_off_the_find_of_someone_who_stays(tmp_path):
    walker = Actor("person", (0, 0.5), heading_deg=90, speed_m_per_s=1.3, at_s=9.5)
    simulation = there_and_back(Actor("person", (0, 0)), walker)
    (stayer, passer), _ = finds_of(simulation, tmp_path, one_each_way)
    assert error_m(simulation, stayer, 1) < 4 and passer.is_moving and not stayer.is_moving


def test_a_moving_vehicle_is_one_find_though_it_passes_under_trees(tmp_path):
    car = Actor("vehicle", (-15, -10), speed_m_per_s=9)
    simulation = surveyed(Survey(lanes=1, lane_length_m=70), SMALL, actors=[car])
    (find,), track_count = finds_of(simulation, tmp_path, lambda true_id, time_s: not 2 < time_s < 5.5)
    assert track_count == 2 and find.is_moving


def test_with_perfect_sensors_a_late_camera_in_a_turn_is_within_half_a_metre(tmp_path):
    simulation = surveyed(Survey(lanes=2, lane_length_m=30), replace(SMALL, delay_s=0.4), people=5, vehicles=2)
    errors_m = [error_m(simulation, find, find.track_id % 100) for find in finds_of(simulation, tmp_path)[0]]
    assert len(errors_m) >= 7 and max(errors_m) < 0.5
    unaware = finds_of(simulation, tmp_path, delay_s=0)[0]
    assert np.median([error_m(simulation, find, find.track_id % 100) for find in unaware]) > 2


def test_over_a_valley_150_m_below_the_take_off_rays_give_the_height(tmp_path):
    avionics = Avionics(errors=Errors.drawn(1))
    simulation = surveyed(
        Survey(lanes=1, lane_length_m=90), replace(SMALL, hfov_deg=25.0), Valley(), avionics, people=4, vehicles=0
    )
    finds = [find for find in finds_of(simulation, tmp_path)[0] if find.place.height_source == "rays"]
    assert len(finds) >= 3
    assert all(error_m(simulation, find, find.track_id % 100) < find.place.error_m < 20 for find in finds)


@pytest.mark.parametrize(("apart_m", "is_joined"), [(1, True), (4, False), (60, False)])
def test_a_cut_view_in_other_colours_is_joined_only_on_the_very_spot(apart_m, is_joined):
    ground = np.random.default_rng(0).integers(-60, 60, (CELLS, CELLS)).astype(np.int8)  # as if it agreed by chance

    def known(number, north_m, colour_lab, is_cut):
        place = Place(*moved_deg(47.0, 8.0, north_m, 0), 50.0, "home")
        return Known(replace(find(number), place=place), Appearance(colour_lab, ground, (0.5, 0), is_cut))

    old = known(1, 0, (19, -5, 5), False)
    gazetteer = Gazetteer(SimpleNamespace(find=lambda number: old.find, known=lambda number: old))
    gazetteer.file(old)
    assert bool(gazetteer.match(known(0, apart_m, (46, -8, 33), True), ())) == is_joined
