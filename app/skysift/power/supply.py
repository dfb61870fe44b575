"""Whether the board's supply is sagging, where the system tells it."""

from contextlib import suppress
from pathlib import Path

from skysift.power.sysfs import SYS_CLASS, monitors, number_in


class Supply:
    def __init__(self, sys_class: Path = SYS_CLASS):
        self._pi_alarms = [folder / "in0_lcrit_alarm" for folder in monitors(sys_class, "rpi_volt")]
        self._jetson_counts = [folder / "oc1_event_cnt" for folder in monitors(sys_class, "soctherm_oc")]
        self._events: int | None = None

    @property
    def has_sensor(self) -> bool:
        return bool(self._pi_alarms or self._jetson_counts)

    def is_low(self) -> bool:
        """Lately, since a dip is over in milliseconds: a Pi holds its alarm for 2 s, and a Jetson counts them."""
        with suppress(OSError, ValueError):
            before, self._events = self._events, sum(map(number_in, self._jetson_counts))
            return any(map(number_in, self._pi_alarms)) or (before is not None and self._events > before)
        return False
