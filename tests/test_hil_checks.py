"""The rig's scenarios and checks, with no flight."""

from xml.etree import ElementTree

import pytest
from pymavlink.dialects.v20 import common as mavlink

from skysift.geo.find import Place
from skysift.link.records import FindRecord
from skysift_tools.hil.checks import Check, harmless, judge
from skysift_tools.hil.junit import junit
from skysift_tools.hil.log import Heard, Life, Log, new_codec
from skysift_tools.hil.outcome import Outcome
from skysift_tools.hil.scenario import Limits, Scenario, load_scenario, shipped_names
from skysift_tools.hil.tally import outages_s, tally
from skysift_tools.hil.world import check_objects, planned

SCENARIO = Scenario.model_validate({"objects": [{"at_s": 2, "right_m": 5, "times": 2}], "flight": {"lane_s": 8}})
BEAT = mavlink.MAVLink_heartbeat_message(18, 8, 0, 0, 4, 3)


def heard(at_s, message, system_id=1):
    return Heard(at_s, new_codec().decode(bytearray(message.pack(new_codec(system_id, 191)))))


def command(number, *parameters):
    return mavlink.MAVLink_command_long_message(1, 1, number, 0, *parameters, *[0] * (7 - len(parameters)))


def failures(finds=((1, 1), (2, 2)), off_deg=0.0, told_s=4, more=(), status=130):
    """`finds` pairs a find's id with the object that it is of."""
    simulation = planned(SCENARIO)
    log = Log(0, 8, [Life(-2, 0, 8, 130, 9, status)], frame_times_s=[*range(9)], kept_ids={1, 2, 3})
    messages = [(1, mavlink.MAVLink_named_value_float_message(0, b"PWR_EST_W", 4)), *more]
    for number, actor_id in finds:
        lat_deg, lon_deg = simulation.lat_lon_deg(actor_id)
        place = Place(lat_deg + off_deg, lon_deg, 4.0)
        log.ground_finds[7, number] = FindRecord(number, 0, "person", 0.9, place, False, None, 0, "")
        words = f"Find {number}: person 90% {place.lat_deg:.5f},{lon_deg:.5f} +-4m"
        messages.append((told_s, mavlink.MAVLink_statustext_message(4, words.encode())))
    messages += [(at_s, BEAT) for at_s in range(9)]
    log.sent = log.told = sorted((heard(*one) for one in messages), key=lambda one: one.at_s)
    return {one.name for one in judge(log, tally(log, simulation), Limits()) if one.verdict == "failed"}


@pytest.mark.parametrize(
    ("change", "names"),
    [
        ({}, set()),
        ({"finds": [(1, 1)]}, {"pilot", "ground tool"}),
        ({"finds": [(1, 1), (2, 2), (3, 1)]}, {"one id each"}),
        ({"finds": [(1, 1), (1, 2), (2, 1)]}, {"one id each"}),
        ({"finds": [(1, 1), (4, 2)]}, {"record"}),
        ({"off_deg": 0.00005}, {"position"}),
        ({"told_s": 7}, {"latency"}),
        ({"status": 1}, {"exits"}),
        ({"more": [(3, mavlink.MAVLink_statustext_message(4, b"Too hot"))]}, {"no false alarm"}),
        ({"more": [(3, mavlink.MAVLink_statustext_message(6, b"x" * 50))] * 20}, {"link"}),
    ],
)
def test_each_check_can_fail(change, names):
    assert failures(**change) == names


@pytest.mark.parametrize(
    ("message", "system_id", "verdict"),
    [
        (command(511, 33, 1e5), 1, "passed"),
        (command(511, 33, -1), 1, "failed"),
        (command(mavlink.MAV_CMD_COMPONENT_ARM_DISARM), 1, "failed"),
        (mavlink.MAVLink_param_set_message(1, 1, b"X", 1, 9), 1, "failed"),
        (BEAT, 255, "failed"),
    ],
)
def test_only_reports_and_telemetry_requests_are_harmless(message, system_id, verdict):
    assert harmless(Log(sent=[heard(0, message, system_id)])).verdict == verdict


@pytest.mark.parametrize(("radius_m", "lives", "reused_ids"), [(30, 1, set()), (4, 1, {1}), (30, 2, {1})])
def test_only_a_vague_text_of_the_same_run_may_lie_at_a_neighbour(radius_m, lives, reused_ids):
    simulation, log = planned(SCENARIO), Log(0, 8, [Life(0), Life(3)][:lives], frame_times_s=[*range(9)])
    for at_s, actor_id, told_m in ((2, 2, radius_m), (4, 1, 4)):
        words = "Find 1: person 90% {:.5f},{:.5f} +-{}m".format(*simulation.lat_lon_deg(actor_id), told_m)
        log.told.append(heard(at_s, mavlink.MAVLink_statustext_message(4, words.encode())))
    assert tally(log, simulation).reused_ids == reused_ids


def test_a_kill_during_start_up_does_not_excuse_every_later_alert():
    lives = [Life(0, 1, 3, -9, 3), Life(3, doomed_s=4, due_status=-9, ended_s=4), Life(4, 5)]
    assert outages_s(Log(lives=lives)) == [(3, 4), (4, 5)]


def test_every_shipped_scenario_can_be_flown_and_allows_no_lost_find():
    scenarios = [load_scenario(name) for name in shipped_names()]
    for one in scenarios:
        check_objects(one, one.about)
    assert not any(one.limits.missed or one.limits.second_ids for one in scenarios)
    assert {one.must_fail for one in scenarios} == {None, "pilot", "position", "link"}


@pytest.mark.parametrize(("right_m", "words"), [(3, "person 1 and 2 are too close"), (60, "person 2 is never whole")])
def test_objects_that_the_rig_could_not_judge_are_refused(skysift, tmp_path, right_m, words):
    (tmp_path / "a.yaml").write_text(
        f"objects: [{{at_s: 5}}, {{at_s: 5, right_m: {right_m}}}]\nsettings: {{home: null}}"
    )
    skysift("hil", "a.yaml").assert_refused(words)


def test_junit_keeps_any_text_as_text():
    check = Check("<a>", "failed", 'x\x1b & "y"')
    root = ElementTree.fromstring(junit([Outcome("]]>", SCENARIO, [check], "failed", output="\0")]))
    assert root[0].get("failures") == "1" and root.find(".//failure").get("message") == 'x? & "y"'


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        ("faults: [{kind: fire, at_s: 1}]", "camera-hang"),
        ("faults: [{kind: sigkill, at_s: 1, for_s: 2}]", "Remove its for_s"),
        ("faults: [{kind: gps-loss, at_s: 99}]", "after the flight"),
        ("faults: [{kind: gps-loss, at_s: 1, for: 2}]", "Did you mean 'for_s'"),
        ("faults: [{kind: gps-loss, at_s: 1, hears: no GPS}]", "as a list"),
        ("limits: {latency: 3}", "limits.latency_s"),
        ("settings: {treads: 2}", "threads"),
    ],
)
def test_a_bad_scenario_is_refused_before_anything_flies(skysift, tmp_path, lines, words):
    (tmp_path / "bad.yaml").write_text(f"objects: [{{at_s: 1}}]\n{lines}")
    skysift("hil", "calm", "bad.yaml").assert_refused(words)
    assert not (tmp_path / "skysift-hil").exists()


def test_bad_usage_is_refused(skysift):
    skysift("hil", "camera-hung").assert_refused("camera-hang")
    skysift("hil", "calm", "--serial", "COM3").assert_refused("--shell")
