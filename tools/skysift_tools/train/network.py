"""The detector network: MobileNetV4-Conv-Small down to stride 16, and a top-down neck to one stride-4 head.

It uses only convolution, ReLU, addition and nearest upsampling, which are all fast in int8 on Arm.
"""

import math
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from skysift.inference.card import DecoderName

SIZE_STEP_PX = 16
PRIOR_LOGIT = math.log(0.003)
STANDARD, LIGHT = "standard", "light"


class Widths(NamedTuple):
    """Channels at each stride, and how much the first and last bottlenecks expand."""

    at2: int
    at4: int
    inner8: int
    at8: int
    at16: int
    first: int
    last: int


WIDTHS = {STANDARD: Widths(32, 32, 96, 64, 96, 3, 4), LIGHT: Widths(16, 24, 48, 48, 64, 2, 3)}


class Exports(NamedTuple):
    fine: nn.Module
    coarse: nn.Module | None = None  # for pictures at half scale
    coarse_decoder: DecoderName = "grid"


class Trainable(nn.Module):
    """RGB in 0..1 to class logits and box codes, both on a stride-4 grid."""

    step_px = SIZE_STEP_PX

    def for_halved_pictures(self) -> nn.Module:
        """What learns from them. It shares this network's weights."""
        return self

    def exports(self) -> Exports:
        return Exports(self)


def convolve(
    x: Tensor, kernel: Tensor, bias: Tensor | None, stride: int, padding: int, dilation: int, groups: int
) -> Tensor:
    if groups > 1 and stride > 1 and torch.is_autocast_enabled("cpu"):
        with torch.autocast("cpu", enabled=False):  # this gradient is ten times slower in bfloat16
            return F.conv2d(x.float(), kernel.float(), bias, stride, padding, dilation, groups).to(x.dtype)
    return F.conv2d(x, kernel, bias, stride, padding, dilation, groups)


def head(c_in: int, c_out: int, bias: float) -> nn.Conv2d:
    layer = nn.Conv2d(c_in, c_out, 1)
    assert layer.bias is not None
    nn.init.normal_(layer.weight, std=0.02)
    nn.init.constant_(layer.bias, bias)
    return layer


class Conv(nn.Module):
    def __init__(self, c_in: int, c_out: int, kernel: int, stride: int = 1, groups: int = 1, relu: bool = True):
        super().__init__()
        self.conv = nn.Conv2d(c_in, c_out, kernel, stride, kernel // 2, groups=groups, bias=False)
        self.bn = nn.BatchNorm2d(c_out, momentum=0.02)
        self.relu = relu

    def forward(self, x: Tensor) -> Tensor:
        conv = self.conv
        x = self.bn(convolve(x, conv.weight, None, conv.stride[0], conv.kernel_size[0] // 2, 1, conv.groups))
        return F.relu(x, inplace=True) if self.relu else x


class Bottleneck(nn.Module):
    """MobileNetV4's universal inverted bottleneck. A kernel of 0 leaves that depthwise layer out."""

    def __init__(
        self,
        layer: type[Conv],
        c_in: int,
        c_out: int,
        start_kernel: int,
        mid_kernel: int,
        expansion: int,
        stride: int = 1,
    ):
        super().__init__()
        c_mid = c_in * expansion
        self.dw_start = layer(c_in, c_in, start_kernel, groups=c_in, relu=False) if start_kernel else nn.Identity()
        self.pw_exp = layer(c_in, c_mid, 1)
        self.dw_mid = layer(c_mid, c_mid, mid_kernel, stride, groups=c_mid) if mid_kernel else nn.Identity()
        self.pw_proj = layer(c_mid, c_out, 1, relu=False)
        self.residual = stride == 1 and c_in == c_out

    def forward(self, x: Tensor) -> Tensor:
        y = self.pw_proj(self.dw_mid(self.pw_exp(self.dw_start(x))))
        return x + y if self.residual else y


class Network(Trainable):
    def __init__(self, class_count: int, size: str = STANDARD, layer: type[Conv] = Conv):
        super().__init__()
        self.widths = at2, at4, inner8, at8, at16, first, last = WIDTHS[size]
        self.stem = nn.Conv2d(3, at2, 3, 2, 1)
        self.blocks = nn.ModuleList([
            nn.Sequential(layer(at2, at4, 3, 2), layer(at4, at4, 1)),
            nn.Sequential(layer(at4, inner8, 3, 2), layer(inner8, at8, 1)),
            nn.Sequential(
                Bottleneck(layer, at8, at16, 5, 5, first, stride=2),
                *(Bottleneck(layer, at16, at16, 0, 3, 2) for _ in range(4)),
                Bottleneck(layer, at16, at16, 3, 0, last),
            ),
        ])  # fmt: skip
        self.reduce16 = layer(at16, at8, 1)
        self.fuse8 = layer(at8, at8, 3)
        self.reduce8 = layer(at8, at4, 3)
        self.fuse4 = layer(at4, at4, 3)
        self.logits, self.codes = head(at4, class_count, PRIOR_LOGIT), head(at4, 4, 0.0)

    def forward(self, image_rgb: Tensor) -> tuple[Tensor, Tensor]:
        features = self.features(self.first(image_rgb))
        return self.logits(features), self.codes(features)

    def first(self, image_rgb: Tensor) -> Tensor:
        return self.stem(image_rgb).relu_()

    def features(self, x2: Tensor) -> Tensor:
        x4 = self.blocks[0](x2)
        x8 = self.blocks[1](x4)
        x16 = self.blocks[2](x8)
        x8 = self.fuse8(x8 + self.doubled(self.reduce16(x16), self.widths.at8))
        return self.fuse4(x4 + self.doubled(self.reduce8(x8), self.widths.at4))

    def doubled(self, x: Tensor, channels: int) -> Tensor:
        return F.interpolate(x, scale_factor=2.0)


def predict(network: nn.Module, images_rgb: np.ndarray, exact: bool = False) -> tuple[Tensor, Tensor]:
    """Logits and codes with channels last, from 8-bit pictures. Unless `exact`, in bfloat16 where that is faster."""
    device = next(network.parameters()).device
    images = torch.from_numpy(images_rgb).to(device).permute(0, 3, 1, 2).float().div_(255)
    if device.type == "cuda":
        is_fast = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        is_fast = torch.cpu._is_avx512_bf16_supported()
    with torch.autocast("cuda" if device.type == "cuda" else "cpu", torch.bfloat16, is_fast and not exact):
        logits, codes = network(images)
    return logits.permute(0, 2, 3, 1).float(), codes.permute(0, 2, 3, 1).float()
