"""What can be measured: the policies, the grid of simple rivals, SAHI, and `sift` under budgets."""

import math
from dataclasses import dataclass
from itertools import product

from skysift.errors import UsageError
from skysift.search.policies import POLICIES

SIFT, WHOLE, TILES, SAHI = "sift", "whole", "tiles", "sahi"
SCALES = (1.0, 0.7, 0.5, 0.35, 0.25)
EVERIES = (1, 2, 3, 5)
LEAST_SCORE = 0.05  # accuracy is scored on boxes from here up


@dataclass(frozen=True)
class Method:
    policy: str  # or SAHI
    scale: float = 1.0
    every: int = 1
    budget_ms: float | None = None

    @property
    def name(self) -> str:
        scale = f"-x{self.scale:g}" if self.scale != 1 else ""
        every = f"-every{self.every}" if self.every != 1 else ""
        budget = f"-{self.budget_ms:g}ms" if self.budget_ms else ""
        return self.policy + scale + every + budget


def named(names: str) -> list[Method]:
    """`names` is a comma-separated list of methods and groups."""
    policies = [Method(policy) for policy in POLICIES]
    grid = [Method(WHOLE, scale, every) for every, scale in product(EVERIES, SCALES)]
    everything = [*policies, Method(SAHI), *grid]
    known = {method.name: [method] for method in everything} | {"policies": policies, "grid": grid, "all": everything}
    chosen = []
    for name in map(str.strip, names.split(",")):
        if name not in known:
            raise UsageError(
                f"--only: there is no method '{name}'. Choose from {', '.join(POLICIES)}, {SAHI}, a simple rival "
                f"such as {Method(WHOLE, 0.5, 2).name}, or the groups policies, grid and all."
            )
        chosen += known[name]
    return list(dict.fromkeys(chosen))


def budgeted(budgets_ms: str) -> list[Method]:
    try:
        values_ms = sorted(set(map(float, budgets_ms.split(","))))
    except ValueError:
        values_ms = []
    if not values_ms or not all(0 < value_ms < math.inf for value_ms in values_ms):
        raise UsageError(f"--budgets-ms cannot be '{budgets_ms}'. Give numbers above 0, such as 2,3,5,10.")
    return [Method(SIFT, budget_ms=value_ms) for value_ms in values_ms]
