"""The processor's temperature, where the system tells it."""

from contextlib import suppress
from pathlib import Path

from skysift.power.sysfs import SYS_CLASS, number_in

ZONES = SYS_CLASS / "thermal"
PROCESSOR_WORDS = ("cpu", "soc", "pkg")


def temperature_c(zones: Path = ZONES) -> float | None:
    readings_c = []
    for zone in zones.glob("thermal_zone*"):
        with suppress(OSError, ValueError, TypeError):  # a Jetson's sleeping zones fail to read
            if any(word in (zone / "type").read_text().lower() for word in PROCESSOR_WORDS):
                readings_c.append(number_in(zone / "temp") / 1000)
    return max(readings_c, default=None)
