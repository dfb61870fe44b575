"""The standard network with ScaleFlow's layers. It trains at full scale, and the same weights give a coarse network."""

import copy

import torch
from torch import Tensor, nn

from skysift_tools.train import haar
from skysift_tools.train.network import SIZE_STEP_PX, Conv, Exports, Network

GATE = haar.GATES["swish"]  # a step would flip with int8's rounding, and take a block's detail with it


class HaarConv(Conv):
    def forward(self, x: Tensor) -> Tensor:
        x = self.bn(haar.semipermeable_conv(x, self.conv))
        return haar.gated(x, GATE) if self.relu else x


class Equivariant(Network):
    step_px = 2 * SIZE_STEP_PX  # every layer must have whole 2x2 blocks
    smoothing: Tensor

    def __init__(self, class_count: int):
        super().__init__(class_count, layer=HaarConv)
        self.register_buffer("smoothing", haar.smoothing_kernel(self.fuse8.conv.in_channels))

    def first(self, image_rgb: Tensor) -> Tensor:
        return haar.gated(haar.semipermeable_conv(image_rgb, self.stem), GATE)

    def doubled(self, x: Tensor, channels: int) -> Tensor:
        return haar.upsampled(x, self.smoothing[:channels])

    def exports(self) -> Exports:
        return Exports(_Fine(self), _Export(self, _CoarseLayer), "grid-low-band")


class _CoarseLayer(nn.Module):
    def __init__(self, conv: nn.Conv2d, is_gated: bool):
        super().__init__()
        self.conv, self.is_gated = haar.coarse_layer(conv), is_gated

    def forward(self, x_ll: Tensor) -> Tensor:
        y_ll = self.conv(x_ll)
        return haar.coarse_gated(y_ll, GATE) if self.is_gated else y_ll


class _FineLayer(nn.Module):
    def __init__(self, conv: nn.Conv2d, is_gated: bool):
        super().__init__()
        self.conv, self.is_gated = conv, is_gated
        self.coarse = None if haar.is_pointwise(conv) else haar.coarse_layer(conv)

    def forward(self, x: Tensor) -> Tensor:
        y, y_ll = self.conv(x), None
        if self.coarse:
            y_ll = self.coarse(haar.low_band(x))
            y = haar.with_low_band(y, y_ll)
        return haar.gated(y, GATE, y_ll) if self.is_gated else y


class _Export(Network):
    """Normalisation is folded into the kernels, and the coarse kernels are worked out."""

    @torch.no_grad()
    def __init__(self, trained: Equivariant, layer: type[_CoarseLayer | _FineLayer]):
        nn.Module.__init__(self)
        trained = copy.deepcopy(trained).eval()
        for parent in list(trained.modules()):
            for name, child in parent.named_children():
                if isinstance(child, Conv):
                    setattr(parent, name, layer(nn.utils.fuse_conv_bn_eval(child.conv, child.bn), child.relu))
        trained.add_module("stem", layer(trained.stem, True))
        for name, child in trained.named_children():
            self.add_module(name, child)
        self.widths, self.step_px = trained.widths, trained.step_px

    def first(self, image_rgb: Tensor) -> Tensor:
        return self.stem(image_rgb)


class _Fine(_Export):
    def __init__(self, trained: Equivariant):
        super().__init__(trained, _FineLayer)
        for channels in (self.widths.at4, self.widths.at8):  # as constants, or they would not be quantised
            self.register_buffer(f"smoothing{channels}", trained.smoothing[:channels].clone())

    def doubled(self, x: Tensor, channels: int) -> Tensor:
        return haar.upsampled(x, self.get_buffer(f"smoothing{channels}"))
