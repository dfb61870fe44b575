"""Starting the other processes. Each is a new interpreter, so that it inherits no memory and no warm runtime."""

import json
import os
import pickle
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from skysift.record.folder import DETECTIONS
from skysift_tools.bench.worker import ANSWER, JOB, Job, Trace

Line = dict[str, Any]  # of detections.jsonl


class Failure(Exception):
    """Another process failed. The text says why."""


@dataclass(frozen=True)
class Python:
    executable: str = sys.executable
    variables: dict[str, str] = field(default_factory=dict)

    def call(self, *arguments: str) -> str:
        """Returns what it printed."""
        variables = os.environ | {"PYTHONSAFEPATH": "1", "PYTHONIOENCODING": "utf-8"} | self.variables
        try:
            done = subprocess.run(
                [self.executable, *arguments],
                env=variables,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise Failure(f"cannot start {self.executable}: {error.strerror}") from None
        if done.returncode < 0:
            raise Failure(f"it was killed by signal {-done.returncode}, perhaps for lack of memory")
        if done.returncode:
            said = (done.stderr.strip() or done.stdout.strip() or f"status {done.returncode}").splitlines()
            raise Failure(said[-1].rstrip("."))
        return done.stdout

    def measure(self, job: Job, with_boxes: bool) -> tuple[Trace, list[Line]]:
        with TemporaryDirectory(prefix="skysift-", ignore_cleanup_errors=True) as name:
            folder = Path(name)
            (folder / JOB).write_bytes(pickle.dumps(job))
            self.call("-c", "from skysift_tools.bench.worker import main; main()", name)
            lines = (folder / DETECTIONS).read_text().splitlines() if with_boxes else []
            return pickle.loads((folder / ANSWER).read_bytes()), [json.loads(line) for line in lines]
