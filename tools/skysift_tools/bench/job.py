"""From the command's arguments to its results. Everything is checked before the first run."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from skysift.assembly import build_searcher
from skysift.command import INTERRUPTED_STATUS
from skysift.console import Console
from skysift.errors import UsageError
from skysift.inference.card import BackendName
from skysift.settings import Settings
from skysift_tools.bench import sahi_env
from skysift_tools.bench.benchmark import OUTPUTS, Benchmark, ModelFacts, Options, Plan
from skysift_tools.bench.launch import Failure, Python
from skysift_tools.bench.methods import SAHI, Method, named
from skysift_tools.bench.report import report
from skysift_tools.bench.sets import Footage, check_apart, open_sets
from skysift_tools.extras import require
from skysift_tools.outputs import claimed_afresh

# A flight's config file may hold these. The first four are what tells one method from another.
UNUSED_SETTINGS = ("policy", "scale", "every", "budget_ms", "power_budget_w", "link", "realtime", "annotate")


def run_bench(
    set_names: Sequence[str],
    only: list[Method] | None,
    extra: list[Method],
    settings: Settings,
    preferred_backend: BackendName,
    options: Options,
    sahi_python: Path | None,
    out: Path,
) -> None:
    console = Console()
    settings = _without_unused(settings, console)
    model = _model_facts(settings, preferred_backend)
    with ExitStack() as stack:
        stack.enter_context(_terminating_as_ctrl_c())
        sets = open_sets(set_names or [stack.enter_context(_rendered_flight(console))], options.frames)
        plan: Plan = [(footage, _methods_for(footage, only, extra)) for footage in sets]
        for footage in sets:
            _check(footage, model, out)
        has_sahi = any(Method(SAHI) in methods for _, methods in plan)
        sahi = _given_sahi(sahi_python) if has_sahi and sahi_python else None
        stack.enter_context(claimed_afresh(out, sets[0].source, OUTPUTS, console.say))
        benchmark = Benchmark(plan, settings, model, options, out)
        with suppress(KeyboardInterrupt):
            if has_sahi:
                try:
                    benchmark.use_sahi(*(sahi or sahi_env.cached(console.say)))
                except Failure as failure:
                    benchmark.faults.append(f"SAHI could not be installed: {failure}. Give --sahi-python.")
                    console.say(benchmark.faults[-1])
            benchmark.run(console)
        benchmark.write()
        console.say(f"\n{report(benchmark.results())}")
        benchmark.plot()
    console.say(f"Results are in {out}.")
    if not benchmark.completed:
        raise SystemExit(INTERRUPTED_STATUS)
    if faults := benchmark.faults:
        raise UsageError(faults[0] + (f" {len(faults) - 1} more are listed in the report." if faults[1:] else ""))


def _without_unused(settings: Settings, console: Console) -> Settings:
    defaults = {key: getattr(Settings(), key) for key in UNUSED_SETTINGS}
    if changed := [key for key, default in defaults.items() if getattr(settings, key) != default]:
        console.say(f"Settings that the benchmark does not use: {', '.join(changed)}.")
    return settings.model_copy(update=defaults)


def _model_facts(settings: Settings, preferred_backend: BackendName) -> ModelFacts:
    one = build_searcher(settings.model_copy(update={"threads": 1}), preferred_backend)
    return ModelFacts(one.model_name, one.backend, one.label_map.labels, one.min_score, one.alert_score)


def _methods_for(footage: Footage, only: list[Method] | None, extra: list[Method]) -> list[Method]:
    methods = (only or named("all" if footage.labels else "policies")) + extra
    methods = [method for method in methods if method.every == 1 or not footage.is_stills]
    if not methods:
        raise UsageError(f"{footage.name} holds photographs, so no frame can be skipped. Give other methods in --only.")
    return methods


def _check(footage: Footage, model: ModelFacts, out: Path) -> None:
    check_apart(footage, out)
    if footage.labels:
        require(("pycocotools", "matplotlib"), "Scoring", "bench")
        if not set(footage.labels.class_ids) & set(model.labels):
            raise UsageError(
                f"{footage.name} labels {', '.join(footage.labels.class_ids)}, but the model reports "
                f"{', '.join(model.labels)}. Rename the categories, or map a class with --set classes.NAME=LABEL."
            )


def _given_sahi(executable: Path) -> tuple[Python, str]:
    try:
        return sahi_env.given(executable)
    except Failure as failure:
        raise UsageError(f"--sahi-python {executable} cannot run SAHI: {failure}. Leave it out.") from None


@contextmanager
def _rendered_flight(console: Console) -> Iterator[str]:
    from skysift_tools.demo.scene import write_flight

    console.say("No set was given, so a rendered flight is timed.")
    with TemporaryDirectory(prefix="skysift-", ignore_cleanup_errors=True) as name:
        path = Path(name) / "rendered-flight.mp4"
        write_flight(path)
        yield str(path)


@contextmanager
def _terminating_as_ctrl_c() -> Iterator[None]:
    """Otherwise the run in hand would outlive us."""
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
