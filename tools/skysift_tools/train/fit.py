"""The training loop. It saves as it goes, and carries on from its checkpoint."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from torch import nn
from torch.optim.swa_utils import AveragedModel

from skysift_tools.train.crops import CropSampler
from skysift_tools.train.loss import detection_loss
from skysift_tools.train.network import Conv, Network

BATCH_CROPS = 24
LEARNING_RATE = 2.5e-3
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 100
DECAY_SHARE = 0.6  # the rate is flat, then falls to zero over this share of the steps
AVERAGE_EVERY_STEPS = 10
AVERAGE_SHARE = 0.05
SAVE_EVERY_STEPS = 250


class Step(NamedTuple):
    number: int
    score_loss: float
    box_loss: float


class Trainer:
    def __init__(self, network: Network, checkpoint: Path):
        self._network = network.to(memory_format=torch.channels_last)  # type: ignore[call-overload]
        self._checkpoint = checkpoint
        self.steps_done = 0
        # The stem's output is the largest tensor, so leaving its edge filters alone saves much of a step.
        network.stem.requires_grad_(False)
        dense = [m.conv.weight for m in network.modules() if isinstance(m, Conv) and m.conv.groups == 1]
        # Muon wants matrices. These views share their kernels' memory.
        self._matrices = {kernel: _as_matrix(kernel.detach()) for kernel in dense if kernel.requires_grad}
        rest = [p for p in network.parameters() if p.requires_grad and p not in self._matrices]
        self._optimisers = [
            torch.optim.Muon(self._matrices.values(), weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
            torch.optim.AdamW(rest, weight_decay=0.0, betas=(0.9, 0.99)),
        ]
        self._average = AveragedModel(network, avg_fn=_running_mean, use_buffers=True)
        if checkpoint.exists():
            saved = torch.load(checkpoint)
            self.steps_done = saved["steps_done"]
            for part, state in zip(self._parts(), saved["parts"], strict=True):
                part.load_state_dict(state)

    @property
    def averaged_network(self) -> nn.Module:
        return self._average.module.eval()

    def run(self, sampler: CropSampler, steps: int) -> Iterator[Step]:
        self._network.train()
        while self.steps_done < steps:
            self.steps_done += 1
            left = (steps + 1 - self.steps_done) / (steps * DECAY_SHARE)
            losses = self._step(sampler, LEARNING_RATE * min(1, self.steps_done / WARM_UP_STEPS, left))
            last = self.steps_done == steps
            if last or self.steps_done % AVERAGE_EVERY_STEPS == 0:
                self._average.update_parameters(self._network)
            if last or self.steps_done % SAVE_EVERY_STEPS == 0:
                self._save()
            yield Step(self.steps_done, *losses)

    def _step(self, sampler: CropSampler, learning_rate: float) -> tuple[float, float]:
        batch = sampler.batch(BATCH_CROPS, seed=self.steps_done)
        images = torch.from_numpy(batch.images_rgb).permute(0, 3, 1, 2).float().div_(255)
        # Without hardware for it, bfloat16 is far slower than float32.
        with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
            logits, codes = (output.permute(0, 2, 3, 1) for output in self._network(images))
        score_loss, box_loss = detection_loss(logits.float(), codes.float(), batch)
        self._network.zero_grad()
        (score_loss + box_loss).backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 10.0)
        for kernel, matrix in self._matrices.items():
            assert kernel.grad is not None
            matrix.grad = _as_matrix(kernel.grad)
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate
            optimiser.step()
        return score_loss.item(), box_loss.item()

    def _parts(self) -> list[nn.Module | torch.optim.Optimizer]:
        return [self._network, self._average, *self._optimisers]

    def _save(self) -> None:
        partial = self._checkpoint.with_suffix(".partial")
        torch.save({"steps_done": self.steps_done, "parts": [part.state_dict() for part in self._parts()]}, partial)
        partial.replace(self._checkpoint)


def _running_mean(mean: torch.Tensor, latest: torch.Tensor, count: torch.Tensor | int) -> torch.Tensor:
    """It forgets faster at first, or a short run's average would be mostly untrained weights."""
    share = max(AVERAGE_SHARE, 9 / (9 + int(count)))
    return mean.lerp(latest, share) if mean.is_floating_point() else latest


def _as_matrix(kernel: torch.Tensor) -> torch.Tensor:
    return kernel.permute(0, 2, 3, 1).view(len(kernel), -1)
