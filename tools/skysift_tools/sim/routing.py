"""Whether an autopilot passes a message on to its other port. Both stacks are set up as docs/mavlink.md asks."""

from typing import Any

Address = tuple[int, int]  # system, component; 0 is everyone


def target_of(message: Any) -> Address:
    return getattr(message, "target_system", 0), getattr(message, "target_component", 0)


def ardupilot_forwards(message: Any, own: Address, heard_there: set[Address]) -> bool:
    """After MAVLink_routing::check_and_forward."""
    kind, sender = message.get_type(), (message.get_srcSystem(), message.get_srcComponent())
    system, component = target = target_of(message)
    if sender == own or target == own or kind in ("RADIO_STATUS", "ADSB_VEHICLE"):
        return False
    if kind == "HEARTBEAT":
        return bool(heard_there) and sender not in heard_there
    return any(system == 0 or (system == s and (component in (0, c) or system != own[0])) for s, c in heard_there)


def px4_forwards(message: Any, own: Address, heard_there: set[Address]) -> bool:
    """After Mavlink::forward_message and MavlinkReceiver::component_was_seen."""
    system, component = target = target_of(message)
    return target != own and any(system == 0 or (system == s and component in (0, c)) for s, c in heard_there)
