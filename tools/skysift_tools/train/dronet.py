"""DroNetV3, the tiling paper's detector.

The layers are the published ones. Its two heads answer for the cells of our grid in place of three anchors each, so
that it has the same loss and decoder as the other networks.
"""

from itertools import pairwise

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from skysift.inference.decoders import GRID_STRIDE_PX
from skysift_tools.train.network import PRIOR_LOGIT, Conv, Trainable
from skysift_tools.train.subcells import SubcellHead

LEAK = 0.1
POOLED_WIDTHS = (3, 4, 8, 16, 32)


class LeakyConv(Conv):
    def forward(self, x: Tensor) -> Tensor:
        return F.leaky_relu(self.bn(self.conv(x)), LEAK, inplace=True)


class DroNetV3(Trainable):
    step_px = 32

    def __init__(self, class_count: int):
        super().__init__()
        pooled = [layer for widths in pairwise(POOLED_WIDTHS) for layer in (LeakyConv(*widths, 3), nn.MaxPool2d(2))]
        self.to16 = nn.Sequential(*pooled, LeakyConv(32, 32, 3))
        self.to32 = nn.Sequential(
            nn.MaxPool2d(2), LeakyConv(32, 64, 3), _PoolInPlace(), LeakyConv(64, 128, 3), LeakyConv(128, 256, 1)
        )
        self.reduce32 = LeakyConv(256, 32, 1)
        self.fuse16 = LeakyConv(64, 64, 3)
        self.logits32, self.codes32 = (SubcellHead(256, n, 32 // GRID_STRIDE_PX, 0.0) for n in (class_count, 4))
        self.logits16 = SubcellHead(64, class_count, 16 // GRID_STRIDE_PX, PRIOR_LOGIT)
        self.codes16 = SubcellHead(64, 4, 16 // GRID_STRIDE_PX, 0.0)

    def forward(self, image_rgb: Tensor) -> tuple[Tensor, Tensor]:
        x16 = self.to16(image_rgb)
        x32 = self.to32(x16)
        x16 = self.fuse16(torch.cat((F.interpolate(self.reduce32(x32), scale_factor=2.0), x16), 1))
        return self.logits16(x16) + self.logits32(x32), self.codes16(x16) + self.codes32(x32)


class _PoolInPlace(nn.Module):
    """2x2 max pooling at stride 1 that keeps the size."""

    def forward(self, x: Tensor) -> Tensor:
        return F.max_pool2d(F.pad(x, (0, 1, 0, 1)), 2, 1)
