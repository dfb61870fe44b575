"""Outcomes as one HTML file, with its pictures inside and no script."""

import base64
from collections.abc import Sequence

from skysift_tools.hil.outcome import Outcome
from skysift_tools.hil.plots import picture_svg
from skysift_tools.pages import TEMPLATES


def report(outcomes: Sequence[Outcome], where: str) -> bytes:
    pictures = {
        one.name: base64.b64encode(picture_svg(one.flown, one.scenario.limits)).decode()
        for one in outcomes
        if one.flown
    }
    template = TEMPLATES.get_template("hil/report.html")
    return template.render(outcomes=outcomes, pictures=pictures, where=where).encode(errors="replace")
