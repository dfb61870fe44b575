"""Every scenario that was asked for, and the files that tell how they went."""

import signal
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from skysift.console import Console
from skysift.errors import UsageError
from skysift.settings import load_settings
from skysift_tools.hil.junit import junit
from skysift_tools.hil.outcome import Outcome, try_scenario
from skysift_tools.hil.report import report
from skysift_tools.hil.rig import Bench
from skysift_tools.hil.scenario import SHIPPED, load_scenario, shipped_names
from skysift_tools.hil.world import check_objects
from skysift_tools.outputs import claimed_afresh

JUNIT, REPORT, FLIGHTS = "junit.xml", "report.html", "flights"
OUTPUTS = (JUNIT, REPORT, FLIGHTS)
FAILED_STATUS, SKIPPED_STATUS = 1, 3


def run_scenarios(names: Sequence[str], bench: Bench, out: Path) -> int:
    """Returns the exit status. Bad input is refused before the first flight."""
    scenarios = {Path(name).stem: load_scenario(name) for name in names or shipped_names()}
    if len(scenarios) < len(names):
        raise UsageError("Two scenarios have the same name. Give each once, or rename a file.")
    load_settings("desktop", assignments=bench.assignments)
    for name, scenario in scenarios.items():
        check_objects(scenario, name)
    outcomes: list[Outcome] = []
    say = Console().say
    try:
        with claimed_afresh(out, SHIPPED, OUTPUTS, say):
            say(f"Flying in real time: {', '.join(scenarios)}.")
            on_sigterm = signal.signal(signal.SIGTERM, signal.default_int_handler)  # or skysift would be left running
            try:
                for name, scenario in scenarios.items():
                    expects_red = bool(scenario.must_fail and not names)
                    outcomes.append(try_scenario(name, scenario, bench, out / FLIGHTS / name, expects_red))
                    say(f"{name}: {_in_words(outcomes[-1], expects_red)}")
            finally:  # Ctrl-C keeps the flights so far
                signal.signal(signal.SIGTERM, on_sigterm)
                (out / JUNIT).write_bytes(junit(outcomes))
                (out / REPORT).write_bytes(report(outcomes, _where(bench)))
    except OSError as error:
        raise UsageError(f"Cannot use {error.filename or out}: {error.strerror}. Check it and --out.") from None
    counts = Counter(outcome.verdict for outcome in outcomes)
    say(f"{', '.join(f'{count} {verdict}' for verdict, count in counts.items())}. See {out / REPORT}.")
    return FAILED_STATUS if counts["failed"] else SKIPPED_STATUS if counts["skipped"] else 0


def _in_words(outcome: Outcome, expects_red: bool) -> str:
    head = "turned red, as it must" if expects_red and outcome.verdict == "passed" else outcome.verdict
    notes = (f"  {one.verdict}: {one.name}. {one.words}" for one in outcome.checks if one.verdict != "passed")
    return "\n".join([f"{head} ({outcome.wall_s:.0f} s)", *notes])


def _where(bench: Bench) -> str:
    computer = f"a board, over {bench.serial}" if bench.serial else "the rig's own computer"
    return f"skysift ran on {computer}, with {'an outside' if bench.autopilot else 'a simulated'} autopilot."
