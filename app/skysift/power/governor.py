"""Turns the power budget, heat and a weak supply into CPU time: a deadline for each search, and a rest after it."""

import math
from collections.abc import Callable

from skysift.power.estimate import fading
from skysift.power.monitor import Monitor, Reading
from skysift.status import Controls, Fault, PowerSource

LEAST_BUSY_CORES = 0.25  # for the search itself: a lower limit is overrun, and the pilot is told
METERED_SHARE = 0.97  # of the budget, to leave room for the meter's noise
OVERRUN_SHARE = 1.05
SAVED_S = 0.5  # how long unspent CPU time is kept
OVERDRAFT_S = 1.5  # a few whole searches find far more than many scraps
OVERHEAD_MEMORY_S = 3.0
HEAT_BAND_C = (7.0, 1.0)  # under `hot_c`: backing off begins, and is complete
DIP_HOLD_S = 3.0  # one dip is reported for this long
DIP_TOLD_S = 10.0
RECOVERY_CORES_PER_S = 0.01  # slow, since the next dip may reset the board
LIMITED_S = 5.0
BUDGET, HEAT, SUPPLY = "power", "heat", "voltage"


class _Account:
    """CPU time that may be spent. Decoding and writing cost power too, so the whole process is charged."""

    def __init__(self) -> None:
        self.credit_cpu_s = 0.0
        self.overhead_cores = 0.0  # what goes on however little is searched

    def cores(self, allowed_cores: float) -> float:
        return max(allowed_cores, self.overhead_cores + LEAST_BUSY_CORES)

    def settle(self, elapsed_s: float, cpu_s: float, overhead_cpu_s: float, allowed_cores: float) -> None:
        if elapsed_s > 0:
            weight = fading(elapsed_s, OVERHEAD_MEMORY_S)
            self.overhead_cores += (overhead_cpu_s / elapsed_s - self.overhead_cores) * weight
        if math.isinf(cores := self.cores(allowed_cores)):
            self.credit_cpu_s = 0.0
        else:
            self.credit_cpu_s = min(self.credit_cpu_s + elapsed_s * cores - cpu_s, SAVED_S * cores)

    def spendable_cpu_s(self, allowed_cores: float) -> float:
        return max(self.credit_cpu_s, 0) + OVERDRAFT_S * (self.cores(allowed_cores) - self.overhead_cores)


class Governor:
    """Heat and the supply count only on a live source: a file's result must not depend on them."""

    def __init__(
        self,
        monitor: Monitor,
        controls: Controls,
        sleep: Callable[[float], object],
        *,
        is_live: bool,
        threads: int,
        hot_c: float,
    ):
        self.threads = threads  # fewer while the supply is weak, as it is the peaks that make it dip
        self._monitor = monitor
        self._controls = controls
        self._sleep = sleep
        self._is_live = is_live
        self._most_threads = threads
        self._hot_c = hot_c
        self._by_clock, self._by_footage = _Account(), _Account()
        self._last = monitor.usage()
        self._searched_cpu_s = 0.0
        self._is_coasting = False
        self._limits = dict.fromkeys((BUDGET, HEAT, SUPPLY), math.inf)  # in busy cores
        self._backed_off_at_s = self._limited_at_s = -math.inf
        self._review(monitor.reading(), 0.0)

    @property
    def limited_by(self) -> str | None:
        """What has lately held the search back."""
        is_limited = self._last.wall_s - self._limited_at_s < LIMITED_S and math.isfinite(self._allowed_cores)
        return min(self._limits, key=self._limits.__getitem__) if is_limited else None

    @property
    def faults(self) -> dict[Fault, str]:
        reading, budget_w, faults = self._monitor.reading(), self._controls.power_budget_w, {}
        is_at_least = self._by_clock.cores(self._limits[BUDGET]) > self._limits[BUDGET]
        if budget_w and is_at_least and reading.watts > OVERRUN_SHARE * budget_w:
            faults[Fault.POWER_BUDGET] = f"Power budget too low: using {reading.watts:.1f} W {reading.source}"
        if budget_w and self._monitor.is_meter_lost:
            faults[Fault.METER_LOST] = "Power meter is silent: watts are estimated"
        if reading.elapsed_s - reading.dipped_at_s < DIP_TOLD_S:
            faults[Fault.LOW_VOLTAGE] = "Low voltage on the computer: check its supply"
        return faults

    def begin(self) -> float | None:
        """Call it before every frame. It gives a video's deadline.

        A file gets what its footage would have had in flight: 0 for the frames that would have gone by in a rest.
        """
        self._monitor.note_burst(True)
        self._is_coasting = not self._is_live and self._by_footage.credit_cpu_s < 0
        if math.isinf(self._allowed_cores):
            return None
        account = self._by_clock if self._is_live else self._by_footage
        return 0.0 if self._is_coasting else account.spendable_cpu_s(self._allowed_cores) / self.threads

    def rest(self, searched_cpu_s: float, footage_s: float) -> None:
        """Call it after every frame, with the search's CPU time so far and the frame's length: 0 for a photograph."""
        self._monitor.note_burst(False)
        elapsed_s, cpu_s = self._lap()
        overhead_cpu_s, self._searched_cpu_s = max(cpu_s - searched_cpu_s + self._searched_cpu_s, 0), searched_cpu_s
        # A file's decoding rests when the search does. A camera's does not.
        self._by_clock.settle(elapsed_s, cpu_s, overhead_cpu_s * self._is_live, self._allowed_cores)
        self._by_footage.settle(footage_s, cpu_s, cpu_s if self._is_coasting else overhead_cpu_s, self._allowed_cores)
        self._review(self._monitor.reading(), elapsed_s)
        if self._by_clock.credit_cpu_s < 0:
            self._limited_at_s = self._last.wall_s
            self._sleep(-self._by_clock.credit_cpu_s / self._by_clock.cores(self._allowed_cores))
            elapsed_s, cpu_s = self._lap()
            self._by_clock.settle(elapsed_s, cpu_s, cpu_s * self._is_live, self._allowed_cores)
            self._by_footage.settle(0, cpu_s, cpu_s, self._allowed_cores)

    @property
    def _allowed_cores(self) -> float:
        return min(self._limits.values())

    def _lap(self) -> tuple[float, float]:
        """Wall and CPU time since the last lap."""
        before, self._last = self._last, self._monitor.usage()
        return self._last.wall_s - before.wall_s, self._last.cpu_s - before.cpu_s

    def _review(self, reading: Reading, elapsed_s: float) -> None:
        model, limits = self._monitor.model, self._limits
        aim_share = 1 if reading.source is PowerSource.ESTIMATED else METERED_SHARE
        limits[BUDGET] = model.busy_cores(aim_share * (self._controls.power_budget_w or math.inf))
        if self._is_live:
            begins_c, ends_c = (self._hot_c - margin_c for margin_c in HEAT_BAND_C)
            limits[HEAT] = model.cores * (ends_c - (reading.temperature_c or 0)) / (ends_c - begins_c)
            limits[SUPPLY] += RECOVERY_CORES_PER_S * elapsed_s
            if reading.dipped_at_s > self._backed_off_at_s + DIP_HOLD_S:
                halved_cores = min(limits[SUPPLY], max(reading.busy_cores, self.threads)) / 2
                self._backed_off_at_s, limits[SUPPLY] = reading.dipped_at_s, max(halved_cores, LEAST_BUSY_CORES)
            self.threads = max(int(min(limits[SUPPLY], self._most_threads)), 1)
        self._limits = {name: math.inf if cores >= model.cores else cores for name, cores in limits.items()}
