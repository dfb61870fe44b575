"""What to say when an optional part of skysift is not installed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.util import find_spec

from skysift.errors import UsageError

GROUND_MODULES = ("aiohttp", "defusedxml", "ifaddr", "jinja2", "mgrs", "xstatic")


@contextmanager
def ground_extra(what: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if (module := (error.name or "").partition(".")[0]) not in GROUND_MODULES:
            raise
        raise UsageError(f"{what} needs {module}. Install it with: pip install 'skysift[ground]'") from None


def require(modules: Sequence[str], what: str, extras: str) -> None:
    if missing := [name for name in modules if not find_spec(name)]:
        raise UsageError(f"{what} needs {missing[0]}. In skysift's folder, run `pip install '.[{extras}]'`.")
