"""The three things that `skysift sim` does: record, play and mark."""

import os
import shlex
import subprocess
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
from tqdm import tqdm

from skysift.console import Console
from skysift.errors import unwritable
from skysift.link.transport import open_transport
from skysift.record import folder
from skysift_tools.outputs import claimed_afresh
from skysift_tools.sim import live, recording
from skysift_tools.sim.autopilot import COMPANION, RADIO, Autopilot
from skysift_tools.sim.marking import mark_files
from skysift_tools.sim.options import Options
from skysift_tools.sim.render import Renderer

RESULTS = "results"


def record(options: Options, out: Path, console: Console) -> None:
    simulation, ground = options.build()
    renderer, duration_s, every_s = Renderer(simulation, ground), simulation.flight.duration_s, options.stills_every_s
    times_s = np.arange(0, duration_s, every_s) if every_s else simulation.frame_times_s
    try:
        with (
            claimed_afresh(out, options.replay or options.photo or out, recording.OUTPUTS, console.say),
            tqdm(times_s, unit=" frames", desc="Rendering", disable=None, leave=False) as bar,
        ):
            pictures_rgb = map(renderer.picture, bar)
            arguments = recording.record(simulation, out, times_s, pictures_rgb, bool(every_s), options.elevation)
    except OSError as error:
        raise unwritable(error, out) from None
    console.say(
        f"Recorded {duration_s:.0f} s in {len(times_s)} pictures. To search them, and check the finds:\n"
        f"  {_line('cd', str(out))}\n"
        f"  {_line('skysift', 'run', *arguments, '--out', RESULTS)}\n"
        f"  {_line('skysift', 'sim', '--out', '.', '--mark', RESULTS)}"
    )


def play(options: Options, console: Console) -> None:
    simulation, _ = options.build()
    urls = {port: url for port, url in ((COMPANION, options.link), (RADIO, options.ground)) if url}
    duration_s = simulation.flight.duration_s
    with ExitStack() as stack:
        wires = {port: stack.enter_context(closing(open_transport(url))) for port, url in urls.items()}
        stack.enter_context(console.stopping_on_signals())
        console.say(f"Playing {options.stack} on {' and '.join(urls.values())} for {duration_s:.0f} s. Ctrl-C stops.")
        start_s = time.monotonic()
        live.play(
            Autopilot(simulation, tuple(wires)), wires, lambda: time.monotonic() - start_s, console.stop, duration_s
        )


def mark(out: Path, results: Path, console: Console) -> None:
    console.say(mark_files(out / recording.TRUTH, results / folder.FINDS).in_words())


def _line(*words: str) -> str:
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
