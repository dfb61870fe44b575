"""The training loop."""

from collections.abc import Iterator
from typing import Any, NamedTuple, cast

import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel

from skysift_tools.train.crops import SHAPES, Batch, CropSampler, halved
from skysift_tools.train.finders import FloatModel, finder
from skysift_tools.train.loss import detection_loss
from skysift_tools.train.network import Conv, Trainable, predict
from skysift_tools.train.team import Team

WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 100
DECAY_SHARE = 0.7  # the rate is flat, then falls to zero over this share of the steps
SETTLED_SHARE = 0.2  # the last steps, with batch normalisation fixed
AVERAGE_EVERY_STEPS = 10
AVERAGE_SHARE = 0.05
MINE_EVERY_STEPS = 1500
FULL, HALF, BOTH = "full", "half", "both"  # the resolution of the batches


class Step(NamedTuple):
    number: int
    score_loss: float
    box_loss: float


class Trainer:
    """A step is one batch in each process of the team."""

    def __init__(self, network: Trainable, team: Team):
        self._network = network.to(team.device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._team = team
        self.steps_done = 0
        layers = [module.conv for module in network.modules() if isinstance(module, Conv)]
        for layer in layers:  # a CPU has no fast gradient for wide depthwise kernels
            layer.requires_grad_(layer.kernel_size[0] <= 3)
        # Muon wants matrices. These views share their kernels' memory.
        self._matrices = {layer.weight: _as_matrix(layer.weight.detach()) for layer in layers if layer.groups == 1}
        rest = [p for p in network.parameters() if p.requires_grad and p not in self._matrices]
        self._optimisers = [
            torch.optim.Muon(self._matrices.values(), weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.0, betas=(0.9, 0.99)),
        ]
        self._average = AveragedModel(network, avg_fn=_running_mean, use_buffers=True)

    @property
    def averaged_network(self) -> Trainable:
        return cast(Trainable, self._average.module.eval())

    def state(self) -> dict[str, Any]:
        return {"steps_done": self.steps_done, "parts": [part.state_dict() for part in self._parts()]}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps_done = state["steps_done"]
        for part, saved in zip(self._parts(), state["parts"], strict=True):
            part.load_state_dict(saved)

    def run(self, sampler: CropSampler, steps: int, peak_rate: float, resolution: str = FULL) -> Iterator[Step]:
        self._network.train()
        find = finder(FloatModel(self.averaged_network, sampler.classes, exact=False))
        first = self.steps_done
        while self.steps_done < steps:
            if (self.steps_done - first) % MINE_EVERY_STEPS == 0:
                sampler.mine(find, self.steps_done)
            if self._network.training and self.steps_done >= (1 - SETTLED_SHARE) * steps:
                self._settle()
            batch = sampler.batch(self.steps_done, self._team.rank)
            is_halved = resolution == HALF or (resolution == BOTH and self.steps_done // len(SHAPES) % 2 == 1)
            self.steps_done += 1
            left = (steps + 1 - self.steps_done) / (steps * DECAY_SHARE)
            losses = self.learn(batch, peak_rate * min(1, self.steps_done / WARM_UP_STEPS, left), is_halved)
            if self.steps_done == steps or self.steps_done % AVERAGE_EVERY_STEPS == 0:
                self._average.update_parameters(self._network)
            yield Step(self.steps_done, *losses.tolist())

    def learn(self, batch: Batch, rate: float, is_halved: bool = False) -> torch.Tensor:
        network, batch = (self._network.for_halved_pictures(), halved(batch)) if is_halved else (self._network, batch)
        losses = torch.stack(detection_loss(*predict(network, batch.images_rgb), batch))
        self._network.zero_grad()
        losses.sum().backward()
        self._team.average(p.grad for p in self._network.parameters() if p.grad is not None)
        nn.utils.clip_grad_norm_(self._network.parameters(), 10.0)
        for kernel, matrix in self._matrices.items():
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
        return losses.detach()

    def _settle(self) -> None:
        """Batches of large and small crops have different statistics. In flight there is one set, so finish on that."""
        self._team.average(buffer for buffer in self._network.buffers() if buffer.is_floating_point())
        self._network.eval()

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self._network, self._average, *self._optimisers]


def _running_mean(mean: torch.Tensor, latest: torch.Tensor, count: torch.Tensor | int) -> torch.Tensor:
    """It forgets faster at first, or a short run's average would be mostly untrained weights."""
    share = max(AVERAGE_SHARE, 9 / (9 + int(count)))
    return mean.lerp(latest, share) if mean.is_floating_point() else latest


def _as_matrix(kernel: torch.Tensor) -> torch.Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)
