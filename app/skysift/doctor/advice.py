"""The envelope in words."""

from collections.abc import Iterator

from skysift.doctor.envelope import ADVISED_SHARE, COMPUTE, GPS_DEVIATIONS, Envelope, Row
from skysift.doctor.findings import Finding, failure, wrapped
from skysift.doctor.optics import BANK_DEG, ROLL_DEG, Optics
from skysift.geo.limits import LONGEST_SMEAR_M


def envelope_findings(rows: list[Row]) -> Iterator[Finding]:
    if not rows:
        yield failure("At no height would a person show.", "Tilt the camera down, or raise scale or camera.size.")
    elif not any(row.speed_m_s for row in rows):
        cure = "Use model: light or a larger budget." if rows[0].limit == COMPUTE else "Use more light or a wider lens."
        yield failure(f"Even 1 m/s is too fast, because of {rows[0].limit}.", cure)


def unknown_lines(missing: list[str]) -> list[str]:
    return wrapped(f"Height, speed and lane spacing are unknown. They need {' and '.join(missing)}.")


def advice_lines(envelope: Envelope, rows: list[Row], optics: Optics, budget: str | None) -> Iterator[str]:
    """`rows` are the advised ones. `budget` names the setting that slows the model, if one does."""
    yield "Fly within one of these rows. Heights are above the ground. People can be missed at any of them."
    yield "  Height     Speed   Lanes apart   Speed is limited by"
    for row in rows:
        speed = f"{row.speed_m_s} m/s" if row.speed_m_s else "hover"
        spacing = f"{row.spacing_m} m" if row.spacing_m else "none"
        limit = f"{row.limit} within {budget}" if row.limit == COMPUTE and budget else row.limit
        yield f"  {row.height_m:4} m {speed:>9} {spacing:>13}   {limit}"
    for note in _notes(envelope, rows, optics):
        yield from wrapped(note)


def _notes(envelope: Envelope, rows: list[Row], optics: Optics) -> Iterator[str]:
    reach = envelope.reach
    scale = f" at a scale of {reach.full_scale:.2g}" if reach.full_scale < 1 else ""
    lean = f" and banked {BANK_DEG:g} in turns" if optics.sways else ""
    yield (
        f"Higher finds fewer people. Above {envelope.top_m()} m, ground may not even count as examined. "
        "Your law may set a lower limit."
    )
    yield (
        f"The rows keep a pixel under {envelope.advised().reach.coarsest_m_per_px:.3g} m of ground "
        f"({ADVISED_SHARE:.0%} of camera.coarsest_m_per_px){scale}, "
        f"with the camera pitched {optics.pitch_deg:.0f} degrees{lean}."
    )
    roll = f"after {ROLL_DEG:g} degrees of roll " if optics.sways else ""
    yield (
        f"Lanes are the swath {roll}({rows[0].swath_m:.0f} m at the top height), "
        f"less {GPS_DEVIATIONS * envelope.gps_m:g} m for GPS error."
    )
    if not all(row.spacing_m for row in rows):
        yield "Where there are none, the swath is too narrow to hold a lane. Use a wider lens or a gimbal."
    if any(row.is_one_way for row in rows):
        yield "The camera looks to one side, so fly every lane in the same direction."
    if not reach.exposure_s and (speed_m_s := max(row.speed_m_s for row in rows)):
        yield (
            f"The exposure is unknown (camera.exposure_s), so blur is not counted. "
            f"Keep it under {1000 * LONGEST_SMEAR_M / speed_m_s:.0f} ms."
        )
