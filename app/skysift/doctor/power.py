"""Watts, supply and heat: with only the camera running, and then with the search flat out."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skysift.doctor.findings import Finding, failure, not_checked, ok, warning
from skysift.doctor.speed import Speed
from skysift.power.governor import HEAT_BAND_C, LEAST_BUSY_CORES, METERED_SHARE
from skysift.power.monitor import Monitor
from skysift.power.supply import Supply
from skysift.settings import Settings
from skysift.status import PowerSource

METER_CURES = {
    "pi5": "vcgencmd must be installed, and the user must be in the group video.",
    "jetson": "An Orin Nano or NX has this sensor. On another Jetson, set power.meter to none.",
    "rapl": "Only root and the service's user may read it. Run: sudo skysift doctor",
    "ina2xx": "Check its wires, that Linux has its driver bound, and that power.shunt_ohm is the shunt's value.",
}
COOLING = "Fit a heatsink or a fan, put it in the airflow and out of the sun, or set power_budget_w."


class PowerTrial:
    def __init__(self, settings: Settings):
        self.monitor = Monitor.of_board(settings.power)
        self._settings = settings
        self._watts: dict[bool, float] = {}  # by whether it was searching
        self._has_dipped = False
        self._hottest_c: float | None = None

    @contextmanager
    def measuring(self, is_searching: bool) -> Iterator[None]:
        before = self.monitor.reading(to_now=True)
        yield
        self.note(to_now=True)
        after = self.monitor.reading()
        self._watts[is_searching] = (after.energy_j - before.energy_j) / (after.elapsed_s - before.elapsed_s)

    def note(self, to_now: bool = False) -> None:
        """Call it often, as a dip is soon forgotten."""
        reading = self.monitor.reading(to_now)
        self._has_dipped |= reading.dipped_at_s >= 0
        if reading.temperature_c is not None:
            self._hottest_c = max(reading.temperature_c, self._hottest_c or reading.temperature_c)

    def searching_share(self, speed: Speed) -> float:
        """Of the time, that the governor would allow."""
        return min(max(self._affordable_share(), LEAST_BUSY_CORES / speed.busy_cores), 1)

    def findings(self, speed: Speed | None) -> Iterator[Finding]:
        meter, source = self._settings.power.meter, self.monitor.reading().source
        if meter != "none" and (self.monitor.meter_fault or source is PowerSource.ESTIMATED):
            why = self.monitor.meter_fault or "it does not answer"
            yield failure(f"The {meter} meter cannot be read: {why}.", METER_CURES[meter])
        origin = "estimated from CPU time" if source is PowerSource.ESTIMATED else f"{source}, by the {meter} meter"
        load = f" and {self._watts[True]:.1f} W searching flat out" if speed else ""
        yield ok(f"{self._watts[False]:.1f} W idle{load} ({origin}).")
        if self._has_dipped:
            yield failure(
                "The supply's voltage dipped.",
                "Give the board a regulator of its own with more current, and short thick wires.",
            )
        elif Supply(Path(self._settings.power.sensors)).has_sensor:
            yield ok("The supply's voltage held.")
        else:
            yield not_checked("This computer has no sensor for under-voltage.")
        if budget_w := self._settings.power_budget_w:
            yield self._budget(budget_w, speed) if speed else not_checked("The budget needs the model's trial.")

    def heat_findings(self) -> Iterator[Finding]:
        if self._hottest_c is None:
            yield not_checked("This computer does not tell its temperature.")
            return
        slows_c = self._settings.hot_c - HEAT_BAND_C[0]
        words = f"{self._hottest_c:.0f} C after a short load. The search slows from {slows_c:.0f} C."
        if self._hottest_c < slows_c:
            yield ok(words)
        else:
            yield (warning if self._hottest_c < self._settings.hot_c else failure)(words, COOLING)

    def _affordable_share(self) -> float:
        idle_w, load_w, budget_w = self._watts[False], self._watts[True], self._settings.power_budget_w
        if not budget_w or METERED_SHARE * budget_w >= max(idle_w, load_w):
            return 1.0
        return (METERED_SHARE * budget_w - idle_w) / (load_w - idle_w) if load_w > idle_w else 0.0

    def _budget(self, budget_w: float, speed: Speed) -> Finding:
        share, idle_w = self.searching_share(speed), self._watts[False]
        if self._affordable_share() < share:
            least_w = idle_w + share * max(self._watts[True] - idle_w, 0)
            return failure(
                f"The budget of {budget_w:g} W cannot be met: the slowest search takes {least_w:.1f} W.",
                f"Raise power_budget_w to {least_w / METERED_SHARE + 0.1:.1f} or more, "
                "or lower camera.size and camera.frames_per_s.",
            )
        picture_ms = 1000 * speed.picture_s / share
        return ok(f"Within {budget_w:g} W it can search {share:.0%} of the time: a picture in {picture_ms:.0f} ms.")
