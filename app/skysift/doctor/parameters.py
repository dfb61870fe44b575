"""The autopilot's parameters that cure each fault. Ports are named for TELEM2, which the wiring guides use."""

import re
from typing import NamedTuple

from pymavlink.dialects.v20 import common as mavlink

from skysift.link.transport import DEFAULT_BAUD

STACKS = {mavlink.MAV_AUTOPILOT_ARDUPILOTMEGA: "ArduPilot", mavlink.MAV_AUTOPILOT_PX4: "PX4"}
# ArduPilot knows these by their thousands, and takes any number over 2,000 as it is.
SHORTENED_BAUDS = (1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400, 460800, 500000, 921600, 1500000)
NETWORK = re.compile(r"(udp\w*|tcp):")


class Cure(NamedTuple):
    ardupilot: str
    px4: str

    def lines(self, stack: str | None) -> list[str]:
        """Both, when the stack is unknown."""
        return [f"{name}: {words}" for name, words in zip(STACKS.values(), self, strict=True) if stack in (None, name)]


FORWARDING = Cure(
    "on this port and the radio's, clear 1024 from SERIALn_OPTIONS (to 4.6) or 2 from MAVn_OPTIONS (from 4.7).",
    "MAV_0_FORWARD=1, MAV_1_FORWARD=1 and MAV_HB_FORW_EN=1, then reboot.",
)
STREAMS = Cure(
    "SERIAL2_BAUD=921 and BRD_SER2_RTSCTS=0, then reboot, and give the link 921600 too.",
    "SER_TEL2_BAUD=921600, MAV_1_MODE=2, MAV_1_RATE=0 and MAV_1_FLOW_CTRL=0, then reboot, "
    "and give the link 921600 too.",
)
GPS = Cure(
    "GPS1_TYPE (GPS_TYPE before 4.6) is 1 for most serial receivers, and 9 for DroneCAN.",
    "GPS_1_CONFIG names a serial receiver's port.",
)
GPS_TIME = Cure("BRD_RTC_TYPES must include 1, for GPS.", "it takes the time from the GPS by itself.")
HEIGHT = Cure(
    "TERRAIN_ENABLE=1 with terrain data loaded, or a rangefinder with RNGFND1_TYPE and RNGFND1_ORIENT=25.",
    "fit a rangefinder that looks down, and turn on its driver among the SENS_ parameters.",
)
GIMBAL = Cure(
    "MNT1_TYPE names the gimbal. Reboot after setting it.",
    "MNT_MODE_IN=4 and MNT_MODE_OUT=2, for a MAVLink gimbal on the port that MAV_2_CONFIG names, then reboot.",
)


def is_serial(url: str) -> bool:
    return not NETWORK.match(url)


def port_cure(url: str) -> Cure:
    """For a serial link, at its baud rate."""
    baud = int(url.partition(",")[2] or DEFAULT_BAUD)
    ardupilot_baud = baud // 1000 if baud in SHORTENED_BAUDS else baud
    return Cure(
        f"for TELEM2, SERIAL2_PROTOCOL=2, SERIAL2_BAUD={ardupilot_baud} and BRD_SER2_RTSCTS=0, then reboot.",
        "for TELEM2, MAV_1_CONFIG=102, and UXRCE_DDS_CFG=0 if that is 102 too, then reboot; "
        f"MAV_1_MODE=2, MAV_1_FLOW_CTRL=0 and SER_TEL2_BAUD={baud}, then reboot.",
    )
