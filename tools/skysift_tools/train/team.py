"""Where training runs: on a GPU if there is one, and in several processes under torchrun."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

import psutil
import torch
from torch import Tensor, distributed

from skysift.cores import usable_cores
from skysift.errors import UsageError

T = TypeVar("T")


@dataclass(frozen=True)
class Team:
    device: torch.device = field(default_factory=lambda: torch.device("cpu"))
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """Only the first process prints, saves and exports."""
        return self.rank == 0

    @property
    def spare_bytes(self) -> int:
        """This process's part of half the free memory."""
        return psutil.virtual_memory().available // 2 // int(os.environ.get("LOCAL_WORLD_SIZE", 1))

    @property
    def threads(self) -> int:
        """torchrun allows each process one, however many cores there are."""
        processes = int(os.environ.get("LOCAL_WORLD_SIZE", 1))
        return max(1, usable_cores() // processes) if processes > 1 else torch.get_num_threads()

    def from_leader(self, make: Callable[[], T]) -> T:
        """The machines need not share a disk. If the leader refuses, all do."""
        answers: list[Any] = [None]
        if self.leads:
            try:
                answers = [make()]
            except UsageError as error:
                answers = [error]
        if self.size > 1:
            distributed.broadcast_object_list(answers)
        if isinstance(answers[0], UsageError):
            raise answers[0]
        return answers[0]

    def agrees_on(self, value: str) -> bool:
        values = [value] * self.size
        if self.size > 1:
            distributed.all_gather_object(values, value)
        return len(set(values)) == 1

    def average(self, tensors: Iterable[Tensor]) -> None:
        """In place, and in one message: the network is so small that waiting costs more than sending."""
        if self.size > 1:
            tensors = list(tensors)
            joined = torch.cat([tensor.flatten() for tensor in tensors]) / self.size
            distributed.all_reduce(joined)
            for tensor, mean in zip(tensors, joined.split([tensor.numel() for tensor in tensors]), strict=True):
                tensor.copy_(mean.view_as(tensor))


@contextmanager
def joined_team() -> Iterator[Team]:
    device = torch.device("cpu")
    if torch.cuda.is_available():
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        if device.index >= torch.cuda.device_count():
            raise UsageError(f"There are more processes than GPUs. Give --nproc-per-node {torch.cuda.device_count()}.")
        torch.cuda.set_device(device)
    if not distributed.is_torchelastic_launched():
        yield Team(device)
        return
    distributed.init_process_group(distributed.get_default_backend_for_device(device))
    try:
        yield Team(device, distributed.get_rank(), distributed.get_world_size())
    finally:
        distributed.destroy_process_group()
