"""The simulation that a scenario describes. Its times are the rig's, which begin before skysift does."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from skysift.errors import UsageError
from skysift_tools.hil.scenario import Scenario
from skysift_tools.sim.actors import Actor
from skysift_tools.sim.camera import Camera
from skysift_tools.sim.flight import Flight, State
from skysift_tools.sim.sensors import Avionics, Errors
from skysift_tools.sim.simulation import Simulation
from skysift_tools.sim.survey import Survey
from skysift_tools.sim.terrain import FLAT
from skysift_tools.sim.world import World

MIDDLE_RAY = np.array([1.0, 0, 0])
LEAST_APART_M = 8.0


class Waiting(Flight):
    """It hovers at the start of its plan until skysift is heard, however long that takes."""

    def __init__(self, plan: Flight, began_s: Callable[[], float]):
        super().__init__(np.array([0, plan.duration_s]), plan.positions_ned_m[[0, -1]], np.zeros((2, 3)))
        self._plan, self._began_s = plan, began_s

    def state_at(self, time_s: float) -> State:
        if (flown_s := time_s - self._began_s()) >= 0:
            return self._plan.state_at(flown_s)
        return replace(self._plan.state_at(0), velocity_ned_m_per_s=np.zeros(3), attitude_rad_per_s=np.zeros(3))


def planned(scenario: Scenario, heading_deg: float = 0.0) -> Simulation:
    """The flight begins over the origin."""
    plan, camera = scenario.flight, Camera(**scenario.camera.model_dump())
    length_m = plan.lane_s * plan.speed_m_per_s
    survey = Survey(
        plan.height_m, plan.speed_m_per_s, lanes=plan.lanes, lane_length_m=length_m, heading_deg=heading_deg
    )
    north_m, east_m, _ = survey.fly(camera).positions_ned_m[0]
    flight = replace(survey, centre_ne_m=(-north_m, -east_m)).fly(camera)
    actors: list[Actor] = []
    for thing in scenario.objects:
        for number in range(thing.times):
            place_ne_m = _place(flight, camera, thing.at_s + number * thing.every_s, thing.right_m * (-1) ** number)
            actors.append(Actor(thing.label, place_ne_m, heading_deg=70.0 * len(actors), look=len(actors)))
    last_s = max(one.at_s + (one.times - 1) * one.every_s for one in scenario.objects)
    if (last_s := max([last_s, *(fault.at_s for fault in scenario.faults)])) > flight.duration_s:
        raise UsageError(
            f"An object or fault comes at {last_s:g} s, after the flight of {flight.duration_s:.0f} s. "
            "Bring it forward, or raise flight.lane_s."
        )
    avionics = Avionics(**scenario.autopilot.model_dump(), errors=Errors.drawn(scenario.seed))
    return Simulation(flight, camera, World(FLAT, actors), avionics, scenario.seed)


def check_objects(scenario: Scenario, name: str) -> None:
    """An object that is never seen tests nothing, and the rig could not tell which of two close ones a find is."""
    simulation = planned(scenario)
    actors, times_s = simulation.world.actors, np.arange(0, simulation.flight.duration_s, 0.5)
    seen = {box.id for time_s in times_s.tolist() for box in simulation.boxes_at(time_s) if box.is_whole}
    for number, actor in enumerate(actors, 1):
        if number not in seen:
            raise UsageError(f"{name}: {actor.label} {number} is never whole in the picture. Lessen its right_m.")
        for other_number, other in enumerate(actors[: number - 1], 1):
            if other.label == actor.label and math.dist(other.place_ne_m, actor.place_ne_m) < LEAST_APART_M:
                raise UsageError(
                    f"{name}: {actor.label} {other_number} and {number} are too close for GPS to tell apart. "
                    f"Put them {LEAST_APART_M:g} m apart or more."
                )


def _place(flight: Flight, camera: Camera, at_s: float, right_m: float) -> tuple[float, float]:
    state = flight.state_at(at_s)
    ray_ned, yaw_rad = camera.ned_from_camera(state.attitude_rad) @ MIDDLE_RAY, state.attitude_rad[2]
    north_m, east_m, _ = state.position_ned_m - ray_ned * state.position_ned_m[2] / ray_ned[2]
    return float(north_m - right_m * math.sin(yaw_rad)), float(east_m + right_m * math.cos(yaw_rad))
