"""How soon the page opens and shows a new find, with 5 aircraft, 5,000 finds and two hours of track from each.

Run it as `python tests/ground_figures.py`. docs/ground-station.md holds the results.
"""

import io
import signal
import statistics
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image

from conftest import SKYSIFT
from ground_rig import chromium, write_record
from link_rig import HERE, UTC_S, find, thumbnail
from skysift.geo.earth import moved_deg
from skysift.geo.find import Place
from skysift.geo.grid import BLOCK_CELLS, Block, Cover, cell_xy
from skysift.link.reporter import Reporter
from skysift.link.transport import open_transport
from skysift.record.entries import block_entry
from skysift.record.folder import RECORD
from skysift.status import Controls, Status
from skysift_tools.demo.loopback import Loopback

AIRCRAFT, FINDS_EACH, FLIGHT_S = 5, 1000, 7200
LANE_M, LANE_S, APART_M = 2000, 200, 50
SLOWDOWNS = (1, 4)
OPENINGS, NEW_FINDS = 5, 10
PAINTED = "new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
HAS_OPENED = "document.querySelector('.row') && [...document.images].every(image => image.complete)"


def write_flight(out, system_id):
    """As the ground station would have stored it. Returns its finds."""
    lane, along = np.divmod(np.arange(FLIGHT_S), LANE_S)
    north_m = np.where(lane % 2, LANE_S - along, along) * LANE_M / LANE_S
    lat_deg, lon_deg = moved_deg(HERE.lat_deg, HERE.lon_deg, north_m, APART_M * lane + 1900 * system_id)
    track = list(zip(lat_deg.tolist(), lon_deg.tolist(), strict=True))
    finds = [
        find(
            number, "vehicle" if number % 10 else "person", place=Place(*track[7 * number], 5.0, "terrain"), utc_s=UTC_S
        )
        for number in range(FINDS_EACH)
    ]
    keys = {(int(x) // BLOCK_CELLS, int(y) // BLOCK_CELLS) for x, y in zip(*cell_xy(lat_deg, lon_deg), strict=True)}
    point = {"kind": "track", "alt_amsl_m": None, "utc_s": None, "is_first": False}
    entries = [
        *(block_entry(Block(*key, np.full((16, 16), Cover.EXAMINED, np.uint8))) for key in keys),
        *(point | {"lat_deg": lat, "lon_deg": lon} for lat, lon in track),
        *({"kind": "status", "clock_s": time.time() - ago_s, "power_w": 6.0} for ago_s in range(FLIGHT_S, 0, -5)),
    ]
    folder = write_record(
        out / f"aircraft-{system_id}-search-{system_id:08x}", finds, entries, system_id, system_id=system_id
    )
    Image.fromarray(thumbnail(system_id)).save(jpeg := io.BytesIO(), "JPEG")
    for one in finds:
        (folder / RECORD / f"find-{one.id}.jpg").write_bytes(jpeg.getvalue())
    return finds


def busy_search(stack):
    """The page's address and the aircraft, which offer all their finds again as they would after a restart."""
    out = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    flights = {system_id: write_flight(out, system_id) for system_id in range(1, AIRCRAFT + 1)}
    with closing(Loopback()) as free:
        link = free.url
    command = [*SKYSIFT, "ground", "--link", link.replace("udpout", "udpin"), "--out", out, "--port", "0"]
    began_s = time.monotonic()
    ground = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(ground.send_signal, signal.SIGINT)
    url = next(line for line in ground.stdout if "http" in line).split()[-1]
    print(f"The command prints its address after {time.monotonic() - began_s:.2f} s.")
    (hurry := threading.Event()).set()
    reporters, status = [], Status(6.0, 7.0, frames_per_s=10)
    for number, finds in flights.items():
        ids = {"search_id": number, "system_id": number}
        reporters.append(Reporter(open_transport(link), lambda: status, Controls(0.4), read_thumbnail=thumbnail, **ids))
        reporters[-1].restore(finds, [])
        stack.callback(reporters[-1].close, hurry)
    return url, reporters


def timed(page, action, condition):
    began_s = time.monotonic()
    action()
    page.evaluate(f"new Promise(done => {{ const look = () => {condition} ? done() : setTimeout(look, 5); look(); }})")
    page.evaluate(PAINTED)
    return time.monotonic() - began_s


def measure(browser, url, reporters, slowdown, first_id):
    opening_s, find_s = [], []
    for run in range(OPENINGS):
        with closing(browser.new_context(viewport={"width": 1366, "height": 768})) as context:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            opening_s.append(timed(page, partial(page.goto, url), HAS_OPENED))
            for number in range(first_id + run * NEW_FINDS, first_id + (run + 1) * NEW_FINDS):
                announce = partial(reporters[number % AIRCRAFT].announce, find(number, utc_s=UTC_S + number))
                find_s.append(
                    timed(page, announce, f"document.querySelector('#rows').textContent.includes('n {number} ')")
                )
    for name, times_s in (("opens", opening_s), ("shows a new find", find_s)):
        print(
            f"Browser slowed {slowdown}x: {name} in {statistics.median(times_s):.2f} s, at worst {max(times_s):.2f} s."
        )


if __name__ == "__main__":
    with ExitStack() as stack:
        browser = stack.enter_context(chromium())
        url, reporters = busy_search(stack)
        for slowdown in SLOWDOWNS:
            measure(browser, url, reporters, slowdown, 2 * FINDS_EACH * slowdown)
